import { placeOf, pointOf, positionOf } from "../../map/tokens.ts";
import { crowdOf } from "../../rules/movement/measure.ts";
import type { Walker } from "./walker.ts";

type Waypoint = foundry.canvas.placeables.Token.FindMovementPathWaypoint;

/** A way round is looked for up to this many times the fighter's movement, so that the ruler does not explore the map. */
const LONGEST_DETOUR = 2;

/**
 * A drag's waypoints, with the steps between them that the rules would take round walls and foes. It ends before a
 * waypoint that a wall cuts off, so that nobody pays for walking into one.
 */
export function routeThrough(token: TokenDocument.Implementation, walker: Walker, waypoints: Waypoint[]): Waypoint[] {
  const { fight, map, me, visibility } = walker;
  const crowd = crowdOf(fight, me, visibility);
  const furthest = LONGEST_DETOUR * fight.rules.movement.available(fight, me);
  const route: Waypoint[] = [];
  let at = positionOf(token);
  for (const waypoint of waypoints) {
    const from = placeOf(token, map, at);
    at = { x: waypoint.x ?? at.x, y: waypoint.y ?? at.y };
    const to = placeOf(token, map, at);
    if (route.length > 0 && from && to) {
      const direct = map.follow(from, [to], crowd);
      const path = typeof direct === "string" ? map.pathTo(from, to, crowd, furthest) : direct;
      if (!path && direct === "wall") break;
      for (const step of path?.steps.slice(0, -1) ?? [])
        route.push({ ...waypoint, ...pointOf(token, map, step), snapped: true, explicit: false, checkpoint: false });
    }
    route.push(waypoint);
  }
  return route;
}
