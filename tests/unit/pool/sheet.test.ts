import { describe, expect, it } from "vitest";
import { Form } from "../../../src/rules/engine/form.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { english } from "../../support/english.ts";
import { entrant } from "../../support/fight.ts";
import { bow, effect, skill, style } from "./support.ts";

const ratings = {
  stature: 5,
  agility: 4,
  power: 2,
  stamina: 5,
  dexterity: 3,
  coordination: 3,
  accuracy: 3,
  suppleness: 1,
  intellect: 4,
  cunning: 2,
  analysis: 1,
  focus: 4,
  spirit: 3,
  intuition: 3,
  presence: 1,
  will: 2,
};
const items = [
  skill("climbing", "stature", 2),
  skill("lore", "intellect", 5),
  style("archery", "dexterity", 1),
  { ...bow, equipped: false },
];
const statsOf = (changes) => entrant(pool, "ann", { ratings, items, ...changes }).stats;
const check = (input, settings = {}) =>
  pool.check.ask(new Form("pool", input, ALL_SEEING), statsOf(), { ...pool.settings, ...settings });

describe("a Pool character", () => {
  it("sums four talents for Initiative, Stamina + Will for Health and Suppleness + Focus for Dodge Points", () => {
    expect(statsOf().derived).toEqual({ initiative: 12, carry: 2, health: 7, dodge: 5, move: 7 });
  });

  it("counts no talent above its trait", () => {
    expect(statsOf({ ratings: { ...ratings, stature: 1 } }).derived).toEqual({
      initiative: 9,
      carry: 1,
      health: 3,
      dodge: 5,
      move: 4,
    });
  });

  it("adds bonuses, and always has a die and a point of Health", () => {
    const bonuses = { initiative: -50, carry: 1, health: -50, dodge: -50 };
    expect(statsOf({ bonuses }).derived).toEqual({ initiative: 1, carry: 3, health: 1, dodge: 0, move: 7 });
  });

  it("is offered 12 trait, 24 talent and 10 skill points", () => {
    expect(pool.sheet.budgets({ ratings, bonuses: {}, items })).toMatchObject([
      { id: "traits", spent: 15, suggested: 12 },
      { id: "talents", spent: 31, suggested: 24 },
      { id: "skills", spent: 8, suggested: 10 },
    ]);
  });

  it("lets an effect lift a talent past its trait", () => {
    const changes = [{ of: "ratings", id: "stamina", mode: "add", value: 2, priority: 20 }];
    expect(statsOf({ effects: [effect("ring", { changes })] }).derived.health).toBe(9);
  });

  it("takes a boss's ratings as they are", () => {
    expect(statsOf({ ratings: { ...ratings, stature: 20, stamina: 18 } }).derived.health).toBe(20);
  });

  it("refills Dodge Points, and not Health, when the contest ends", () => {
    expect(pool.sheet.tracks.filter((track) => track.refills).map((track) => track.id)).toEqual(["dodge"]);
  });
});

describe("a Pool roll outside a contest", () => {
  it("sums talent + skill d10s, with the modifier", () => {
    const { dice, label, note } = check({ rating: "power", skill: "climbing", modifier: " +2 " });
    expect(dice).toEqual({ kind: "sum", count: 4, faces: 10, bonus: 2 });
    expect(english(label)).toBe("Power + climbing");
    expect(english(note)).toBe("Power 2 + climbing 2 allows 4 dice.");
  });

  it("is capped by the skill's trait, not the talent's", () => {
    const { dice, note } = check({ rating: "stamina", skill: "lore" });
    expect(dice.count).toBe(4);
    expect(english(note)).toBe("Stamina 5 + lore 5 makes 10, but Intellect caps it at 4 dice.");
  });

  it("is not capped when the setting is off", () => {
    expect(check({ rating: "stamina", skill: "lore" }, { poolTraitCaps: false }).dice.count).toBe(10);
  });

  it("takes the talent alone without a skill", () => expect(check({ rating: "cunning" }).dice.count).toBe(2));

  it("rolls a trait's best talent, a skill's Effective talent and a weapon's style", () => {
    expect(english(check({ rating: "intellect" }).label)).toBe("Focus");
    expect(english(check({ skill: "lore" }).label)).toBe("Analysis + lore");
    expect(english(check({ weapon: "bow" }).label)).toBe("Accuracy + archery");
    expect(english(check({ weapon: "bow" }).note)).toContain("A wound with bow costs 4 Health.");
    expect(check({ weapon: "bow" }).harm).toEqual({ track: "health", amount: 4 });
  });

  it("has target numbers from 5 to 25, and gives ties to nobody", () => {
    expect(pool.check.ladder.map((mark) => mark.value)).toEqual([5, 10, 15, 20, 25]);
    expect(pool.check.challengerWinsTies).toBe(false);
  });
});
