import { pointsIn, type Character, type SheetRules } from "../character.ts";
import { ABILITIES, ABILITIES_OF, AGILITY_OF, TYPES, type Ability, type AbilityType } from "./abilities.ts";
import type { PinStats, Weapon } from "./game.ts";
import { USE_RULES } from "./uses.ts";

const ORDINARY = 2;
const TRACK_PER_ENDURANCE = 3;
const BASE_MOVE = 4;
const SUGGESTED_POINTS = 15;
const EXPERIENCE_PER_POINT = 3;

type Armed = Pick<PinStats, "abilities" | "weapons">;

export function bestWeapon({ weapons }: Armed, type: AbilityType): Weapon | undefined {
  for (const weapon of weapons) if (weapon.equipped && weapon.type === type) return weapon;
  return undefined;
}

/** The better of a Type's Strength and Agility: the two that can do harm. */
export function bestAttackOf({ abilities }: Armed, type: AbilityType): Ability {
  const [strength, agility] = ABILITIES_OF[type];
  return abilities[agility] > abilities[strength] ? agility : strength;
}

/** A point of weapon is worth less than a point of ability, which also wins the contest. */
function bestAttack(armed: Armed): Ability {
  const worth = (type: AbilityType): number =>
    armed.abilities[bestAttackOf(armed, type)] + (bestWeapon(armed, type)?.damage ?? 0) / 2;
  return bestAttackOf(armed, worth("mental") > worth("physical") ? "mental" : "physical");
}

function weaponsOf({ items }: Character): Weapon[] {
  return items
    .filter((item) => item.type === "weapon")
    .map(({ id, name, trait, damage, range, equipped }): Weapon => {
      return { id, name, type: trait === "mental" ? "mental" : "physical", damage, range, equipped };
    })
    .sort((a, b) => b.damage - a.damage);
}

function derive(character: Character): PinStats {
  const rated = ABILITIES.map((ability) => [ability, character.ratings[ability] ?? ORDINARY]);
  const abilities = Object.fromEntries(rated) as Record<Ability, number>;
  const weapons = weaponsOf(character);
  const bonus = (id: string): number => character.bonuses[id] ?? 0;
  const track = (type: AbilityType): number =>
    Math.max(1, TRACK_PER_ENDURANCE * abilities[`${type}Endurance`] + bonus(type));
  const initiative = (type: AbilityType): number => abilities[AGILITY_OF[type]] + bonus(`${type}Initiative`);
  return {
    abilities,
    weapons,
    attack: bestAttack({ abilities, weapons }),
    bonuses: {
      actions: bonus("rolls") + bonus("actions"),
      responses: bonus("rolls") + bonus("responses"),
      harm: bonus("harm"),
    },
    derived: {
      physical: track("physical"),
      mental: track("mental"),
      physicalInitiative: initiative("physical"),
      mentalInitiative: initiative("mental"),
      move: Math.max(0, BASE_MOVE + abilities.physicalAgility + bonus("move")),
      counters: Math.max(0, 1 + bonus("counters")),
    },
  };
}

export const sheet: SheetRules<PinStats> = {
  groups: TYPES.map((id) => ({ id, ratings: ABILITIES_OF[id] })),
  initialRating: ORDINARY,
  derived: [...TYPES, "physicalInitiative", "mentalInitiative", "move", "counters"],
  prominent: ["physicalInitiative", "mentalInitiative"],
  rollBonuses: ["rolls", "actions", "responses", "harm"],
  conditions: {
    poisoned: { actions: -1 },
    stunned: { rolls: -1, physicalInitiative: -3, mentalInitiative: -3, counters: -1 },
    prone: { responses: -2, move: -3 },
    blinded: { actions: -2, responses: -1 },
    hasted: { physicalInitiative: 3, mentalInitiative: 3, move: 3, counters: 1 },
    shielded: { responses: 2 },
  },
  uses: USE_RULES,
  tracks: TYPES.map((id) => ({ id, icon: id === "physical" ? "heart" : "brain", vital: true, refills: false })),
  items: { weapon: { traits: TYPES, damage: [0, 2] } },
  derive,
  budgets: (character) => [
    {
      id: "abilities",
      spent: pointsIn(character, ABILITIES),
      suggested: SUGGESTED_POINTS,
      price: EXPERIENCE_PER_POINT,
    },
  ],
};
