import { fighterAt, standing } from "../engine/fight.ts";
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
