import { describe, expect, it } from "vitest";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { secondsOf } from "../../../src/rules/engine/events.ts";
import { Form } from "../../../src/rules/engine/form.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { english } from "../../support/english.ts";
import { eventsOf, fightOf, playerOf, refusalOf } from "../../support/fight.ts";
import {
  act,
  buttons,
  foe,
  hero,
  LEAP,
  orderOf,
  resolving,
  rowOf,
  stateOf,
  send,
  SHOUT,
  SPELL,
  started,
  strike,
  use,
  weapon,
} from "./support.ts";

describe("characters", () => {
  it("each Type has a track of 3 x its Endurance, and every derived number takes a bonus", () => {
    const ratings = { physicalEndurance: 4, mentalEndurance: 1, mentalAgility: 5 };
    const { stats } = hero("a", { ratings, bonuses: { mental: 2, physicalInitiative: -1 } });
    expect(stats.derived).toEqual({
      physical: 12,
      mental: 5,
      physicalInitiative: 1,
      mentalInitiative: 5,
      move: 6,
      counters: 1,
    });
  });

  it("15 ability points are suggested", () => {
    const character = { ratings: { physicalStrength: 5, mentalAgility: 4 }, bonuses: {}, items: [] };
    expect(pin.sheet.budgets(character)).toEqual([{ id: "abilities", spent: 9, suggested: 15, price: 3 }]);
  });

  it("a check is d6 + ability, for a rating, two ratings or a weapon that is not held", () => {
    const { stats } = hero("a", {
      ratings: { mentalAgility: 4 },
      items: [weapon("wand", "mental", 1, { equipped: false })],
    });
    const dice = (input) => pin.check.ask(new Form("pin", input, ALL_SEEING), stats, pin.settings).dice;
    expect(dice({ rating: "physicalEndurance", modifier: " +1 " })).toEqual({
      kind: "sum",
      count: 1,
      faces: 6,
      bonus: 3,
    });
    expect(dice({ rating: "mentalAgility", second: "mentalStrength" })).toEqual({
      kind: "lowest",
      faces: 6,
      bonuses: [4, 2],
    });
    expect(dice({ weapon: "wand" }).bonus).toBe(4);
    expect(pin.check.ladder.map(({ value }) => value)).toEqual([4, 6, 8, 10]);
  });
});

describe("declarations", () => {
  it("are open to all, and can be changed until the GM closes the phase", () => {
    const fight = started([hero("a"), foe("orc")]);
    const player = playerOf(fight, "a");
    expect(buttons(fight, "a", player)).toEqual(["Declare"]);
    send(fight, "orc", "declare", strike("a", { words: "Charge" }));
    expect(english(rowOf(fight, "orc", player).note)).toBe("“Charge” · Physical Strength to harm a");
    send(fight, "a", "declare", LEAP, [], player);
    send(fight, "a", "declare", SHOUT, [], player);
    expect(stateOf(fight, "a").declaration.words).toBe("Shout");
    expect(pin.awaited(fight)).toEqual([]);
    use(fight, "close", {}, [1, 2]);
    expect(refusalOf(() => send(fight, "a", "declare", LEAP))).toBe("pin.refusal.closed");
  });

  it.each([
    LEAP,
    SPELL,
    SHOUT,
    strike(""),
    strike("orc", { aim: "stop", modifier: -1 }),
    strike("orc", { weapon: "" }),
  ])("reopen unchanged: %j", (input) => {
    const fight = started([hero("a", { items: [weapon("axe", "physical", 2)] }), foe("orc")]);
    send(fight, "a", "declare", input);
    const before = structuredClone(stateOf(fight, "a"));
    const player = playerOf(fight, "a");
    const [offer] = rowOf(fight, "a", player).choices;
    send(fight, "a", "declare", previewMove(fight, offer, player).input, [], player);
    expect(stateOf(fight, "a")).toEqual(before);
  });

  it("hold two abilities only of one Type, and at most 2,000 characters", () => {
    const fight = started([hero("a"), foe("orc")]);
    const declaring = (input) => refusalOf(() => send(fight, "a", "declare", input));
    expect(declaring({ ...LEAP, second: "mentalStrength" })).toBe("refusal.notAnOption");
    expect(declaring({ ...LEAP, words: "x".repeat(2001) })).toBe("refusal.tooLong");
    expect(stateOf(fight, "a").declaration).toBeNull();
  });

  it("repeat in one click, at a new foe if the old one is out", () => {
    const fight = resolving([[hero("a"), strike("orc")], [foe("orc")], [foe("imp")]]);
    use(fight, "nextRound", {}, [1, 1]);
    expect(rowOf(fight, "a").choices.find(({ move }) => move === "repeat").instant).toBe(true);
    send(fight, "orc", "withdraw");
    send(fight, "a", "repeat");
    expect(stateOf(fight, "a").declaration).toMatchObject({ abilities: ["physicalStrength"], targets: ["imp"] });
  });

  it("are made for all NPCs at once: each its best attack, targets spread, bystanders idle", () => {
    const shaman = foe("shaman", { ratings: { mentalAgility: 4 }, items: [weapon("bones", "mental", 1)] });
    const fight = started([
      hero("a"),
      hero("b"),
      foe("orc"),
      shaman,
      foe("imp"),
      foe("boss"),
      foe("cow", { side: "neutral" }),
    ]);
    send(fight, "boss", "declare", SHOUT);
    use(fight, "declareNpcs");
    const declared = (id) => stateOf(fight, id).declaration;
    expect(["orc", "shaman", "imp", "boss", "cow"].map((id) => declared(id).targets[0] ?? null)).toEqual([
      "a",
      "b",
      "a",
      null,
      null,
    ]);
    expect(declared("shaman")).toMatchObject({ abilities: ["mentalAgility"], weapon: "bones" });
    expect(pin.awaited(fight).map(({ id }) => id)).toEqual(["a", "b"]);
  });

  it.each([
    [LEAP, { abilities: ["physicalAgility"], difficulty: 6 }],
    [
      { target: "b", aim: "stop" },
      { targets: ["b"], aim: "stop" },
    ],
  ])("can give every NPC the same orders: %j", (orders, declaration) => {
    const fight = started([hero("a"), hero("b"), foe("orc"), foe("imp")]);
    use(fight, "declareNpcs", orders);
    for (const id of ["orc", "imp"]) expect(stateOf(fight, id).declaration).toMatchObject(declaration);
  });
});

describe("initiative", () => {
  const quick = (id) => hero(id, { ratings: { physicalAgility: 1, mentalAgility: 5 } });
  const totals = (fight, ...ids) => ids.map((id) => stateOf(fight, id).initiative.total);

  it("is d6 + the Agility of the declared Type, or Physical for no roll or no declaration, and locks nothing", () => {
    const fight = started(["leaps", "casts", "shouts", "silent"].map(quick));
    send(fight, "leaps", "declare", LEAP);
    send(fight, "casts", "declare", SPELL);
    send(fight, "shouts", "declare", { ...SHOUT, rating: "mentalStrength", target: "" });
    use(fight, "nextTurn", {}, [1, 2, 3, 4]);
    expect(totals(fight, "leaps", "casts", "shouts", "silent")).toEqual([2, 7, 4, 5]);
    expect(orderOf(fight)).toEqual(["casts", "silent", "shouts", "leaps"]);
    expect(english(rowOf(fight, "casts").score.label)).toBe("Initiative: rolled 2, + Mental Agility 5");
    expect(stateOf(fight, "casts").lock).toBeNull();
  });

  it("uses the other Type if the GM requires it, before or after the roll", () => {
    const fight = started([quick("a"), quick("b")]);
    send(fight, "a", "requireType");
    use(fight, "close", {}, [1, 2]);
    expect(totals(fight, "a", "b")).toEqual([6, 3]);
    send(fight, "b", "requireType");
    expect(orderOf(fight)).toEqual(["b", "a"]);
  });

  it("breaks ties by Agility, then by a roll-off that is kept", () => {
    const fight = started([hero("a"), hero("b"), hero("c"), hero("agile", { ratings: { physicalAgility: 3 } })]);
    use(fight, "close", {}, [4, 4, 4, 3, 3, 2]);
    expect(orderOf(fight)).toEqual(["agile", "c", "b", "a"]);
    send(fight, "agile", "setInitiative", { value: 1 });
    expect(orderOf(fight)).toEqual(["c", "b", "a", "agile"]);
  });

  it("can be set before the start, and is rolled anew every round", () => {
    const fight = fightOf(pin, [hero("a"), foe("orc")]);
    send(fight, "orc", "setInitiative", { value: 12 });
    use(fight, "start");
    use(fight, "close", {}, [6]);
    expect(orderOf(fight)).toEqual(["orc", "a"]);
    act(fight, "orc");
    act(fight, "a");
    use(fight, "close", {}, [2, 1]);
    expect([fight.round, ...totals(fight, "a", "orc")]).toEqual([2, 4, 3]);
  });
});

it("the GM sets the length of a round, from seconds to days", () => {
  const fight = started([hero("a")]);
  const roundSeconds = () => secondsOf(eventsOf(fight, { move: "nextRound" }, [1]));
  expect(roundSeconds()).toBe(6);
  expect(previewMove(fight, { move: "roundLength" }, ALL_SEEING).input).toEqual({ count: 6, unit: "seconds" });
  use(fight, "roundLength", { length: " 4 ", unit: "Hours" });
  expect(roundSeconds()).toBe(14_400);
  use(fight, "roundLength", { unit: "days" });
  expect(roundSeconds()).toBe(345_600);
  expect(refusalOf(() => use(fight, "roundLength", { length: 0 }))).toBe("refusal.outOfRange");
});
