import { fighterAt, standing } from "../engine/fight.ts";
import { isInReach } from "../movement/reach.ts";
import type { PoolFight, PoolFighter } from "./game.ts";

/** A lock with someone who is out holds nobody, but is kept until the round ends in case they come back. */
export function lockedWith(fight: PoolFight, me: PoolFighter): PoolFighter[] {
  const others: PoolFighter[] = [];
  for (const id of me.state.lockedWith) {
    const other = standing(fight, id);
    if (other) others.push(other);
  }
  return others;
}

export function isLocked(fight: PoolFight, me: PoolFighter): boolean {
  for (const id of me.state.lockedWith) if (standing(fight, id)) return true;
  return false;
}

/** On a map, only neighbours can be locked. */
export function areClose(fight: PoolFight, a: PoolFighter, b: PoolFighter): boolean {
  return isInReach(fight, a, b, 1) || isInReach(fight, b, a, 1);
}

/** Ends the locks of `me` with anyone who has been deleted, or whom the GM has dragged away. */
export function dropBrokenLocks(fight: PoolFight, me: PoolFighter): void {
  const holds = (id: string): boolean => {
    const other = fight.byId.get(id);
    return other !== undefined && areClose(fight, me, other);
  };
  if (!me.state.lockedWith.every(holds)) me.state.lockedWith = me.state.lockedWith.filter(holds);
}

export function lock(a: PoolFighter, b: PoolFighter): void {
  if (a.state.lockedWith.includes(b.id)) return;
  a.state.lockedWith.push(b.id);
  b.state.lockedWith.push(a.id);
}

export function unlock(fight: PoolFight, me: PoolFighter): void {
  for (const other of me.state.lockedWith) {
    const { state } = fighterAt(fight, other);
    state.lockedWith = state.lockedWith.filter((id) => id !== me.id);
  }
  me.state.lockedWith.length = 0;
}
