import type { MoveContext } from "../engine/events.ts";
import type { MovementRules } from "../engine/rule-set.ts";
import type { Path } from "../map/data.ts";
import type { Reach } from "../movement/reach.ts";
import { movesToBuy, walkPath } from "../movement/walk.ts";
import { say, type Phrase } from "../text/phrase.ts";
import type { Keep, KeepFight, KeepFighter } from "./game.ts";
import { walkIntoReach } from "./openings.ts";
import { hasMovementLeft, movementBefore } from "./points.ts";
import { whyNotFreeToAct } from "./turns.ts";

function priceOf(fight: KeepFight, me: KeepFighter, cells: number): number {
  return movesToBuy(fight, me, cells, me.stats.derived.move);
}

/** Each Move buys the move distance, and what is left of it lasts the turn. */
export const movement: MovementRules<Keep> = {
  blocked: (fight, me) => whyNotFreeToAct(fight, me, hasMovementLeft(fight, me) ? 0 : 1),
  available: (fight, me) => movementBefore(fight, me, 0),
  price: priceOf,
  pay(fight, me, cells) {
    const moves = priceOf(fight, me, cells);
    me.state.spent += moves;
    me.movement += moves * me.stats.derived.move - cells;
  },
  interrupt: walkIntoReach,
};

/** How far an action of this range and cost goes, with the walk that the other points pay for. */
export function reachOf(
  fight: KeepFight,
  me: KeepFighter,
  { range, cost }: Pick<Reach, "range"> & { cost: number },
): Reach {
  return { range, movement: fight.map ? movementBefore(fight, me, cost) : 0 };
}

/** What the walk before an action costs, for its dialog. */
export function walkCostNotes(fight: KeepFight, me: KeepFighter, path: Path | undefined): Phrase[] {
  if (!path) return [];
  const count = priceOf(fight, me, path.length);
  return [count ? say("keep.note.walkCosts", { count }) : say("keep.note.walkPaid")];
}

/** The walk before an action is never cut short: those whom it alerts fire before the action lands. */
export function walkUp(fight: KeepFight, me: KeepFighter, path: Path | undefined, context: MoveContext): void {
  if (!path) return;
  walkIntoReach(fight, me, path);
  walkPath(fight, me, path, context);
}
