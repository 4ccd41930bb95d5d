import { knownFoes, knowsOf, lastFoe, lineUpOf, standingOn } from "../engine/roster.ts";
import type { Path } from "../map/data.ts";
import { caughtBy } from "../movement/burst.ts";
import { placeOf } from "../movement/measure.ts";
import { pathToPoint, pathToReach, reachableTogether, type Reach } from "../movement/reach.ts";
import { reachableFoe } from "../movement/tactics.ts";
import { usableAt, type Usable } from "../uses/items.ts";
import { isHostile, isSpent } from "../uses/use.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { moveLeft, planReach } from "./movement.ts";
import type { Declaration } from "./state.ts";

/** What a plan comes to when it is played: whom it meets, with what, and after which walk. */
export type Course = { targets: PinFighter[]; item?: Usable | undefined; path?: Path | undefined };

export const isBystander = ({ side }: PinFighter): boolean => side === "neutral";

export const isKnownFoe = (me: PinFighter, other: PinFighter): boolean => other.side !== me.side && knowsOf(me, other);

/** Bystanders are attacked only when no other foe is left. */
export function likelyFoes(fight: PinFight, me: PinFighter): readonly PinFighter[] {
  const foes = knownFoes(fight, me);
  if (!lineUpOf(fight).sides.has("neutral")) return foes;
  const fighting = foes.filter((foe) => !isBystander(foe));
  return fighting.length ? fighting : foes;
}

/** Those on a side take their foes in turn, so that attacks are spread. */
function spreadTarget(fight: PinFight, me: PinFighter): PinFighter | undefined {
  const foes = likelyFoes(fight, me);
  return foes[standingOn(fight, me.side).indexOf(me) % foes.length];
}

/** The foe they last went for, or else a new one. On a map it is one whom they can get to, or nobody. */
export function foeWithin(fight: PinFight, me: PinFighter, reach: Reach): PinFighter | undefined {
  if (!fight.map) return lastFoe(fight, me) ?? spreadTarget(fight, me);
  const first = me.lastTarget ? undefined : spreadTarget(fight, me);
  if (first && pathToReach(fight, me, [first], reach) !== null) return first;
  return reachableFoe(fight, me, reach, likelyFoes(fight, me));
}

/** Those of a plan's targets whom it can still be meant for. Help goes also to someone who is only down. */
export function targetsLeft(fight: PinFight, me: PinFighter, plan: Declaration, helps = false): PinFighter[] {
  const left: PinFighter[] = [];
  for (const id of plan.targets) {
    const target = fight.byId.get(id);
    if (!target || (helps ? target.defeated || target.withdrawn : target.out)) continue;
    if (!plan.atFoes || isKnownFoe(me, target)) left.push(target);
  }
  return left;
}

/** The item of a plan, while it can still be used. */
export function planItem({ character }: PinFighter, { item }: Declaration): Usable | undefined {
  const usable = item ? usableAt(character, item) : undefined;
  return usable && !isSpent(usable.use) ? usable : undefined;
}

function burstCourse(fight: PinFight, me: PinFighter, plan: Declaration, item: Usable): Course | undefined {
  const { map } = fight;
  const { range, radius } = item.use;
  const [around] = targetsLeft(fight, me, plan);
  const centre = plan.point ? { ...plan.point, size: 1 } : around && placeOf(around);
  if (!centre || !map?.holds(centre)) return undefined;
  const path = plan.anyDistance ? undefined : pathToPoint(fight, me, centre, { range, movement: moveLeft(me) });
  return path === null ? undefined : { item, path, targets: caughtBy(fight, centre, radius, me, path) };
}

/**
 * A plan's course as things stand, which may not be as they stood when it was declared. Of several targets it keeps
 * those it can. Undefined if its item or all its targets are gone, or out of reach.
 */
export function courseOf(fight: PinFight, me: PinFighter, plan: Declaration): Course | undefined {
  const item = planItem(me, plan);
  if (!item && (plan.item || !plan.aim)) return plan.item ? undefined : { targets: [] };
  if (fight.map && item?.use.targets === "burst") return burstCourse(fight, me, plan, item);
  const left = targetsLeft(fight, me, plan, item && !isHostile(item.use));
  if (!fight.map || plan.anyDistance) return left.length ? { item, targets: left } : undefined;
  const reach = item ? { range: item.use.range, movement: moveLeft(me) } : planReach(me, plan);
  const targets = left.length > 1 ? reachableTogether(fight, me, left, reach, left.length) : left;
  const path = pathToReach(fight, me, targets, reach);
  return targets.length && path !== null ? { item, targets, path } : undefined;
}
