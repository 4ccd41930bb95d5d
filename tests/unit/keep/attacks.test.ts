import { describe, expect, test } from "vitest";
import { keep } from "../../../src/rules/keep/index.ts";
import { fightOf, refusalOf } from "../../support/fight.ts";
import { act, awaited, bow, foe, foesTurn, gm, health, hero, points, read, started, statuses } from "./table.ts";

const strike = (fight, faces, input = {}) => act(fight, "orc", "attack", { target: "ada", ...input }, faces);
const archer = () => [hero("ada"), foe("orc", { items: [bow] })];

describe("an attack", () => {
  test.each([
    [true, 1, 10, "Attack 3 falls short of Defence 4."],
    [true, 2, 8, "Attack 4 reaches Defence 4."],
    [false, 2, 10, "Attack 4 does not beat Defence 4."],
    [false, 3, 8, "Attack 5 beats Defence 4."],
  ])("is d6 + attack score against passive dodge + armour (ties hit: %s, die: %i)", (keepTiesHit, die, left, why) => {
    const fight = foesTurn([], undefined, { keepTiesHit });
    const [line] = strike(fight, [die]);
    expect([health(fight, "ada"), points(fight, "orc"), read(line.why)]).toEqual([left, 2, why]);
  });

  test("explodes on a 6, unless that is turned off", () => {
    expect(strike(foesTurn([]), [6, 6, 2])[0].rolls[0].roll.total).toBe(16);
    expect(strike(foesTurn([], undefined, { keepD6Explodes: false }), [6])[0].rolls[0].roll.total).toBe(8);
  });

  test("takes a modifier, and deals 1 unarmed", () => {
    const [line] = strike(foesTurn([]), [1], { weapon: "Unarmed", modifier: "+1" });
    expect(line.harm).toEqual({ track: "health", amount: 1 });
  });

  test("downs its target at 0 Health", () => {
    const fight = foesTurn([]);
    gm(fight, "harm", { fighters: "ada", amount: 9 });
    expect(read(strike(fight, [5])[0].text)).toBe("orc hits ada for 2 damage. ada is down.");
    expect(fight.byId.get("ada").out).toBe(true);
  });
});

describe("a readied defence", () => {
  test("must beat the attack, since the attacker wins ties, and serves against every attack", () => {
    const fight = foesTurn(["parry"]);
    strike(fight, [4]);
    expect(read(act(fight, "ada", "defend", {}, [5])[0].text)).toBe("ada parries orc’s attack.");
    strike(fight, [4]);
    expect(read(act(fight, "ada", "defend", {}, [4])[0].why)).toBe("Parry 6 does not beat attack 6.");
    expect(health(fight, "ada")).toBe(8);
  });

  test.each([
    ["parry", "melee", 4, ["ada"]],
    ["parry", "melee", 1, ["orc"]],
    ["parry", "ranged", 4, ["orc"]],
    ["dodge", "melee", 4, ["orc"]],
    ["dodge", "ranged", 4, ["ada"]],
  ])("is asked for only after a hit of its kind (%s, %s, die: %i)", (defence, kind, die, next) => {
    const fight = foesTurn([defence], kind === "ranged" ? archer() : undefined);
    strike(fight, [die]);
    expect(awaited(fight)).toEqual(next);
  });

  test("lasts until its owner's side next starts a turn, and is not paid for twice", () => {
    const fight = started();
    act(fight, "ada", "parry");
    expect(refusalOf(() => act(fight, "ada", "parry"))).toBe("keep.parry.already");
    gm(fight, "nextTurn");
    expect(statuses(fight, "ada")).toEqual(["readied"]);
    gm(fight, "nextTurn");
    expect(statuses(fight, "ada")).toEqual([]);
  });

  test("holds up the end of the turn, and the Default rolls it", () => {
    const fight = foesTurn(["parry"]);
    act(fight, "orc", "setPoints", { points: 1 });
    strike(fight, [2]);
    expect([fight.round, keep.current(fight).id]).toEqual([1, "orc"]);
    gm(fight, "nextTurn", {}, [3]);
    expect([fight.round, health(fight, "ada")]).toEqual([2, 10]);
  });

  test("is rolled by an NPC within the attacker's command, on one line", () => {
    const fight = foesTurn([]);
    act(fight, "orc", "parry");
    gm(fight, "nextTurn");
    const lines = act(fight, "ada", "attack", {}, [3, 4]);
    expect(lines.map(({ rolls }) => rolls.map(({ roll }) => roll.total))).toEqual([[5, 6]]);
  });
});

describe("before a side's first turn", () => {
  const foesFirst = () => started([foe("orc"), hero("ada")]);

  test("a fighter may ready a defence when hit, paying once from that coming turn", () => {
    const fight = foesFirst();
    for (const die of [2, 3]) {
      strike(fight, [die]);
      act(fight, "ada", "defend", {}, [5]);
    }
    gm(fight, "nextTurn");
    expect([health(fight, "ada"), points(fight, "ada")]).toEqual([10, 2]);
    gm(fight, "nextRound");
    strike(fight, [2]);
    gm(fight, "nextTurn");
    expect([health(fight, "ada"), points(fight, "ada")]).toEqual([8, 3]);
  });

  test("the Default rolls only a readied defence, even against a hit that downs", () => {
    const fight = foesFirst();
    gm(fight, "harm", { fighters: "ada", amount: 8 });
    strike(fight, [2]);
    gm(fight, "nextTurn");
    expect(health(fight, "ada")).toBe(0);
  });

  test("the point is owed by that coming turn alone, not by a later one after going down", () => {
    const fight = foesFirst();
    strike(fight, [2]);
    act(fight, "ada", "defend", {}, [1]);
    gm(fight, "harm", { fighters: "ada", amount: 8 });
    gm(fight, "nextRound");
    gm(fight, "harm", { fighters: "ada", effect: "healing", amount: 5 });
    gm(fight, "nextTurn");
    expect([fight.round, points(fight, "ada")]).toEqual([2, 3]);
  });

  test("the ambushed get no such chance", () => {
    const fight = fightOf(keep, [hero("ada"), foe("orc")]);
    gm(fight, "ambush", { ambusher: "hostile" });
    gm(fight, "start", {}, [2, 1]);
    strike(fight, [2]);
    expect(health(fight, "ada")).toBe(8);
  });
});

describe("Ready", () => {
  test("pays for one attack each time, fired out of turn", () => {
    const fight = foesTurn(["ready", "ready"]);
    act(fight, "ada", "fire", {}, [2]);
    act(fight, "ada", "fire", {}, [2]);
    expect([health(fight, "orc"), points(fight, "orc")]).toEqual([6, 3]);
    expect(refusalOf(() => act(fight, "ada", "fire"))).toBe("keep.refusal.noTrigger");
  });

  test("is never fired in the middle of a rolled attack", () => {
    const fight = foesTurn(["ready", "parry"]);
    strike(fight, [4]);
    expect(refusalOf(() => act(fight, "ada", "fire"))).toBe("keep.refusal.prompted");
  });

  test("lapses when its owner's side next starts a turn", () => {
    const fight = foesTurn(["ready"]);
    gm(fight, "nextTurn");
    expect(refusalOf(() => act(fight, "ada", "fire"))).toBe("keep.refusal.noTrigger");
  });

  test("refuses an overlong trigger and spends nothing", () => {
    const fight = started();
    expect(refusalOf(() => act(fight, "ada", "ready", { trigger: "x".repeat(2001) }))).toBe("refusal.tooLong");
    expect(points(fight, "ada")).toBe(3);
  });
});
