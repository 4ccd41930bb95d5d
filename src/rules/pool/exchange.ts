import type { Rolled } from "../dice/dice.ts";
import type { MoveContext } from "../engine/events.ts";
import { fold } from "../engine/form.ts";
import { openPrompt } from "../engine/prompts.ts";
import { isInReach } from "../movement/reach.ts";
import { poolDice, usualStyle, woundOf, type RollKind } from "./approach.ts";
import type { Approach, PoolFight, PoolFighter, Weapon } from "./game.ts";
import { rangeOf } from "./movement.ts";
import { markActed } from "./pools.ts";
import { namedApproach, type Stake } from "./questions.ts";
import { sportingApproach } from "./sport.ts";
import type { Commitment, Exchange, Purpose } from "./state.ts";
import { resistApproach } from "./uses.ts";

/** What a defender knows of an action before its dice are shown. */
export type Threat = Pick<Exchange, "purpose" | "use"> & { commitment: Pick<Commitment, "talent" | "skillName"> };

export const isCombat = (purpose: Purpose): boolean => purpose !== "opposed" && purpose !== "advance";
export const defenceKind = (purpose: Purpose): RollKind => (isCombat(purpose) ? "defence" : "other");

/** No modifier takes a score below 0. */
export const scoreOf = (roll: Rolled): number => Math.max(roll.total, 0);

/** A defender who wins cannot strike back at a shot, at a use, or at someone beyond their own reach. */
export function mayOnlyRestore(fight: PoolFight, me: PoolFighter, actor: PoolFighter, against: Purpose): boolean {
  if (!isCombat(against)) return false;
  if (against === "ranged" || against === "use" || fight.settings.poolDefenderOnlyRestores) return true;
  return !isInReach(fight, me, actor, rangeOf(me.stats.wieldedClose[0]));
}

/** Takes the dice from the pool and rolls them. */
export function commit(me: PoolFighter, stake: Stake, context: MoveContext, weapon?: Weapon): Commitment {
  const { approach, count, dice } = stake;
  me.state.pool -= count;
  if (count) me.state.named = null;
  return {
    roll: context.roll(me, dice),
    talent: approach.talent,
    skillName: approach.skill?.name ?? null,
    item: weapon?.id ?? null,
    wound: woundOf(me.stats, approach, weapon),
  };
}

/** What a defender most likely rolls: what the GM named, their best style in a fight, or else like for like. */
export function usualDefence(fight: PoolFight, me: PoolFighter, { purpose, commitment, use }: Threat): Approach {
  const named = namedApproach(me);
  if (named) return named;
  if (use) return resistApproach(fight, me, use.resist);
  if (isCombat(purpose)) return usualStyle(me.stats, fight.settings, "defence");
  const { sport } = fight.play;
  if (sport && purpose === "advance") return sportingApproach(fight, sport, me);
  const { talent, skillName } = commitment;
  return { talent, skill: me.stats.skills.find(({ name }) => skillName && fold(name) === fold(skillName)) };
}

/** An unaware target rolls no defence against an attack. */
export function canDefend({ state }: PoolFighter, purpose: Purpose): boolean {
  return state.pool > 0 && !(state.unaware && isCombat(purpose) && purpose !== "escape");
}

const NO_DICE = poolDice(0);

function noDefence(defender: PoolFighter, { talent }: Commitment, context: MoveContext): Commitment {
  return { roll: context.roll(defender, NO_DICE), talent, skillName: null, item: null, wound: 1 };
}

/** Asks every defender who has a choice, all at once. */
export function openExchange(
  fight: PoolFight,
  me: PoolFighter,
  exchange: Exchange,
  defenders: readonly PoolFighter[],
  context: MoveContext,
): void {
  const { purpose, commitment } = exchange;
  markActed(fight, me);
  const reactions = defenders.map((defender) => ({
    on: defender.id,
    answer: canDefend(defender, purpose) ? null : noDefence(defender, commitment, context),
  }));
  openPrompt(fight, me, exchange, reactions);
}
