import { describe, expect, test } from "vitest";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { BLANK_USE } from "../../../src/rules/uses/use.ts";
import { item, playerOf, refusalOf } from "../../support/fight.ts";
import { act, awaited, foe, foesTurn, gm, health, hero, points, read, started, sword } from "./support.ts";

const flat = (bonus) => ({ count: 0, faces: 6, bonus });
const special = (id, use) => item("special", id, { use: { ...BLANK_USE, cost: 1, ...use } });
const condition = (id) => ({
  id,
  name: id,
  changes: [],
  conditions: [id],
  lasts: "fight",
  rounds: 1,
  tick: null,
  item: null,
});

describe("a use that Parry or Dodge resists", () => {
  const breath = special("breath", { cost: 2, roll: "attack", resist: "dodge", targets: "several", damage: flat(3) });
  const input = { item: "breath", targets: ["ada", "bryn", "cade"] };

  function dragonsTurn() {
    const party = [hero("ada"), hero("bryn"), hero("cade", { bonuses: { armour: 3 } })];
    const fight = started([...party, foe("orc", { items: [sword, breath] })], { keepD6Explodes: false });
    for (const id of ["ada", "bryn", "cade"]) act(fight, id, "dodge");
    gm(fight, "nextTurn");
    return fight;
  }

  test("is one d6 attack on all, which those who are hit answer in any order", () => {
    const fight = dragonsTurn();
    act(fight, "orc", "use", input, [4]);
    expect([awaited(fight), points(fight, "orc")]).toEqual([["ada", "bryn"], 1]);
    expect(act(fight, "bryn", "defend", {}, [6])).toEqual([]);
    expect(act(fight, "ada", "takeHit").map(({ text }) => read(text))).toEqual([
      "orc uses breath on ada, bryn and cade.",
      "ada is hit.",
      "ada loses 4 Health.",
      "bryn dodges it.",
      "It misses cade.",
    ]);
    expect(["ada", "bryn", "cade"].map((id) => health(fight, id))).toEqual([6, 10, 10]);
    expect(refusalOf(() => act(fight, "orc", "use", input))).toBe("keep.refusal.fewPoints");
  });

  test("shows the chance against each, defence included", () => {
    // Totals of 6 to 10 hit Defence 6, and withstand 3, 4, 5, 6 and 6 faces of d6 + 3. Only 9 and 10 hit Defence 9.
    const { grid } = previewMove(dragonsTurn(), { move: "use", actor: "orc", input }, ALL_SEEING).outlook;
    expect(grid.rows.map(({ cells }) => cells[1])).toEqual(["67%", "67%", "33%"]);
  });
});

describe("a use that a trait resists", () => {
  const hex = special("hex", { roll: "wisdom", resist: "toughness", gives: [condition("stunned")] });

  test.each([
    [[4, 6], 1],
    [[5, 6], 3],
  ])("is opposed roll-and-keep, and its user wins a tie (%j)", (faces, left) => {
    const fight = foesTurn([], [hero("ada"), foe("orc", { items: [hex] })]);
    act(fight, "orc", "use", {}, [5, 5]);
    expect(refusalOf(() => act(fight, "ada", "resist", { rating: "style" }))).toBe("keep.refusal.wrongTrait");
    act(fight, "ada", "resist", {}, faces);
    gm(fight, "nextTurn");
    expect(points(fight, "ada")).toBe(left);
  });

  test("keeps a foe's traits out of a player's odds", () => {
    const fight = started([hero("ada", { items: [hex] }), foe("orc")]);
    expect(previewMove(fight, { move: "use", actor: "ada" }, playerOf(fight, "ada")).outlook.chance).toBeUndefined();
  });
});

test.each([
  [[7, 8], 9],
  [[7, 7], 5],
])("a roll that nothing resists must reach 15 (%j)", (faces, left) => {
  const fight = started([
    hero("ada", { items: [special("kit", { roll: "knowledge", healing: flat(4) })] }),
    foe("orc"),
  ]);
  gm(fight, "harm", { fighters: "ada", amount: 5 });
  act(fight, "ada", "use", {}, faces);
  expect(health(fight, "ada")).toBe(left);
});

test("haste gives its point at once, even to a friend who had run out", () => {
  const fight = started([
    hero("ada"),
    hero("bryn", { items: [special("haste", { gives: [condition("hasted")] })] }),
    foe("orc"),
  ]);
  act(fight, "ada", "done");
  act(fight, "bryn", "use", { target: "ada" });
  expect([keep.current(fight).id, points(fight, "ada")]).toEqual(["ada", 1]);
});

test("poison takes 1 from attacks, defences and checks", () => {
  const fight = started([foe("orc", { effects: [condition("poisoned")], npc: false }), hero("ada")]);
  const bonusOf = (move) => previewMove(fight, { move, actor: "orc" }, ALL_SEEING).dice.bonus;
  expect([bonusOf("attack"), bonusOf("check")]).toEqual([3, -1]);
  act(fight, "orc", "parry");
  gm(fight, "nextTurn");
  act(fight, "ada", "attack", {}, [2]);
  expect(bonusOf("defend")).toBe(3);
});

test("the policy makes a use that costs nothing once a turn", () => {
  const spit = special("spit", { cost: 0, damage: flat(1) });
  const fight = foesTurn([], [hero("ada"), foe("orc", { items: [sword, spit] })]);
  gm(fight, "playNpcs", {}, [1, 1, 1]);
  expect([fight.round, health(fight, "ada")]).toEqual([2, 9]);
});
