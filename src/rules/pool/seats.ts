import { standing } from "../engine/fight.ts";
import type { Approach } from "./approach.ts";
import type { PoolFight, PoolFighter, Seat } from "./game.ts";

/** A latecomer's seat: they get a pool next round. */
function emptySeat(): Seat {
  return {
    pool: 0,
    carried: 0,
    passed: false,
    recency: 0,
    rollOff: 0,
    lockedWith: [],
    unaware: false,
    lastTarget: null,
  };
}

/** For reading. Before the start, only those whom the GM has set up have a seat. */
export function seatOf(fight: PoolFight, { id }: { id: string }): Seat {
  return fight.play.seats[id] ?? emptySeat();
}

/** For writing, where the fighter may have no seat yet. */
export function takeSeat(fight: PoolFight, { id }: { id: string }): Seat {
  return (fight.play.seats[id] ??= emptySeat());
}

/** The dice that a round gives. */
export function freshPool({ play }: PoolFight, { stats }: PoolFighter): number {
  return play.poolTalent ? stats.ratings[play.poolTalent] : stats.derived.initiative;
}

/** Their pool; before the start, the one that they will begin with. */
export function poolOf(fight: PoolFight, fighter: PoolFighter): number {
  const { pool } = seatOf(fight, fighter);
  return fight.round || fighter.out ? pool : pool || freshPool(fight, fighter);
}

/** Negative where `a` goes before `b`. */
export function byPrecedence(fight: PoolFight, a: PoolFighter, b: PoolFighter): number {
  return (
    poolOf(fight, b) - poolOf(fight, a) ||
    seatOf(fight, a).recency - seatOf(fight, b).recency ||
    b.stats.derived.initiative - a.stats.derived.initiative ||
    seatOf(fight, b).rollOff - seatOf(fight, a).rollOff
  );
}

export function order(fight: PoolFight): PoolFighter[] {
  return fight.fighters.toSorted((a, b) => Number(a.out) - Number(b.out) || byPrecedence(fight, a, b));
}

/** The talent and skill that the GM has named for their next roll, if any. */
export function namedApproach(fight: PoolFight, me: PoolFighter): Approach | undefined {
  const { named } = seatOf(fight, me);
  return named && { talent: named.talent, skill: me.stats.skills.find(({ id }) => id === named.skill) };
}

export function keptDice(fight: PoolFight, me: PoolFighter): number {
  return Math.min(seatOf(fight, me).pool, me.stats.derived.carry);
}

export function callOut(fight: PoolFight, me: PoolFighter): void {
  const seat = seatOf(fight, me);
  seat.carried = keptDice(fight, me);
  seat.pool = 0;
}

/** A roll wipes out every pass. Recency is kept as a rank, not a count, so that it does not grow with the fight. */
export function markActed(fight: PoolFight, me: PoolFighter): void {
  const mine = seatOf(fight, me);
  let latest = 0;
  for (const fighter of fight.fighters) {
    const seat = seatOf(fight, fighter);
    seat.passed = false;
    if (seat === mine) continue;
    if (mine.recency && seat.recency > mine.recency) seat.recency--;
    latest = Math.max(latest, seat.recency);
  }
  mine.recency = latest + 1;
}

export function isLocked(fight: PoolFight, me: PoolFighter): boolean {
  return seatOf(fight, me).lockedWith.length > 0;
}

export function lockedWith(fight: PoolFight, me: PoolFighter): PoolFighter[] {
  return seatOf(fight, me)
    .lockedWith.map((id) => standing(fight, id))
    .filter((other) => other !== undefined);
}

export function lock(fight: PoolFight, a: PoolFighter, b: PoolFighter): void {
  if (seatOf(fight, a).lockedWith.includes(b.id)) return;
  seatOf(fight, a).lockedWith.push(b.id);
  seatOf(fight, b).lockedWith.push(a.id);
}

export function unlock(fight: PoolFight, me: PoolFighter): void {
  for (const other of lockedWith(fight, me)) {
    const seat = seatOf(fight, other);
    seat.lockedWith = seat.lockedWith.filter((id) => id !== me.id);
  }
  seatOf(fight, me).lockedWith = [];
}
