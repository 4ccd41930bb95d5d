import { pointsIn, type Budget, type Character, type Gear, type SheetRules } from "../character.ts";
import { isUsable } from "../uses/items.ts";
import { bestStyles } from "./approach.ts";
import type { Abilities, PoolStats, Skill, Weapon } from "./game.ts";
import { INITIATIVE_TALENTS, isTrait, TALENTS, talentsOf, TRAITS, type Talent } from "./traits.ts";

const INITIAL_RATING = 2;
const BASE_MOVE = 3;

/** How far effects move a talent's cap, so that a ring of Power counts even for someone whose Power is at its trait. */
function liftOf({ effects }: Character, talent: Talent): number {
  const changes = effects.flatMap((effect) => effect.changes).filter(({ of, id }) => of === "ratings" && id === talent);
  return Math.round(changes.reduce((lift, { mode, value }) => lift + (mode === "add" ? value : Infinity), 0));
}

function ratingsOf(character: Character): Abilities["ratings"] {
  const rated = (id: string): number => character.ratings[id] ?? INITIAL_RATING;
  const entries = TRAITS.flatMap((trait) => [
    [trait, rated(trait)],
    ...talentsOf(trait).map((id) => [id, Math.max(Math.min(rated(id), rated(trait) + liftOf(character, id)), 1)]),
  ]);
  return Object.fromEntries(entries);
}

function skillFrom({ id, name, trait, rating, style, ranged, damage }: Gear): Skill {
  return { id, name, trait: isTrait(trait) ? trait : TRAITS[0], rating, style, ranged, damage: style ? damage : 0 };
}

function weaponFrom({ id, name, damage, ranged, range, equipped }: Gear): Weapon {
  return { id, name, damage, ranged, range, equipped };
}

function skillsOf(character: Character): Skill[] {
  return character.items.filter((item) => item.type === "skill").map(skillFrom);
}

function abilitiesOf(character: Character): Abilities {
  const { initiative = 0, rolls = 0, attack = 0, defence = 0, wound = 0 } = character.bonuses;
  const skills = skillsOf(character);
  return {
    ratings: ratingsOf(character),
    bonuses: { initiative, rolls, attack, defence, wound },
    skills,
    styles: skills.filter((skill) => skill.style),
  };
}

function derive(character: Character): PoolStats {
  const abilities = abilitiesOf(character);
  const { ratings, bonuses, skills, styles } = abilities;
  const withBonus = (id: string, base: number, least: number): number =>
    Math.max(base + (character.bonuses[id] ?? 0), least);
  const quickness = INITIATIVE_TALENTS.map((talent) => ratings[talent]);
  const initiative = quickness.reduce((sum, rating) => sum + rating);
  const weapons = character.items.filter((item) => item.type === "weapon").map(weaponFrom);
  const wielded = weapons.sort((a, b) => b.damage - a.damage).filter(({ equipped }) => equipped);
  return {
    derived: {
      // A round in which nobody had a die would end as soon as it began.
      initiative: withBonus("initiative", initiative, 1),
      carry: withBonus("carry", Math.min(...quickness), 0),
      health: withBonus("health", ratings.stamina + ratings.will, 1),
      dodge: withBonus("dodge", ratings.suppleness + ratings.focus, 0),
      move: withBonus("move", BASE_MOVE + ratings.agility, 0),
    },
    ratings,
    bonuses,
    skills,
    styles,
    weapons,
    wielded,
    wieldedClose: wielded.filter(({ ranged }) => !ranged),
    hasUses: character.items.some(isUsable),
    usual: {
      capped: bestStyles(abilities, { poolTraitCaps: true }),
      uncapped: bestStyles(abilities, { poolTraitCaps: false }),
    },
  };
}

function budgets(character: Character): Budget[] {
  return [
    { id: "traits", spent: pointsIn(character, TRAITS), suggested: 12, price: 6 },
    { id: "talents", spent: pointsIn(character, TALENTS), suggested: 24, price: 3 },
    { id: "skills", spent: skillsOf(character).reduce((sum, skill) => sum + skill.rating, 0), suggested: 10, price: 2 },
  ];
}

export const sheet: SheetRules<PoolStats> = {
  groups: TRAITS.map((trait) => ({ id: trait, cap: trait, ratings: talentsOf(trait) })),
  initialRating: INITIAL_RATING,
  derived: ["initiative", "carry", "health", "dodge", "move"],
  prominent: ["initiative"],
  rollBonuses: ["rolls", "attack", "defence", "wound"],
  conditions: {
    poisoned: { rolls: -1 },
    stunned: { attack: -5, initiative: -3 },
    prone: { defence: -3, move: -3 },
    blinded: { attack: -5, defence: -3 },
    hasted: { initiative: 3, move: 2 },
    shielded: { defence: 5 },
  },
  uses: { cost: 1, rolls: ["blow", "shot", ...TALENTS], resists: ["defence", ...TALENTS] },
  tracks: [
    { id: "health", icon: "heart", vital: true, refills: false },
    { id: "dodge", icon: "wind", vital: false, refills: true },
  ],
  items: {
    skill: { traits: TRAITS, rating: [0, 5], style: true, damage: [0, 2], ranged: true },
    weapon: { damage: [0, 2], ranged: true },
    gear: {},
  },
  derive,
  budgets,
};
