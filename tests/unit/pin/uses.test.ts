import { describe, expect, it } from "vitest";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { prompted } from "../../../src/rules/engine/prompts.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { english } from "../../support/english.ts";
import { effect, playerOf, refusalOf } from "../../support/fight.ts";
import { act, buttons, flat, foe, hero, LEAP, meet, pressOn, resolving, send, special } from "./support.ts";
import { started, stateOf, strike, told, track, use } from "./support.ts";

const breath = special("breath", {
  roll: "physicalStrength",
  resist: "physicalResponse",
  targets: "several",
  damage: flat(3),
  limit: "fight",
  left: 1,
});
const venom = special("venom", {
  roll: "physicalAgility",
  resist: "physicalEndurance",
  gives: [effect("Venom", { conditions: ["poisoned"], lasts: "rounds", rounds: 3 })],
});
const draught = special("draught", { healing: flat(4), limit: "quantity", left: 2 });
const levitate = special("levitate", { roll: "mentalComplex", targets: "self", gives: [effect("Afloat")], cost: 2 });

const left = (fight, id) => fight.byId.get(id).character.items[0].use.left;
const effectsOf = (fight, id) => fight.byId.get(id).character.effects.map(({ name }) => name);

describe("a use that is resisted", () => {
  /** Fast has leapt, and then the wyrm's 4 + 2 meets Fast, A and B. */
  function breathed() {
    const fight = resolving([
      [hero("fast"), LEAP],
      [foe("wyrm", { items: [breath] }), { item: "breath", targets: ["fast", "a", "b"] }],
      [hero("a"), LEAP],
      [hero("b"), LEAP],
    ]);
    act(fight, "fast", 6);
    act(fight, "wyrm", 4);
    return fight;
  }

  it("is rolled once, asks all its targets together, and pins every slower one", () => {
    const fight = breathed();
    expect(prompted(fight).map((one) => [one.id, ...pin.statusesOf(fight, one)])).toEqual([
      ["fast"],
      ["a", "pinned"],
      ["b", "pinned"],
    ]);
    expect(left(fight, "wyrm")).toBe(0);
  });

  it("takes the answers in any order, and tells them on one card", () => {
    const fight = breathed();
    expect(meet(fight, "b", "physicalStrength", 6)).toEqual([]);
    expect(meet(fight, "fast", "physicalEndurance", 1)).toEqual([]);
    const card = pressOn(fight, "a", "physicalAgility", 5).map(({ text }) => english(ALL_SEEING.reveal(text)));
    expect(card).toEqual([
      "wyrm uses breath on fast, a and b.",
      "fast tries to ward it off, and is caught.",
      "a presses on, and comes to no harm.",
      "b turns to meet it, and strikes back: wyrm takes 2 Physical harm.",
      "fast loses 3 Physical.",
      "a succeeds: “Leap the chasm”",
      "b has to give up the plan.",
    ]);
    expect(["fast", "a", "b", "wyrm"].map((id) => track(fight, id))).toEqual([3, 6, 6, 4]);
  });

  it("gives the exact chance against each target", () => {
    const fight = started([
      foe("wyrm", { items: [breath] }),
      hero("a"),
      hero("b", { ratings: { physicalAgility: 3 } }),
    ]);
    const command = { move: "declare", actor: "wyrm", input: { item: "breath", targets: ["a", "b"] } };
    // Of 36 pairs of dice, 15 win at evens, and 10 a point behind.
    const { rows } = previewMove(fight, command, ALL_SEEING).outlook.grid;
    expect(rows.map(({ cells }) => cells.map(english).join())).toEqual(["a,42%", "b,28%"]);
  });

  it("is resisted by the one ability that it names, and poisons for three rounds", () => {
    const fight = resolving([[foe("spider", { items: [venom] }), { item: "venom", targets: ["a"] }], [hero("a")]]);
    act(fight, "spider", 6);
    expect(refusalOf(() => meet(fight, "a", "physicalStrength", 1))).toBe("refusal.notAnOption");
    meet(fight, "a", "physicalEndurance", 1);
    act(fight, "idle");
    for (const expected of [4, 3, 3]) {
      use(fight, "nextRound", {}, [1, 2, 3]);
      expect(track(fight, "a")).toBe(expected);
    }
    expect(effectsOf(fight, "a")).toEqual([]);
  });

  it("spends nothing if a Pin takes the plan first", () => {
    const fight = resolving([
      [hero("a"), strike("wyrm")],
      [foe("wyrm", { items: [breath] }), { item: "breath", targets: ["a"] }],
    ]);
    act(fight, "a", 3, 2);
    expect([stateOf(fight, "wyrm").plan, left(fight, "wyrm")]).toEqual(["lost", 1]);
  });
});

it("a use with no roll lands in its slot, on its user unless another is named, even one who is down", () => {
  const hurt = (id, value, more) =>
    hero(id, { ...more, tracks: { physical: { value, max: 6 }, mental: { value: 6, max: 6 } } });
  const fight = started([hurt("a", 1, { items: [draught] }), hurt("b", 0)]);
  send(fight, "a", "use", { item: "draught" });
  use(fight, "nextRound", {}, [1]);
  send(fight, "a", "declare", { item: "draught", targets: ["b"] });
  use(fight, "close", {}, [1]);
  act(fight, "a");
  expect([track(fight, "a"), track(fight, "b"), left(fight, "a")]).toEqual([5, 4, 0]);
});

it.each([
  [[4, 4], ["Afloat"]],
  [[6, 3], []],
])("a complex spell that nobody resists needs 6 on both dice, and its cost slows it: %j", (faces, effects) => {
  const fight = started([hero("a", { ratings: { physicalAgility: 5 }, items: [levitate] })]);
  expect(buttons(fight, "a", playerOf(fight, "a"))).toEqual(["Declare", "levitate"]);
  send(fight, "a", "use", { item: "levitate" });
  use(fight, "close", {}, [5]);
  expect(stateOf(fight, "a").initiative.total).toBe(5 + 2 - 2);
  expect(told(act(fight, "a", ...faces))[0]).toBe(`a ${effects.length ? "succeeds" : "fails"}: “levitate”`);
  expect(effectsOf(fight, "a")).toEqual(effects);
});

describe("bonuses", () => {
  it.each([
    [{ rolls: 1 }, {}, 5],
    [{ actions: 1, harm: 2 }, {}, 3],
    [{ responses: 5, actions: 2 }, { responses: 1 }, 5],
    [{ actions: 1, harm: -4 }, {}, 6],
  ])("count in a contest of equal dice: %j against %j", (bonuses, against, remaining) => {
    const fight = resolving([[foe("orc", { bonuses }), strike("a")], [hero("a", { bonuses: against })]]);
    act(fight, "orc", 3);
    meet(fight, "a", "physicalStrength", 3);
    expect(track(fight, "a")).toBe(remaining);
  });

  it("a boss with two counters strikes back at two pinners, and not at a third", () => {
    const pinners = ["a", "b", "c"];
    const fight = resolving([
      ...pinners.map((id) => [hero(id), strike("boss")]),
      [foe("boss", { bonuses: { counters: 1 } })],
    ]);
    for (const id of pinners) act(fight, id, 1, 3);
    expect(pinners.map((id) => track(fight, id))).toEqual([4, 4, 6]);
  });
});
