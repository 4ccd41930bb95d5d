import type { KeepFight, KeepFighter } from "./game.ts";

export function isMidTurn({ round }: KeepFight, { state }: KeepFighter): boolean {
  return state.midTurn && state.lastTurn === round;
}

/** The action points of the turn in hand or, between turns, of the coming one. */
export function unspent({ stats, state }: KeepFighter): number {
  return Math.max(0, stats.derived.actionPoints - state.spent);
}

export function pointsOf(fight: KeepFight, me: KeepFighter): number {
  return isMidTurn(fight, me) ? unspent(me) : 0;
}

/** Whether movement that `me` has paid for would still take them a cell. */
export function hasMovementLeft({ map }: KeepFight, { movement }: KeepFighter): boolean {
  return map !== undefined && map.allowance(movement) >= 1;
}

/** Whether anything is left of a turn that `me` has started. */
export function hasTurnLeft(fight: KeepFight, me: KeepFighter): boolean {
  return isMidTurn(fight, me) && (me.state.spent < me.stats.derived.actionPoints || hasMovementLeft(fight, me));
}

/** How far `me` could walk, and still have `cost` points. */
export function movementBefore(fight: KeepFight, me: KeepFighter, cost: number): number {
  return me.movement + Math.max(0, pointsOf(fight, me) - cost) * me.stats.derived.move;
}

export function giveUpTurn(me: KeepFighter): void {
  me.state.spent = Math.max(me.state.spent, me.stats.derived.actionPoints);
  me.movement = 0;
}
