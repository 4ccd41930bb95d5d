import { BLANK_GEAR, equipped, pointsIn, type Character, type Gear, type SheetRules } from "../character.ts";
import { say, type Slot } from "../text/phrase.ts";
import { ACTION_POINTS, asTrait, DEFENCES, TRAITS, type Trait } from "./constants.ts";
import type { KeepStats, Weapon } from "./game.ts";
import type { Skill } from "./state.ts";

const ORDINARY = 2;
const SUGGESTED_TRAIT_POINTS = 15;
const BARE_HANDS: Gear = { ...BLANK_GEAR, id: "unarmed", name: "", type: "weapon", damage: 1 };

export function weaponName(id: string, name: string): Slot {
  return id === BARE_HANDS.id ? say("keep.unarmed") : name;
}

const traitOf = ({ trait }: Gear): Trait => asTrait(trait) ?? "strength";

/** What Strength adds to any weapon's damage. It rises in step with passive dodge, so the two traits are worth the same. */
const heftOf = (strength: number): number => Math.ceil(strength / 2) - 1;

/** Roughly the damage that an action point buys against an ordinary foe. */
const worth = ({ damage, attack, cost }: Weapon): number => ((damage + 1) * (attack + 1)) / cost;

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
  const weaponOf = (item: Gear): Weapon => {
    const trait = traitOf(item);
    const heft = item === BARE_HANDS ? 0 : heftOf(traits.strength);
    return {
      id: item.id,
      name: item.name,
      trait,
      attack: traits[trait] + item.rating + bonus("attack"),
      damage: Math.max(0, item.damage + heft + bonus("damage")),
      metBy: item.ranged ? "dodge" : "parry",
      cost: item.cost,
      range: item.range,
    };
  };

  const held = equipped(character, "weapon");
  const unarmed = weaponOf(BARE_HANDS);
  const [best, ...others] = held.map(weaponOf).sort((a, b) => worth(b) - worth(a));
  const parries = held.filter(({ ranged }) => !ranged).map((item) => traits[traitOf(item)]);
  const shield = equipped(character, "shield").length ? 1 : 0;
  const passiveDodge = 5 + Math.ceil(traits.dexterity / 2) + bonus("passiveDodge");
  const armour = Math.max(0, ...equipped(character, "armour").map((worn) => worn.rating)) + bonus("armour");

  return {
    derived: {
      health: Math.max(1, 5 * traits.toughness + bonus("health")),
      actionPoints: Math.max(0, ACTION_POINTS + bonus("actionPoints")),
      attack: (best ?? unarmed).attack,
      passiveDodge,
      armour,
      defence: passiveDodge + armour + bonus("defence"),
      activeDodge: 1 + traits.dexterity + bonus("activeDodge"),
      parry: 1 + (parries.length ? Math.max(...parries) : traits.strength) + shield + bonus("parry"),
      move: Math.max(0, 3 + traits.dexterity + bonus("move")),
    },
    traits,
    rollBonus: bonus("rolls"),
    attackBonus: bonus("attack"),
    hasUses: character.items.some(({ use }) => use),
    skills: skillsOf(character, traits),
    weapons: character.items.filter((item) => item.type === "weapon").map(weaponOf),
    wielded: best ? [best, ...others, unarmed] : [unarmed],
  };
}

export const sheet: SheetRules<KeepStats> = {
  groups: [{ id: "traits", ratings: TRAITS }],
  initialRating: ORDINARY,
  derived: ["health", "actionPoints", "attack", "passiveDodge", "armour", "defence", "activeDodge", "parry", "move"],
  prominent: ["attack", "defence"],
  rollBonuses: ["rolls", "damage"],
  conditions: {
    poisoned: { rolls: -1 },
    stunned: { actionPoints: -2 },
    prone: { passiveDodge: -2, move: -3 },
    blinded: { attack: -2, parry: -2, activeDodge: -2 },
    hasted: { actionPoints: 1 },
    shielded: { armour: 2 },
  },
  uses: { cost: 1, rolls: ["attack", ...TRAITS], resists: [...DEFENCES, ...TRAITS] },
  tracks: [{ id: "health", icon: "heart", vital: true, refills: false }],
  items: {
    skill: { traits: TRAITS, rating: [0, 5] },
    weapon: {
      traits: ["strength", "dexterity"],
      rating: [0, 2],
      damage: [1, 6],
      cost: [1, ACTION_POINTS],
      ranged: true,
    },
    armour: { rating: [0, 3] },
    shield: {},
    gear: {},
  },
  derive,
  damageWith: ({ weapons }, weapon) => weapons.find(({ id }) => id === weapon)?.damage,
  budgets: (character) => [
    { id: "traits", spent: pointsIn(character, TRAITS), suggested: SUGGESTED_TRAIT_POINTS, price: 3 },
  ],
};
