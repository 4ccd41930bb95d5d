import type { Dice } from "../dice/dice.ts";
import type { PoolSettings, PoolStats, Skill, Weapon } from "./game.ts";
import { TALENTS_OF, TRAIT_OF, type Talent, type Trait } from "./traits.ts";

/** The talent and the skill that a roll is made with. */
export interface Approach {
  talent: Talent;
  skill: Skill | undefined;
}

export const DIE_FACES = 10;

export function poolDice(count: number, modifier = 0): Dice {
  return { kind: "sum", count, faces: DIE_FACES, bonus: count ? modifier : 0 };
}

/** The trait that caps the dice: the skill's, or without one the talent's. */
export function traitOf({ talent, skill }: Approach): Trait {
  return skill ? skill.trait : TRAIT_OF[talent];
}

export function ratedDice(stats: PoolStats, { talent, skill }: Approach): number {
  return stats.ratings[talent] + (skill?.rating ?? 0);
}

/** The most dice that a roll may take, whatever is left in the pool. */
export function allowedDice(stats: PoolStats, approach: Approach, settings: PoolSettings): number {
  const rated = ratedDice(stats, approach);
  return settings.poolTraitCaps ? Math.min(rated, stats.ratings[traitOf(approach)]) : rated;
}

export function woundOf(stats: PoolStats, approach: Approach, weapon: Weapon | undefined): number {
  return (weapon?.damage ?? 0) + Math.ceil(stats.ratings[TALENTS_OF[traitOf(approach)].effective] / 2);
}

/** A ranged weapon counts as unarmed in defence. */
export function meleeWeapon(stats: PoolStats): Weapon | undefined {
  return stats.weapons.find((weapon) => weapon.equipped && !weapon.ranged);
}

/** What a combat style is rolled for. */
export type Stance = "melee" | "ranged" | "defence";

/** A style rolls its trait's Effective or Defence talent. Without one, the body's traits serve. */
export function withStyle(stats: PoolStats, stance: Stance, skill: Skill | undefined): Approach {
  const role = stance === "defence" ? "defence" : "effective";
  if (skill) return { talent: TALENTS_OF[skill.trait][role], skill };
  const strong = TALENTS_OF.stature[role];
  const deft = TALENTS_OF.dexterity[role];
  return { talent: stance === "ranged" || stats.ratings[deft] > stats.ratings[strong] ? deft : strong, skill };
}

/** The approach with the most dice. Of equals it takes a skill, and then the one that wounds most. */
function bestOf(stats: PoolStats, settings: PoolSettings, unskilled: Approach, skilled: Approach[]): Approach {
  let best = unskilled;
  for (const approach of skilled) {
    const gain = allowedDice(stats, approach, settings) - allowedDice(stats, best, settings);
    const winsTie = !best.skill || woundOf(stats, approach, undefined) > woundOf(stats, best, undefined);
    if (gain > 0 || (gain === 0 && winsTie)) best = approach;
  }
  return best;
}

export function bestStyle(stats: PoolStats, settings: PoolSettings, stance: Stance): Approach {
  // Nothing ties a style to a weapon, but a shot is most likely meant to take a Dexterity style.
  const aimed = stance === "ranged" ? stats.styles.filter((style) => style.trait === "dexterity") : [];
  const skilled = (aimed.length ? aimed : stats.styles).map((style) => withStyle(stats, stance, style));
  return bestOf(stats, settings, withStyle(stats, stance, undefined), skilled);
}

/** The talent, with the best of the `skills` that share its trait. */
export function bestSkill(stats: PoolStats, settings: PoolSettings, talent: Talent, skills: Skill[]): Approach {
  const skilled = skills.filter((skill) => skill.trait === TRAIT_OF[talent]).map((skill) => ({ talent, skill }));
  return bestOf(stats, settings, { talent, skill: undefined }, skilled);
}
