import type { MovementRules } from "../engine/rule-set.ts";
import type { Reach } from "../movement/reach.ts";
import { say, who } from "../text/phrase.ts";
import type { PoolFight, PoolFighter, Pool, Weapon } from "./game.ts";
import { isLocked, unlock } from "./locks.ts";
import { isFleeing, whyNotFreeToAct } from "./turns.ts";

/** Each turn includes a walk, though not for someone who is locked. */
export function movementLeft(fight: PoolFight, me: PoolFighter): number {
  return fight.map && !isLocked(fight, me) ? me.stats.derived.move - fight.play.walked : 0;
}

export const rangeOf = (weapon: Weapon | undefined): number | null => (weapon ? weapon.range : 1);

export function longestOf(weapons: Weapon[]): Weapon | undefined {
  const length = ({ range }: Weapon): number => range ?? Infinity;
  return weapons.length ? weapons.reduce((best, next) => (length(next) > length(best) ? next : best)) : undefined;
}

export function reachWith(fight: PoolFight, me: PoolFighter, weapon: Weapon | undefined): Reach {
  return { range: rangeOf(weapon), movement: movementLeft(fight, me) };
}

export const movement: MovementRules<Pool> = {
  blocked(fight, me) {
    if (isFleeing(fight, me)) return undefined;
    const reason = whyNotFreeToAct(fight, me);
    return reason ?? (isLocked(fight, me) ? say("pool.refusal.lockedWalk", { name: who(me) }) : undefined);
  },
  available: movementLeft,
  pay(fight, me, cells) {
    const { play } = fight;
    // Only locks that no longer hold can be left, and walking back must not renew them.
    unlock(fight, me);
    play.walked += cells;
    play.fleeing = false;
  },
};
