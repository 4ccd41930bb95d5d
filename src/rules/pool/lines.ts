import type { Rolled } from "../dice/dice.ts";
import { LIMITS } from "../limits.ts";
import { detail, fromRoll, say, who, type Phrase, type Slot } from "../text/phrase.ts";
import { allowedDice, ratedDice, traitOf } from "./approach.ts";
import type { Approach, PoolFighter, PoolSettings, PoolStats } from "./game.ts";
import type { Commitment, Exchange } from "./state.ts";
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
  if (allowed === LIMITS.dice) return say("pool.limit.most", { sum, total, dice: diceCount(allowed) });
  return say("pool.limit.trait", { sum, total, trait: ratingName(traitOf(approach)), dice: diceCount(allowed) });
}

/** What defenders are told: how many dice are coming, even from someone unseen, and nothing of their faces. */
export function challengeOf(
  { purpose, commitment, use }: Exchange,
  actor: PoolFighter,
  defenders: PoolFighter[],
): Phrase {
  const dice = diceCount(commitment.roll.faces.length);
  const slots = { name: who(actor), target: defenders.map(who), dice, ...(use && { item: detail(actor, use.name) }) };
  return say(`pool.challenge.${purpose}`, slots);
}

export function whyAgainstNumber(roll: Rolled, score: number, targetNumber: number): Phrase {
  const slots = { score, need: detail({ id: roll.by }, targetNumber) };
  const result = say(score >= targetNumber ? "pool.why.met" : "pool.why.missed", slots);
  return say("pool.why.unopposed", { result: fromRoll(roll, result) });
}

export function shownRoll({ roll, talent, skillName }: Commitment): { label: Phrase; roll: Rolled } {
  const approach = detail({ id: roll.by }, approachName(talent, skillName));
  return { label: say("pool.rollLabel", { approach }), roll };
}
