import { equipped, pointsIn, type Character, type Gear, type SheetRules } from "../character.ts";
import { say, type Slot } from "../text/phrase.ts";
import { TRAITS, type KeepStats, type Skill, type Trait, type Weapon } from "./game.ts";

const ORDINARY = 2;
const SUGGESTED_TRAIT_POINTS = 15;
const BARE_HANDS = { id: "unarmed", name: "", trait: "strength", rating: 0, damage: 1, ranged: false };

type Arm = Pick<Gear, keyof typeof BARE_HANDS>;

export function weaponName(weapon: Weapon): Slot {
  return weapon.id === BARE_HANDS.id ? say("keep.unarmed") : weapon.name;
}

const traitOf = (item: { trait: string }): Trait => TRAITS.find((trait) => trait === item.trait) ?? "strength";

/** Roughly the damage to expect against an ordinary foe. */
const worth = (weapon: Weapon): number => weapon.damage * (weapon.attack + 1);

function traitsOf({ ratings }: Character): Record<Trait, number> {
  const { strength = ORDINARY, dexterity = ORDINARY, toughness = ORDINARY } = ratings;
  const { knowledge = ORDINARY, wisdom = ORDINARY, style = ORDINARY } = ratings;
  return { strength, dexterity, toughness, knowledge, wisdom, style };
}

function skillsOf({ items }: Character, traits: Record<Trait, number>): Skill[] {
  // A kept die is worth about two that are only rolled.
  const strength = (skill: Skill): number => 3 * traits[skill.trait] + skill.rating;
  return items
    .filter((item) => item.type === "skill")
    .map((item) => ({ id: item.id, name: item.name, trait: traitOf(item), rating: item.rating }))
    .sort((a, b) => strength(b) - strength(a));
}

function derive(character: Character): KeepStats {
  const traits = traitsOf(character);
  const bonus = (id: string): number => character.bonuses[id] ?? 0;
  const weaponOf = (arm: Arm): Weapon => ({
    id: arm.id,
    name: arm.name,
    attack: traits[traitOf(arm)] + arm.rating + bonus("attack"),
    damage: arm.damage,
    metBy: arm.ranged ? "dodge" : "parry",
  });

  const held = equipped(character, "weapon");
  const armed = held.map(weaponOf).sort((a, b) => worth(b) - worth(a));
  const unarmed = weaponOf(BARE_HANDS);
  const parries = held.filter((arm) => !arm.ranged).map((arm) => traits[traitOf(arm)]);
  const shield = equipped(character, "shield").length ? 1 : 0;
  const passiveDodge = traits.dexterity + 2 + bonus("passiveDodge");
  const armour = Math.max(0, ...equipped(character, "armour").map((worn) => worn.rating)) + bonus("armour");

  return {
    derived: {
      health: Math.max(1, 5 * traits.toughness + bonus("health")),
      attack: (armed[0] ?? unarmed).attack,
      passiveDodge,
      armour,
      defence: passiveDodge + armour + bonus("defence"),
      activeDodge: traits.dexterity + bonus("activeDodge"),
      parry: (parries.length ? Math.max(...parries) : traits.strength) + shield + bonus("parry"),
      move: Math.max(0, 3 + traits.dexterity + bonus("move")),
    },
    traits,
    skills: skillsOf(character, traits),
    weapons: character.items.filter((item) => item.type === "weapon").map(weaponOf),
    wielded: [...armed, unarmed],
  };
}

export const sheet: SheetRules<KeepStats> = {
  groups: [{ id: "traits", ratings: TRAITS }],
  initialRating: ORDINARY,
  derived: ["health", "attack", "passiveDodge", "armour", "defence", "activeDodge", "parry", "move"],
  prominent: ["attack", "defence"],
  rollBonuses: [],
  conditions: { poisoned: {}, stunned: {}, prone: {}, blinded: {}, hasted: {}, shielded: {} },
  uses: { cost: 1, rolls: [], resists: [] },
  tracks: [{ id: "health", icon: "heart", vital: true, refills: false }],
  items: {
    skill: { traits: TRAITS, rating: [0, 5] },
    weapon: { traits: ["strength", "dexterity"], rating: [0, 2], damage: [1, 3], ranged: true },
    armour: { rating: [0, 3] },
    shield: {},
    gear: {},
  },
  derive,
  budgets: (character) => [
    { id: "traits", spent: pointsIn(character, TRAITS), suggested: SUGGESTED_TRAIT_POINTS, price: 3 },
  ],
};
