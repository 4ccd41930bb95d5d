import { pointsIn, RATING_RANGE, type Budget, type Character, type Gear, type SheetRules } from "../character.ts";
import { clamp } from "../text/whole-number.ts";
import type { PoolStats, Skill, Weapon } from "./game.ts";
import { INITIATIVE_TALENTS, isTrait, TALENTS, talentsOf, TRAITS } from "./traits.ts";

const SKILL_RANGE = [0, 5] as const;
const DAMAGE_RANGE = [0, 2] as const;
const INITIAL_RATING = 2;

function cappedRatings(character: Character): PoolStats["ratings"] {
  const rated = (id: string): number => clamp(character.ratings[id] ?? INITIAL_RATING, ...RATING_RANGE);
  const entries = TRAITS.flatMap((trait) =>
    [trait, ...talentsOf(trait)].map((id) => [id, Math.min(rated(id), rated(trait))]),
  );
  return Object.fromEntries(entries);
}

function skillFrom({ id, name, trait, rating, style }: Gear): Skill {
  return { id, name, trait: isTrait(trait) ? trait : TRAITS[0], rating: clamp(rating, ...SKILL_RANGE), style };
}

function weaponFrom({ id, name, damage, ranged, equipped }: Gear): Weapon {
  return { id, name, damage: clamp(damage, ...DAMAGE_RANGE), ranged, equipped };
}

function skillsOf(character: Character): Skill[] {
  return character.items.filter((item) => item.type === "skill").map(skillFrom);
}

function derive(character: Character): PoolStats {
  const ratings = cappedRatings(character);
  const withBonus = (id: string, base: number, least: number): number =>
    Math.max(base + (character.bonuses[id] ?? 0), least);
  const quickness = INITIATIVE_TALENTS.map((talent) => ratings[talent]);
  const initiative = quickness.reduce((sum, rating) => sum + rating);
  const skills = skillsOf(character);
  const weapons = character.items.filter((item) => item.type === "weapon").map(weaponFrom);
  return {
    derived: {
      // A round in which nobody had a die would end as soon as it began.
      initiative: withBonus("initiative", initiative, 1),
      carry: withBonus("carry", Math.min(...quickness), 0),
      health: withBonus("health", ratings.stamina + ratings.will, 1),
      dodge: withBonus("dodge", ratings.suppleness + ratings.focus, 0),
    },
    ratings,
    skills,
    styles: skills.filter((skill) => skill.style),
    weapons: weapons.sort((a, b) => b.damage - a.damage),
  };
}

function budgets(character: Character): Budget[] {
  return [
    { id: "traits", spent: pointsIn(character, TRAITS), suggested: 12, price: 3 },
    { id: "talents", spent: pointsIn(character, TALENTS), suggested: 24, price: 3 },
    { id: "skills", spent: skillsOf(character).reduce((sum, skill) => sum + skill.rating, 0), suggested: 10, price: 3 },
  ];
}

export const sheet: SheetRules<PoolStats> = {
  groups: TRAITS.map((trait) => ({ id: trait, cap: trait, ratings: talentsOf(trait) })),
  initialRating: INITIAL_RATING,
  derived: ["initiative", "carry", "health", "dodge"],
  prominent: ["initiative"],
  rollBonuses: [],
  conditions: { poisoned: {}, stunned: {}, prone: {}, blinded: {}, hasted: {}, shielded: {} },
  uses: { cost: 1, rolls: [], resists: [] },
  tracks: [
    { id: "health", icon: "heart", vital: true, refills: false },
    { id: "dodge", icon: "wind", vital: false, refills: true },
  ],
  items: {
    skill: { traits: TRAITS, rating: SKILL_RANGE, style: true },
    weapon: { damage: DAMAGE_RANGE, ranged: true },
    gear: {},
  },
  derive,
  budgets,
};
