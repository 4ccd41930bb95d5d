import { say, who, type Phrase, type Slot } from "../text/phrase.ts";
import { allowedDice, ratedDice, traitOf, type Approach } from "./approach.ts";
import type { Exchange, PoolFighter, PoolSettings, PoolStats } from "./game.ts";
import type { Talent, Trait } from "./traits.ts";

export const ratingName = (id: Trait | Talent): Phrase => say(`pool.rating.${id}`);
export const diceCount = (count: Slot): Phrase => say("pool.count.dice", { count });
export const stepCount = (count: Slot): Phrase => say("pool.count.steps", { count });
export const rated = (name: Slot, rating: number): Phrase => say("pool.rated", { name, rating });

/** "Power + Swordplay". */
export function approachName(talent: Talent, skillName: string | null | undefined): Phrase {
  return skillName ? say("pool.plus", { talent: ratingName(talent), skill: skillName }) : ratingName(talent);
}

/** Says which limit sets the number of dice. `pool` is what is left, in a contest. */
export function limitNote(stats: PoolStats, approach: Approach, settings: PoolSettings, pool = Infinity): Phrase {
  const { talent, skill } = approach;
  const ratedTalent = rated(ratingName(talent), stats.ratings[talent]);
  const sum = skill ? say("pool.plus", { talent: ratedTalent, skill: rated(skill.name, skill.rating) }) : ratedTalent;
  const allowed = allowedDice(stats, approach, settings);
  const total = ratedDice(stats, approach);
  if (pool < allowed) return say("pool.limit.pool", { sum, allowed, dice: diceCount(pool) });
  if (allowed === total) return say("pool.limit.ratings", { sum, dice: diceCount(total) });
  return say("pool.limit.trait", { sum, total, trait: ratingName(traitOf(approach)), dice: diceCount(allowed) });
}

/** What a defender is told: how many dice are coming, even from someone unseen, and nothing of their faces. */
export function challengeOf({ purpose, action }: Exchange, actor: PoolFighter, defender: PoolFighter): Phrase {
  const dice = diceCount(action.roll.faces.length);
  return say(`pool.challenge.${purpose}`, { name: who(actor), target: who(defender), dice });
}
