import { describe, expect, test } from "vitest";
import { Form } from "../../../src/rules/engine/form.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { english, STRINGS } from "../../support/english.ts";
import { item } from "../../support/fight.ts";
import { bow, hero, sword } from "./support.ts";

const ratings = { strength: 4, dexterity: 3, toughness: 3, knowledge: 1 };
const derived = (items, bonuses = {}) => hero("ada", { ratings, items, bonuses }).stats.derived;

describe("derived numbers", () => {
  const kit = [{ ...sword, rating: 1, damage: 2 }, item("armour", "mail", { rating: 2 }), item("shield", "shield")];

  test("attack, dodge, armour, parry, move and Health follow the traits and the gear", () => {
    expect(derived(kit)).toEqual({
      health: 15,
      actionPoints: 3,
      attack: 5,
      passiveDodge: 7,
      armour: 2,
      defence: 9,
      activeDodge: 4,
      parry: 6,
      move: 6,
    });
  });

  test.each(keep.sheet.derived)("a bonus raises %s", (id) => {
    expect(derived(kit, { [id]: 2 })[id]).toBe(derived(kit)[id] + 2);
    expect([...STRINGS.keys()]).toEqual(expect.arrayContaining([`PKP.keep.derived.${id}`, `PKP.keep.formula.${id}`]));
  });

  test("what is not equipped does not count", () => {
    expect(derived(kit.map((gear) => ({ ...gear, equipped: false })))).toMatchObject({
      attack: 4,
      armour: 0,
      parry: 5,
    });
  });

  test("armour and shields do not stack", () => {
    const more = [item("armour", "leather", { rating: 1 }), item("shield", "buckler")];
    expect(derived([...kit, ...more])).toMatchObject({ armour: 2, parry: 6 });
  });

  test("parry takes the melee weapon's trait, and Strength without one", () => {
    expect(derived([{ ...sword, trait: "dexterity" }]).parry).toBe(4);
    expect(derived([bow]).parry).toBe(5);
  });

  test("any weapon deals 1 more from Strength 3, and 2 from Strength 5, but bare hands do not", () => {
    const damageAt = (strength) => {
      const { wielded } = hero("ada", { ratings: { strength }, items: [sword, bow] }).stats;
      return wielded.map(({ damage }) => damage).join("");
    };
    expect([1, 2, 3, 4, 5, 6, 7].map(damageAt)).toEqual(["221", "221", "331", "331", "441", "441", "551"]);
  });

  test("no penalty takes maximum Health below 1", () => {
    expect(derived([], { health: -40 }).health).toBe(1);
  });

  test("the budget suggests 15 trait points", () => {
    const character = { ratings: { ...ratings, wisdom: 3, style: 2 }, bonuses: {}, items: [] };
    expect(keep.sheet.budgets(character)).toEqual([{ id: "traits", spent: 16, suggested: 15, price: 3 }]);
  });
});

describe("a check from the sheet", () => {
  const items = [item("skill", "Stealth", { trait: "dexterity", rating: 2 }), { ...bow, equipped: false }];
  const ask = (input) =>
    keep.check.ask(new Form("keep", input, ALL_SEEING), hero("ada", { ratings, items }).stats, keep.settings);

  test("is (trait + skill)k(trait), with the skill's usual trait", () => {
    const { dice, label, note } = ask({ skill: " stealth ", modifier: "+2" });
    expect(dice).toEqual({ kind: "keep", rolled: 5, kept: 3, bonus: 2 });
    expect([label, note].map(english)).toEqual(["Stealth (Dexterity)", "Roll Dexterity 3 + Stealth 2, and keep 3."]);
  });

  test("may pair a skill with another trait", () => {
    expect(ask({ skill: "Stealth", rating: "knowledge" }).dice).toMatchObject({ rolled: 3, kept: 1 });
  });

  test("rolls a trait alone when no skill is named", () => {
    expect(ask({ rating: "Dexterity" }).dice).toMatchObject({ rolled: 3, kept: 3 });
  });

  test("rolls a weapon's attack on the d6, equipped or not", () => {
    const [dice, harm] = [
      { kind: "exploding", faces: 6, bonus: 5 },
      { track: "health", amount: 3 },
    ];
    expect(ask({ weapon: "bow" })).toMatchObject({ dice, harm });
  });

  test("offers the ladder of target numbers, and gives ties to the initiator", () => {
    expect(keep.check.ladder.map(({ value, label }) => `${value} ${english(label)}`)).toEqual([
      "10 Easy",
      "15 Ordinary",
      "20 Hard",
      "25 Very hard",
      "30 Heroic",
    ]);
    expect(keep.check.challengerWinsTies).toBe(true);
  });
});
