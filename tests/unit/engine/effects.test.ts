import { describe, expect, test } from "vitest";
import { ratingIds } from "../../../src/rules/character.ts";
import { givenId } from "../../../src/rules/effects/effect.ts";
import { applyEffects, fitTrack } from "../../../src/rules/effects/stats.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { linesOf } from "../../../src/rules/engine/events.ts";
import { legalCommands } from "../../../src/rules/engine/legal.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { movesToBuy } from "../../../src/rules/movement/walk.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { readAmount } from "../../../src/rules/uses/amount.ts";
import { bestUse } from "../../../src/rules/uses/policy.ts";
import { BLANK_USE } from "../../../src/rules/uses/use.ts";
import { english } from "../../support/english.ts";
import { effect, entrant, fightOf, item, refusalOf } from "../../support/fight.ts";

const change = (mode, value, priority) => ({ of: "ratings", id: "strength", mode, value, priority });
const special = (id, use) => item("special", id, { use: { ...BLANK_USE, range: null, ...use } });
const flat = (bonus) => ({ count: 0, faces: 6, bonus });
const threes = (faces) => Math.min(3, faces);

test.each([
  [[change("add", 2, 20), change("multiply", 2, 10)], 8],
  [[change("multiply", 1.5, 10)], 5],
  [[change("add", -7, 20)], 1],
  [[change("override", 9, 50), change("add", 1, 20)], 9],
  [[change("upgrade", 2, 40)], 3],
  [[change("downgrade", 2, 30)], 2],
])("%j makes Strength 3 into %i", (changes, strength) => {
  const character = { ratings: { strength: 3 }, bonuses: {}, items: [], effects: [effect("ring", { changes })] };
  expect(applyEffects(keep.sheet, character).ratings.strength).toBe(strength);
  expect(character.ratings.strength).toBe(3);
});

test("a maximum that is lost and regained neither costs nor gives, and revives nobody", () => {
  expect(fitTrack({ value: 10, max: 15 }, 20)).toEqual({ value: 10, max: 20 });
  const cursed = fitTrack({ value: 15, max: 15 }, 10);
  expect(cursed).toMatchObject({ value: 10, max: 10 });
  expect(fitTrack(cursed, 15)).toEqual({ value: 15, max: 15 });
  expect(fitTrack({ ...cursed, value: 6 }, 15)).toEqual({ value: 11, max: 15 });
  expect(fitTrack({ ...cursed, value: 0 }, 15).value).toBe(0);
});

test.each([
  [" 2D6 + 1 ", { count: 2, faces: 6, bonus: 1 }],
  ["d8−2", { count: 1, faces: 8, bonus: -2 }],
  ["3", { count: 0, faces: 6, bonus: 3 }],
  ...["", "-3", "2d", "2d6 1", "2d0", "101d6", "2d6+1d4", "2²d6", "fire"].map((typed) => [typed, undefined]),
])("the amount %j reads as %j", (typed, amount) => {
  expect(readAmount(typed)).toEqual(amount);
});

describe.each(RULE_SETS)("$id", (rules) => {
  const [{ id: track }] = rules.sheet.tracks.filter(({ vital }) => vital);
  const ratings = Object.fromEntries(ratingIds(rules.sheet.groups).map((id) => [id, 5]));
  const lost = (fight, id) => fight.byId.get(id).tracks[track].max - fight.byId.get(id).tracks[track].value;
  const send = (fight, move, actor?, input?) => apply(fight, { move, actor, input }, threes);
  const fightWith = (...items) =>
    fightOf(rules, [
      entrant(rules, "ann", { ratings, items }),
      entrant(rules, "bob", { ratings }),
      ...["gog", "hob", "nob"].map((id) => entrant(rules, id, { ratings, side: "hostile" })),
    ]);

  test("a three-round poison hurts three times, and is then gone", () => {
    const tick = { kind: "damage", amount: 2, track: "" };
    const venom = effect("Venom", { conditions: ["poisoned"], lasts: "rounds", rounds: 3, tick });
    const fight = fightWith(special("fang", { gives: [venom] }));
    send(fight, "useFreely", "ann", { item: "fang", targets: ["gog"] });
    send(fight, "start");
    const rounds = [1, 2, 3, 4].map(() => {
      const told = linesOf(send(fight, "nextRound")).map(({ text }) => english(ALL_SEEING.reveal(text)));
      return [lost(fight, "gog"), told.filter((sentence) => sentence.includes("Venom")).length];
    });
    expect(rounds).toEqual([
      [2, 1],
      [4, 1],
      [6, 2],
      [6, 0],
    ]);
    expect(fight.byId.get("gog").character.effects).toEqual([]);
  });

  test("a potion heals its user, or someone down, and runs out", () => {
    const fight = fightWith(special("potion", { healing: flat(3), limit: "quantity", left: 2 }));
    send(fight, "harm", undefined, { fighters: ["ann"], amount: 4, track });
    send(fight, "harm", undefined, { fighters: "bob, gog", amount: 99, track });
    send(fight, "useFreely", "ann", { item: "potion" });
    send(fight, "useFreely", "ann", { item: " Potion ", target: "bob" });
    expect([lost(fight, "ann"), fight.byId.get("bob").tracks[track].value]).toEqual([1, 3]);
    expect(fight.byId.get("bob").out).toBe(false);
    expect(refusalOf(() => send(fight, "useFreely", "ann", { item: "potion" }))).toBe("use.refusal.spent");
  });

  test("applied damage says whom it downs", () => {
    const told = (amount) =>
      linesOf(send(fightWith(), "harm", undefined, { fighters: ["bob"], amount, track }))[0].text.key;
    expect([told(1), told(99)]).toEqual(["shared.harmed", "shared.downed"]);
  });

  test("one roll of damage meets every target, and a rest gives the charge back", () => {
    const breath = { damage: { count: 2, faces: 6, bonus: 0 }, targets: "several", limit: "rest", left: 1 };
    const fight = fightWith(special("breath", breath));
    const events = send(fight, "useFreely", "ann", { item: "breath" });
    expect(["ann", "bob", "gog", "hob", "nob"].map((id) => lost(fight, id))).toEqual([0, 0, 6, 6, 6]);
    expect(linesOf(events).flatMap(({ rolls = [] }) => rolls)).toHaveLength(1);
    expect(send(fight, "rest")).toContainEqual({ kind: "itemSpent", on: "ann", item: "breath", amount: -1 });
  });

  test("three targets for a use that takes one are never cut down to one", () => {
    const fight = fightWith(special("dart", { damage: flat(1) }));
    const command = { move: "useFreely", actor: "ann", input: { item: "dart", targets: ["gog", "hob", "nob"] } };
    expect(english(previewMove(fight, command, ALL_SEEING).refusal)).toBe("That takes one target. Choose which.");
    expect(refusalOf(() => apply(fight, command, threes))).toBe("refusal.tooManyTargets");
  });

  test("a use on oneself that is aimed at another is refused", () => {
    const fight = fightWith(special("trance", { healing: flat(1), targets: "self" }));
    const input = { item: "trance", target: "bob" };
    expect(refusalOf(() => send(fight, "useFreely", "ann", input))).toBe("refusal.badTarget");
  });

  test("dice of harm keep the sender's mode, whoever takes them, and harm to nobody is refused", () => {
    const privacy = { mode: "gm", user: "gm" };
    const harm = { move: "harm", input: { fighters: ["ann"], formula: "d6", track }, privacy };
    const [line] = linesOf(apply(fightWith(), harm, threes));
    expect(line.rolls[0].roll.privacy).toEqual(privacy);
    expect(refusalOf(() => send(fightWith(), "harm", undefined, { amount: 1 }))).toBe("refusal.chooseTarget");
  });

  test("poison in a linked actor hurts once a round, also when the first of its tokens has withdrawn", () => {
    const ann = entrant(rules, "ann", { ratings, effects: [effect("Venom", { conditions: ["poisoned"] })] });
    const fight = fightOf(rules, [ann, { ...ann, id: "twin" }, entrant(rules, "gog", { side: "hostile" })]);
    send(fight, "start");
    send(fight, "nextRound");
    expect(lost(fight, "twin")).toBe(1);
    send(fight, "withdraw", "ann");
    send(fight, "nextRound");
    expect(lost(fight, "twin")).toBe(2);
  });

  test("simple tactics neither wound their own user for nothing nor strip a friend of a blessing", () => {
    const bestOf = (use, borne) => {
      const ann = entrant(rules, "ann", { ratings, items: [special("it", use)], effects: borne ? [borne] : [] });
      const fight = fightOf(rules, [ann, entrant(rules, "gog", { side: "hostile" })]);
      return bestUse(fight, fight.byId.get("ann"), 2, () => 0.5)?.item.id;
    };
    const cleanse = { removes: ["hasted", "stunned"] };
    expect(bestOf({ targets: "self", damage: flat(5) })).toBeUndefined();
    expect(bestOf(cleanse, effect("Haste", { conditions: ["hasted"] }))).toBeUndefined();
    expect(bestOf(cleanse, effect("Daze", { conditions: ["stunned"] }))).toBe("it");
  });
});

test("a search is offered a use that costs nothing only once a turn, so that it cannot go on for ever", () => {
  const ann = entrant(keep, "ann", { items: [special("hum", { targets: "self", healing: flat(1), cost: 0 })] });
  const fight = fightOf(keep, [ann, entrant(keep, "gog", { side: "hostile" })]);
  const uses = () => legalCommands(fight, fight.byId.get("ann")).filter(({ move }) => move === "use");
  apply(fight, { move: "start" }, threes);
  expect(uses()).toHaveLength(1);
  apply(fight, uses()[0], threes);
  expect(uses()).toEqual([]);
});

test("someone whose move distance has fallen to 0 can still walk what they had paid for", () => {
  expect(movesToBuy({ map: undefined }, { movement: 2 }, 2, 0)).toBe(0);
});

test("an effect that is renamed on a copy of its item is given under an id of its own", () => {
  const [haste, again, bless] = ["Haste", "Haste", "Bless 🙂"].map((name) => givenId({ id: "abcdEFGH12345678", name }));
  expect(again).toBe(haste);
  expect(bless).not.toBe(haste);
  for (const id of [haste, bless]) expect(id).toMatch(/^[a-zA-Z0-9]{16}$/);
});
