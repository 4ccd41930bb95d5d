import type { PoolFight, PoolFighter } from "./game.ts";

/** The dice that a round gives. */
export function freshPool({ play: { poolTalent } }: PoolFight, { stats }: PoolFighter): number {
  return poolTalent ? Math.max(stats.ratings[poolTalent] + stats.bonuses.initiative, 1) : stats.derived.initiative;
}

/** Their pool; before the start, the one that they will begin with. */
export function poolOf(fight: PoolFight, fighter: PoolFighter): number {
  return fighter.state.pool || (fight.round ? 0 : freshPool(fight, fighter));
}

export function keptDice({ state, stats }: PoolFighter): number {
  return Math.min(state.pool, stats.derived.carry);
}

export function leaveRound(me: PoolFighter): void {
  me.state.carried = keptDice(me);
  me.state.pool = 0;
}

export function hasPassed({ play }: PoolFight, { state }: PoolFighter): boolean {
  return state.passedAt === play.actions;
}

/** Uses up the turn, and ends everyone's pass. */
export function markActed({ play }: PoolFight, me: PoolFighter): void {
  me.state.actedAt = ++play.actions;
  play.turnTaken = true;
}
