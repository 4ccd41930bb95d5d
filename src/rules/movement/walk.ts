import { emit } from "../engine/changes.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Fight, Fighter, Game } from "../engine/fight.ts";
import type { Form } from "../engine/form.ts";
import type { Command, Move } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { NOBODY, type BattleMap } from "../map/battle-map.ts";
import { sameCell, type Cell, type Obstacle, type Path } from "../map/data.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { stepsTaken } from "./arrival.ts";
import { askCell, askWaypoints } from "./cells.ts";
import { crowdOf, inUnits, movementInUnits, placeOf } from "./measure.ts";

/** Pays for a path, by the game's `MovementRules#pay`, and walks it. With no path it does nothing. */
export function walkPath(fight: Fight, me: Fighter, path: Path | undefined, context: MoveContext): void {
  const { map } = fight;
  if (!map || !path?.steps.length) return;
  context.tell?.({
    by: me.id,
    text: say("map.walks", { name: who(me), distance: inUnits(map, map.cost(path.length)) }),
  });
  payAndMove(fight, me, path, context);
}

function payAndMove(fight: Fight, me: Fighter, path: Path, context: MoveContext): void {
  fight.rules.movement.pay(fight, me, path.length, context);
  emit(fight, me, { kind: "moved", on: me.id, path: [placeOf(me), ...stepsTaken(fight, me, path)] }, context);
}

/** How many moves of `cellsEach` must be bought, beyond the movement that `me` has left, to walk so many cells. */
export function movesToBuy({ map }: Fight, me: Fighter, cells: number, cellsEach: number): number {
  const unpaid = cells - (map?.allowance(me.movement) ?? me.movement);
  return unpaid > 0 ? Math.ceil(unpaid / cellsEach) : 0;
}

/** What a walk of this length would cost `me` in the game's points, or undefined if it is too far. */
export function priceOfWalk(fight: Fight, me: Fighter, length: number): number | undefined {
  const { map, rules } = fight;
  if (!map || length > map.allowance(rules.movement.available(fight, me))) return undefined;
  return rules.movement.price?.(fight, me, length) ?? 0;
}

/** The command of a token dragged through these cells, the last of which is where it was dropped. */
export function dragCommand(actor: string, waypoints: readonly Cell[]): Command {
  const via = waypoints.slice(0, -1).map(({ column, row }) => `${column},${row}`);
  const end = waypoints.at(-1);
  return { move: "walk", actor, input: { column: end?.column, row: end?.row, via: via.join(" ") || undefined } };
}

/** What such a drag would walk, as this viewer may know it. It is also for the ruler. */
function draggedPath(
  fight: Fight,
  map: BattleMap,
  me: Fighter,
  waypoints: readonly Cell[],
  visibility: Visibility,
): Path | Obstacle {
  return map.follow(placeOf(me), waypoints, crowdOf(fight, me, visibility));
}

function whyNotWalk(fight: Fight, me: Fighter): Phrase | undefined {
  if (!fight.map) return say("map.refusal.noMap");
  return fight.rules.movement.blocked(fight, me) ?? (fight.prompts.length ? say("map.refusal.prompted") : undefined);
}

function shortestPath(fight: Fight, map: BattleMap, me: Fighter, end: Cell, visibility: Visibility): Path | Obstacle {
  const [from, crowd] = [placeOf(me), crowdOf(fight, me, visibility)];
  const path = map.pathTo(from, end, crowd);
  return path ?? map.whyNotStand({ ...from, ...end }, crowd) ?? (map.pathTo(from, end, NOBODY) ? "blocked" : "cutOff");
}

function askPath(form: Form, fight: Fight, me: Fighter): Path {
  const map = fight.map ?? refuse("map.refusal.noMap");
  const end = askCell(form, map) ?? refuse("map.refusal.noCell");
  const via = askWaypoints(form);
  const shortest = form.flag("shortest");
  if (shortest && via.length) refuse("map.refusal.shortestVia");
  const name = who(me);
  if (!via.length && sameCell(end, placeOf(me))) refuse("map.refusal.alreadyThere", { name });
  const path = shortest
    ? shortestPath(fight, map, me, end, form.visibility)
    : draggedPath(fight, map, me, [...via, end], form.visibility);
  if (typeof path === "string") refuse(`map.obstacle.${path}`, { name });
  const available = fight.rules.movement.available(fight, me);
  if (path.length <= map.allowance(available)) return path;
  const way = inUnits(map, map.cost(path.length));
  return refuse("map.refusal.tooLong", { name, way, left: movementInUnits(map, available) });
}

/** The move that a dragged token sends: straight lines through its waypoints, or else the `shortest` way. */
export const walk: Move<Game, { route: Path }> = {
  icon: "person-walking",
  buttonless: true,
  blocked: whyNotWalk,
  ask: (form, fight, me) => ({ route: askPath(form, fight, me) }),
  run(fight, me, { route }, context) {
    const path = fight.rules.movement.interrupt?.(fight, me, route, context) ?? route;
    // Each press of an arrow key is a walk, and a card for every one would flood the chat.
    if (route.steps.length === 1 && path.steps.length === 1) payAndMove(fight, me, path, context);
    else walkPath(fight, me, path, context);
  },
};
