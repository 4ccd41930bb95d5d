import type { MoveContext } from "../engine/events.ts";
import { standing } from "../engine/fight.ts";
import { endTurn, nextRound, startTurn } from "../engine/time.ts";
import { forgetGoneTeams } from "../progress/progress.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { DIE_FACES } from "./approach.ts";
import type { PoolFight, PoolFighter } from "./game.ts";
import { dropBrokenLocks } from "./locks.ts";
import { freshPool, hasPassed, poolOf } from "./pools.ts";

export function begin(fight: PoolFight, context: MoveContext): void {
  const sharing = new Map<number, number>();
  for (const { stats } of fight.fighters) {
    sharing.set(stats.derived.initiative, (sharing.get(stats.derived.initiative) ?? 0) + 1);
  }
  for (const fighter of fight.fighters) {
    fighter.state.pool ||= freshPool(fight, fighter);
    // Only equal Initiatives can come to a roll-off. It is two dice, read as tens and units.
    if (sharing.get(fighter.stats.derived.initiative) === 1) continue;
    fighter.state.rollOff = context.die(DIE_FACES) * DIE_FACES + context.die(DIE_FACES);
  }
}

/** Someone who is out keeps their pool and their locks, in case they come back. */
export function reconcile(fight: PoolFight): void {
  const { play } = fight;
  if (!standing(fight, play.turn)) play.turn = null;
  if (play.sport) forgetGoneTeams(fight, play.sport);
  if (fight.prompts.length) {
    fight.prompts = fight.prompts.filter(({ action }) => action.kind !== "award" || standing(fight, action.loser));
  }
}

/** Negative where `a` goes before `b`, of two with equal pools. */
function breakTie(a: PoolFighter, b: PoolFighter): number {
  return (
    a.state.actedAt - b.state.actedAt ||
    b.stats.derived.initiative - a.stats.derived.initiative ||
    b.state.rollOff - a.state.rollOff
  );
}

export function order(fight: PoolFight): PoolFighter[] {
  return fight.fighters.toSorted(
    (a, b) => Number(a.out) - Number(b.out) || poolOf(fight, b) - poolOf(fight, a) || breakTie(a, b),
  );
}

/** The largest pool that has not passed. */
function nextToAct(fight: PoolFight): PoolFighter | undefined {
  let next: PoolFighter | undefined;
  let largest = 1;
  for (const fighter of fight.fighters) {
    const { pool } = fighter.state;
    if (pool < largest || fighter.out || hasPassed(fight, fighter)) continue;
    if (next && pool === largest && breakTie(fighter, next) >= 0) continue;
    next = fighter;
    largest = pool;
  }
  return next;
}

function offerFromTheTop(fight: PoolFight): PoolFighter | undefined {
  for (const { state } of fight.fighters) state.passedAt = null;
  return nextToAct(fight);
}

function startNextRound(fight: PoolFight, context: MoveContext): PoolFighter | undefined {
  if (fight.fighters.every(({ out }) => out)) return undefined;
  nextRound(fight, context);
  for (const fighter of fight.fighters) {
    const { state } = fighter;
    state.pool = freshPool(fight, fighter) + state.carried;
    state.carried = 0;
    if (state.lockedWith.length) dropBrokenLocks(fight, fighter);
  }
  return nextToAct(fight);
}

export function current(fight: PoolFight): PoolFighter | undefined {
  return standing(fight, fight.play.turn);
}

export function awaited(fight: PoolFight): PoolFighter[] {
  const fighter = current(fight);
  return fighter ? [fighter] : [];
}

export function isFleeing({ play, map }: PoolFight, me: PoolFighter): boolean {
  return play.fleeing && play.turn === me.id && map !== undefined;
}

/** Each action is a turn of its own, so the same fighter may have several in a row. */
export function advance(fight: PoolFight, context: MoveContext): void {
  const { play } = fight;
  const last = current(fight);
  if (last && isFleeing(fight, last)) return;
  let next = nextToAct(fight) ?? offerFromTheTop(fight);
  if (last && !play.turnTaken && next === last) return startTurn(last, context);
  if (last) endTurn(last, context);
  next ??= startNextRound(fight, context);
  play.turn = next?.id ?? null;
  play.turnTaken = play.fleeing = false;
  play.walked = 0;
  if (next) startTurn(next, context);
}

export function whileActionOpen({ prompts }: PoolFight): Phrase | undefined {
  return prompts.length ? say("pool.refusal.actionOpen") : undefined;
}

export function whyNotFreeToAct(fight: PoolFight, me: PoolFighter): Phrase | undefined {
  if (isFleeing(fight, me)) return whileActionOpen(fight) ?? say("pool.refusal.fleeing", { name: who(me) });
  if (fight.play.turn === me.id) return whileActionOpen(fight);
  return say(me.state.pool ? "pool.refusal.notYourTurn" : "pool.refusal.calledOut", { name: who(me) });
}
