import type { Dice } from "../dice/dice.ts";
import { LIMITS } from "../limits.ts";
import type { Abilities, Approach, PoolSettings, PoolStats, Skill, Stance, Weapon } from "./game.ts";
import { TALENTS_OF, TRAIT_OF, type Talent, type Trait } from "./traits.ts";

export const DIE_FACES = 10;

type Caps = Pick<PoolSettings, "poolTraitCaps">;

export function poolDice(count: number, bonus = 0): Dice {
  return { kind: "sum", count, faces: DIE_FACES, bonus: count ? bonus : 0 };
}

/** The trait that caps the dice: the skill's, or without one the talent's. */
export function traitOf({ talent, skill }: Approach): Trait {
  return skill ? skill.trait : TRAIT_OF[talent];
}

export function ratedDice({ ratings }: Abilities, { talent, skill }: Approach): number {
  return ratings[talent] + (skill?.rating ?? 0);
}

/** The most dice that a roll may take, whatever is left in the pool. */
export function allowedDice(stats: Abilities, approach: Approach, { poolTraitCaps }: Caps): number {
  return Math.min(ratedDice(stats, approach), poolTraitCaps ? stats.ratings[traitOf(approach)] : LIMITS.dice);
}

/** The kinds of roll that have a bonus of their own. */
export type RollKind = "attack" | "defence" | "other";

/** What the sheet and its effects add to a score. */
export function bonusTo({ bonuses }: Abilities, kind: RollKind): number {
  return bonuses.rolls + (kind === "attack" ? bonuses.attack : kind === "defence" ? bonuses.defence : 0);
}

export function woundOf({ ratings, bonuses }: Abilities, approach: Approach, weapon: Weapon | undefined): number {
  const force = Math.ceil(ratings[TALENTS_OF[traitOf(approach)].effective] / 2);
  return Math.max(force + (weapon?.damage ?? 0) + (approach.skill?.damage ?? 0) + bonuses.wound, 1);
}

/** A style rolls its trait's Effective or Defence talent. Without one, the body's traits serve. */
export function withStyle({ ratings }: Abilities, stance: Stance, skill: Skill | undefined): Approach {
  const role = stance === "defence" ? "defence" : "effective";
  if (skill) return { talent: TALENTS_OF[skill.trait][role], skill };
  const strong = TALENTS_OF.stature[role];
  const deft = TALENTS_OF.dexterity[role];
  return { talent: stance === "ranged" || ratings[deft] > ratings[strong] ? deft : strong, skill };
}

/** The approach with the most dice. Of equals it takes a skill, and then the one that wounds most. */
function bestOf(stats: Abilities, caps: Caps, unskilled: Approach, skilled: Approach[]): Approach {
  let best = unskilled;
  for (const approach of skilled) {
    const gain = allowedDice(stats, approach, caps) - allowedDice(stats, best, caps);
    const winsTie = !best.skill || woundOf(stats, approach, undefined) > woundOf(stats, best, undefined);
    if (gain > 0 || (gain === 0 && winsTie)) best = approach;
  }
  return best;
}

const SHOOTING_NAME = /marksman|archer|shoot|bow/i;

/** The styles that are most likely meant for a stance. One that is not marked as ranged may still be named so. */
function stylesFor({ styles }: Abilities, stance: Stance): Skill[] {
  const marked = styles.filter(({ ranged }) => ranged);
  const shooting = marked.length ? marked : styles.filter(({ name }) => SHOOTING_NAME.test(name));
  const likeliestFirst =
    stance === "ranged"
      ? [shooting, styles.filter(({ trait }) => trait === "dexterity")]
      : [styles.filter((style) => stance === "defence" || !shooting.includes(style))];
  return likeliestFirst.find((likely) => likely.length) ?? styles;
}

export function bestStyles(stats: Abilities, caps: Caps): Record<Stance, Approach> {
  const best = (stance: Stance): Approach => {
    const skilled = stylesFor(stats, stance).map((style) => withStyle(stats, stance, style));
    return bestOf(stats, caps, withStyle(stats, stance, undefined), skilled);
  };
  return { melee: best("melee"), ranged: best("ranged"), defence: best("defence") };
}

export function usualStyle({ usual }: PoolStats, { poolTraitCaps }: Caps, stance: Stance): Approach {
  return (poolTraitCaps ? usual.capped : usual.uncapped)[stance];
}

/** The talent, with the best of the `skills` that share its trait. */
export function bestSkill(stats: Abilities, caps: Caps, talent: Talent, skills: Skill[]): Approach {
  const skilled = skills.filter((skill) => skill.trait === TRAIT_OF[talent]).map((skill) => ({ talent, skill }));
  return bestOf(stats, caps, { talent, skill: undefined }, skilled);
}
