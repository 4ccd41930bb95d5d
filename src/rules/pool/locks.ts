import { standing } from "../engine/fight.ts";
import { isInReach } from "../movement/reach.ts";
import type { PoolFight, PoolFighter } from "./game.ts";

/** On a map, only neighbours can be locked. */
export function areClose(fight: PoolFight, a: PoolFighter, b: PoolFighter): boolean {
  return isInReach(fight, a, b, 1) || isInReach(fight, b, a, 1);
}

/** A lock does not hold once the other is out or has been dragged away. It is kept until the round ends, in case they return. */
function holder(fight: PoolFight, me: PoolFighter, id: string): PoolFighter | undefined {
  const other = standing(fight, id);
  return other && areClose(fight, me, other) ? other : undefined;
}

export function lockedWith(fight: PoolFight, me: PoolFighter): PoolFighter[] {
  const others: PoolFighter[] = [];
  for (const id of me.state.lockedWith) {
    const other = holder(fight, me, id);
    if (other) others.push(other);
  }
  return others;
}

export function isLocked(fight: PoolFight, me: PoolFighter): boolean {
  for (const id of me.state.lockedWith) if (holder(fight, me, id)) return true;
  return false;
}

export function lock(a: PoolFighter, b: PoolFighter): void {
  if (!a.state.lockedWith.includes(b.id)) a.state.lockedWith.push(b.id);
  if (!b.state.lockedWith.includes(a.id)) b.state.lockedWith.push(a.id);
}

export function unlock(fight: PoolFight, me: PoolFighter): void {
  for (const id of me.state.lockedWith) {
    const state = fight.byId.get(id)?.state;
    if (state) state.lockedWith = state.lockedWith.filter((other) => other !== me.id);
  }
  me.state.lockedWith = [];
}

export function dropBrokenLocks(fight: PoolFight, me: PoolFighter): void {
  me.state.lockedWith = me.out ? [] : me.state.lockedWith.filter((id) => holder(fight, me, id));
}
