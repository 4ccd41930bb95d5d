import { describe, expect, test } from "vitest";
import { keep } from "../../../src/rules/keep/index.ts";
import { fightOf, refusalOf } from "../../support/fight.ts";
import {
  act,
  awaited,
  bow,
  buttons,
  foe,
  foesTurn,
  gm,
  health,
  hero,
  points,
  read,
  started,
  statuses,
  sword,
} from "./support.ts";

const strike = (fight, faces, input = {}) => act(fight, "orc", "attack", { target: "ada", ...input }, faces);
const archer = () => [hero("ada"), foe("orc", { items: [bow] })];

describe("an attack", () => {
  test.each([
    [true, 1, 10, "Attack 5 falls short of Defence 6."],
    [true, 2, 8, "Attack 6 reaches Defence 6."],
    [false, 2, 10, "Attack 6 does not beat Defence 6."],
    [false, 3, 8, "Attack 7 beats Defence 6."],
  ])("is d6 + attack score against passive dodge + armour (ties hit: %s, die: %i)", (keepTiesHit, die, left, why) => {
    const fight = foesTurn([], undefined, { keepTiesHit });
    const [line] = strike(fight, [die]);
    expect([health(fight, "ada"), points(fight, "orc"), read(line.why)]).toEqual([left, 2, why]);
  });

  test("explodes on a 6, unless that is turned off", () => {
    expect(strike(foesTurn([]), [6, 6, 2])[0].rolls[0].roll.total).toBe(18);
    expect(strike(foesTurn([], undefined, { keepD6Explodes: false }), [6])[0].rolls[0].roll.total).toBe(10);
  });

  test("takes a modifier, and deals 1 unarmed", () => {
    const [line] = strike(foesTurn([]), [3], { weapon: "Unarmed", modifier: "+1" });
    expect(line.harm).toEqual({ track: "health", amount: 1 });
  });

  test.each([
    [[3], 2],
    [[4], 3],
    [[5], 3],
    [[6, 6, 3], 8],
  ])("deals 1 more for every 2 that it hits by (%j)", (faces, amount) => {
    const fight = foesTurn([]);
    expect([strike(fight, faces)[0].harm.amount, health(fight, "ada")]).toEqual([amount, 10 - amount]);
  });

  test("counts its margin from a failed parry that was higher than Defence", () => {
    const fight = foesTurn(["parry"]);
    strike(fight, [6, 2]);
    const [line] = act(fight, "ada", "defend", {}, [5]);
    expect([health(fight, "ada"), read(line.why)]).toEqual([
      7,
      "Parry 9 does not beat attack 12. The margin adds 1 damage.",
    ]);
  });

  test("costs what its weapon says, and falls back on one that can be paid for only if none was named", () => {
    const fight = foesTurn([], [hero("ada"), foe("orc", { items: [{ ...sword, damage: 5, cost: 2 }] })]);
    strike(fight, [1]);
    expect(points(fight, "orc")).toBe(1);
    expect(refusalOf(() => strike(fight, [], { weapon: "sword" }))).toBe("keep.refusal.fewPoints");
    expect(strike(fight, [1])[0].item).toBe("unarmed");
  });

  test("downs its target at 0 Health", () => {
    const fight = foesTurn([]);
    gm(fight, "harm", { fighters: "ada", amount: 9 });
    expect(read(strike(fight, [3])[0].text)).toBe("orc hits ada for 2 damage. ada is down.");
    expect(fight.byId.get("ada").out).toBe(true);
  });
});

describe("a readied defence", () => {
  test("must beat the attack, since the attacker wins ties, and serves against every attack", () => {
    const fight = foesTurn(["parry"]);
    strike(fight, [4]);
    expect(read(act(fight, "ada", "defend", {}, [5])[0].text)).toBe("ada parries orc’s attack.");
    strike(fight, [4]);
    expect(read(act(fight, "ada", "defend", {}, [4])[0].why)).toBe("Parry 8 does not beat attack 8.");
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

  test.each([
    ["defend", ["parry"], [5], 10],
    ["readied", ["parry"], [5], 10],
  ])("is rolled without asking under the standing answer %s", (answer, moves, faces, left) => {
    const fight = foesTurn(moves);
    act(fight, "ada", "standingAnswer", { answer });
    strike(fight, [2, ...faces]);
    expect([health(fight, "ada"), awaited(fight)]).toEqual([left, ["orc"]]);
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
    expect(lines.map(({ rolls }) => rolls.map(({ roll }) => roll.total))).toEqual([[7, 8]]);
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

  test.each([
    ["defend", [5], 10, 2],
    ["readied", [], 8, 3],
  ])("the standing answer %s says whether to pay", (answer, faces, left, pointsLeft) => {
    const fight = foesFirst();
    act(fight, "ada", "standingAnswer", { answer });
    strike(fight, [2, ...faces]);
    gm(fight, "nextTurn");
    expect([health(fight, "ada"), points(fight, "ada")]).toEqual([left, pointsLeft]);
  });

  test("an NPC pays for it", () => {
    const fight = started();
    act(fight, "ada", "attack", {}, [2, 5]);
    gm(fight, "nextTurn");
    expect([health(fight, "orc"), points(fight, "orc")]).toEqual([10, 2]);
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
    expect(refusalOf(() => act(fight, "ada", "fire"))).toBe("refusal.answerFirst");
  });

  test("lapses when its owner's side next starts a turn", () => {
    const fight = foesTurn(["ready"]);
    gm(fight, "nextTurn");
    expect(refusalOf(() => act(fight, "ada", "fire"))).toBe("keep.refusal.noTrigger");
  });

  test("pays the cost of its weapon, and fires no dearer one", () => {
    const crossbow = { ...bow, id: "crossbow", damage: 6, cost: 2 };
    const fight = started([hero("ada", { items: [crossbow] }), foe("orc")]);
    act(fight, "ada", "ready");
    act(fight, "ada", "ready");
    expect(refusalOf(() => act(fight, "ada", "fire", { readied: 2, weapon: "crossbow" }))).toBe("refusal.notAnOption");
    expect(act(fight, "ada", "fire", {}, [2])[0].harm.amount).toBe(6);
  });

  test("refuses an overlong trigger and spends nothing", () => {
    const fight = started();
    expect(refusalOf(() => act(fight, "ada", "ready", { trigger: "x".repeat(2001) }))).toBe("refusal.tooLong");
    expect(points(fight, "ada")).toBe(3);
  });
});

describe("Play NPCs, while a player holds a readied attack", () => {
  const misses = [1, 1, 1];
  const held = (more = {}) => foesTurn(["ready"], [hero("ada"), foe("orc", more), foe("rat")]);

  test("stops before each NPC acts, for Fire or Wait", () => {
    const fight = held();
    const [line] = gm(fight, "playNpcs");
    expect(read(line.text)).toBe("orc is about to act. ada may fire a readied attack.");
    expect(buttons(fight, "ada")).toEqual(expect.arrayContaining(["Fire", "Wait", "Wait for all"]));
    act(fight, "ada", "wait");
    gm(fight, "playNpcs", {}, misses);
    expect([awaited(fight), points(fight, "orc"), points(fight, "rat")]).toEqual([["ada"], 0, 3]);
    act(fight, "ada", "fire", {}, [2]);
    expect([health(fight, "rat"), awaited(fight)]).toEqual([8, ["rat"]]);
  });

  test("asks no more this turn after Wait for all", () => {
    const fight = held();
    gm(fight, "playNpcs");
    act(fight, "ada", "wait", { all: true });
    gm(fight, "playNpcs", {}, [...misses, ...misses]);
    expect(fight.round).toBe(2);
  });

  test("does not stop for an NPC who is hidden, which would give them away", () => {
    const fight = held({ hidden: true });
    expect(read(gm(fight, "playNpcs", {}, misses).at(-1).text)).toMatch(/^rat is about to act/);
  });

  test("the Default waits", () => {
    const fight = held();
    gm(fight, "playNpcs");
    gm(fight, "nextTurn");
    expect(statuses(fight, "ada")).toEqual(["readied"]);
  });
});
