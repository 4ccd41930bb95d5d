import { pointsIn, type Character, type SheetRules } from "../character.ts";
import { ABILITIES, ABILITIES_OF, TYPES, type Ability, type AbilityType } from "./abilities.ts";
import type { PinStats, Weapon } from "./game.ts";

const ORDINARY = 2;
const TRACK_PER_ENDURANCE = 3;
const SUGGESTED_POINTS = 15;

function weaponsOf({ items }: Character): Weapon[] {
  return items
    .filter((item) => item.type === "weapon")
    .map(({ id, name, trait, damage, equipped }): Weapon => {
      return { id, name, type: trait === "mental" ? "mental" : "physical", damage, equipped };
    })
    .sort((a, b) => b.damage - a.damage);
}

function derive(character: Character): PinStats {
  const rated = ABILITIES.map((ability) => [ability, character.ratings[ability] ?? ORDINARY]);
  const abilities = Object.fromEntries(rated) as Record<Ability, number>;
  const bonus = (id: string): number => character.bonuses[id] ?? 0;
  const track = (type: AbilityType): number =>
    Math.max(1, TRACK_PER_ENDURANCE * abilities[`${type}Endurance`] + bonus(type));
  const initiative = (type: AbilityType): number => abilities[`${type}Agility`] + bonus(`${type}Initiative`);
  return {
    abilities,
    weapons: weaponsOf(character),
    derived: {
      physical: track("physical"),
      mental: track("mental"),
      physicalInitiative: initiative("physical"),
      mentalInitiative: initiative("mental"),
    },
  };
}

export const sheet: SheetRules<PinStats> = {
  groups: TYPES.map((id) => ({ id, ratings: ABILITIES_OF[id] })),
  initialRating: ORDINARY,
  derived: [...TYPES, "physicalInitiative", "mentalInitiative"],
  prominent: ["physicalInitiative", "mentalInitiative"],
  rollBonuses: [],
  conditions: { poisoned: {}, stunned: {}, prone: {}, blinded: {}, hasted: {}, shielded: {} },
  uses: { cost: 1, rolls: [], resists: [] },
  tracks: TYPES.map((id) => ({ id, icon: id === "physical" ? "heart" : "brain", vital: true, refills: false })),
  items: { weapon: { traits: TYPES, damage: [0, 2] } },
  derive,
  budgets: (character) => [
    { id: "abilities", spent: pointsIn(character, ABILITIES), suggested: SUGGESTED_POINTS, price: 3 },
  ],
};

export function bestWeapon({ weapons }: PinStats, type: AbilityType): Weapon | undefined {
  return weapons.find((weapon) => weapon.equipped && weapon.type === type);
}

/** The better of a Type's Strength and Agility: the two that can do harm. */
export function bestAttackOf({ abilities }: PinStats, type: AbilityType): Ability {
  const [strength, agility] = ABILITIES_OF[type];
  return abilities[agility] > abilities[strength] ? agility : strength;
}

/** A point of weapon is worth less than a point of ability, which also wins the contest. */
export function bestAttack(stats: PinStats): Ability {
  const worth = (type: AbilityType): number =>
    stats.abilities[bestAttackOf(stats, type)] + (bestWeapon(stats, type)?.damage ?? 0) / 2;
  return bestAttackOf(stats, worth("mental") > worth("physical") ? "mental" : "physical");
}
