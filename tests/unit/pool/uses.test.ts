import { describe, expect, it } from "vitest";
import { prompted as promptedIn } from "../../../src/rules/engine/prompts.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { play, playerOf, refusalOf } from "../../support/fight.ts";
import { act, ann, bob, condition, current, defend, effect, imp, orc, pools, preview, read } from "./support.ts";
import { reopened, rollFor, setPool, special, started, statuses, style, track } from "./support.ts";

const flat = (bonus) => ({ count: 0, faces: 6, bonus });
const poison = effect("poison", { conditions: ["poisoned"], lasts: "rounds", rounds: 3 });
const breath = special("breath", { cost: 1, roll: "power", resist: "defence", targets: "several", damage: flat(2) });
const venom = special("venom", { roll: "blow", resist: "will", gives: [poison] });
const draught = special("draught", { limit: "quantity", left: 1, healing: flat(3) });
const kit = special("kit", { roll: "analysis", healing: flat(2) });
const caster = () => ann({ items: [style("swordplay", "stature", 2), breath, venom, draught, kit] });
const BOTH = { item: "breath", targets: ["orc", "imp"] };

describe("a use that is resisted", () => {
  it("costs its dice and those rolled, asks every target at once, and locks nobody", () => {
    const fight = started([caster(), orc(), imp()]);
    rollFor(fight, "ann", "use", [5, 5], BOTH);
    expect([pools(fight).ann, promptedIn(fight).map(({ id }) => id), statuses(fight, "ann")]).toEqual([
      5,
      ["orc", "imp"],
      [],
    ]);
  });

  it("lands on those it beats, whose Dodge Points its steps take, and past those each step adds 1", () => {
    const before = started([caster(), orc(), imp()]);
    track(before, "orc", "dodge").value = 1;
    track(before, "imp", "dodge").value = 1;
    rollFor(before, "ann", "use", [7, 7], BOTH);
    expect(defend(before, "imp", [10, 10])).toEqual([]);
    const fight = reopened(before);
    const lines = defend(fight, "orc", [4]);
    // 14 beats 4 for two steps. 20 beats 14 for one, which can only restore.
    expect(["ann", "orc", "imp"].map((id) => condition(fight, id))).toEqual([
      [5, 4],
      [2, 0],
      [5, 2],
    ]);
    expect(lines.map(({ text }) => read(text))).toEqual([
      "ann uses breath on orc and imp.",
      "It works on orc.",
      "imp shrugs it off.",
      "imp regains 1 Dodge Point.",
      "orc loses 1 Dodge Point.",
      "orc loses 3 Health.",
    ]);
  });

  it("is resisted by the talent that it names, and without damage never costs Health", () => {
    const fight = started([caster(), orc()]);
    rollFor(fight, "ann", "use", [10, 10, 10], { item: "venom", target: "orc" });
    expect(preview(fight, "orc", "defend").dice.count).toBe(2);
    defend(fight, "orc", []);
    expect([condition(fight, "orc"), fight.byId.get("orc").character.effects]).toEqual([[5, 0], [poison]]);
  });

  it("gives the chance against each target", () => {
    const fight = started([caster(), orc(), imp()]);
    setPool(fight, "orc", 1);
    setPool(fight, "imp", 0);
    const { rows } = preview(fight, "ann", "use", { ...BOTH, dice: 1 }).outlook.grid;
    expect(rows.map(({ cells }) => cells)).toEqual([
      ["orc", "45%"],
      ["imp", "100%"],
    ]);
  });

  it("is refused with too few dice, and in a race", () => {
    const fight = started([caster(), orc()]);
    setPool(fight, "orc", 0);
    setPool(fight, "ann", 1);
    expect(refusalOf(() => act(fight, "ann", "use", { item: "breath" }))).toBe("pool.refusal.fewDice");
    play(fight, { move: "setContest", input: { kind: "race" } });
    expect(refusalOf(() => act(fight, "ann", "use", { item: "venom" }))).toBe("pool.refusal.noFighting");
  });

  it("is what an NPC chooses against several foes", () => {
    const fight = started([orc({ npc: true, items: [breath] }), ann(), bob()]);
    expect(pool.policy(fight, fight.byId.get("orc")).input).toEqual({ item: "breath", targets: ["ann", "bob"] });
  });
});

describe("a use that nobody resists", () => {
  it("takes a die and the turn even if it is free, and helps its user unless another is named", () => {
    const fight = started([caster(), orc()]);
    track(fight, "ann", "health").value = 1;
    act(fight, "ann", "use", { item: "draught" }, undefined, playerOf(fight, "ann"));
    expect([condition(fight, "ann"), pools(fight).ann, current(fight)]).toEqual([[4, 4], 7, "orc"]);
  });

  it.each([
    [
      [5, 4],
      [1, 0],
    ],
    [
      [5, 5],
      [3, 2],
    ],
  ])("must roll 10, and its steps restore Dodge Points (%j)", (faces, after) => {
    const fight = started([caster(), bob(), orc()]);
    track(fight, "bob", "health").value = 1;
    track(fight, "bob", "dodge").value = 0;
    rollFor(fight, "ann", "use", faces, { item: "kit", target: "bob" });
    expect(condition(fight, "bob")).toEqual(after);
  });
});

describe("a condition", () => {
  it("changes the next pool, even one that is filled from a single talent", () => {
    const hasted = () => ann({ effects: [effect("haste", { conditions: ["hasted"] })] });
    const fromAgility = [{ move: "fillPools", input: { source: "agility" } }];
    expect([pools(started([hasted(), orc()])).ann, pools(started([hasted(), orc()], {}, fromAgility)).ann]).toEqual([
      11, 5,
    ]);
  });
});
