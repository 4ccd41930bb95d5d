/** What core works out when a token's position is updated: the path, as far as walls and checkpoints let it go. */
import type { Measurement, Point } from "../canvas/grid.ts";
import { randomID } from "../objects.ts";
import type { MovingToken } from "./token-mover.ts";

export interface Waypoint extends Point {
  elevation: number;
  width: number;
  height: number;
  action: string;
  snapped: boolean;
  explicit: boolean;
  /** The movement is split here, and goes on as another update. */
  checkpoint: boolean;
  /** A space on the way between two waypoints that were asked for. */
  intermediate: boolean;
}

export interface MoveOptions {
  method?: "api" | "config" | "dragging" | "keyboard" | "paste" | "undo";
  constrainOptions?: { ignoreWalls?: boolean; ignoreCost?: boolean };
  autoRotate?: boolean;
  showRuler?: boolean;
}

/** An entry of an update's `movement` option. */
export interface MoveRequest extends MoveOptions {
  waypoints: Partial<Waypoint>[];
  /** The ids of the movements that this one continues. */
  chain?: string[];
}

interface Section extends Measurement {
  waypoints: Waypoint[];
}

export interface Movement extends Required<MoveOptions> {
  id: string;
  chain: string[];
  origin: Waypoint;
  destination: Waypoint;
  passed: Section;
  pending: Section;
  history: Measurement & { recorded: Section };
  constrained: boolean;
  recorded: boolean;
}

const PLAIN = { action: "walk", snapped: false, explicit: false, checkpoint: false, intermediate: false };

export function waypointAt({ x, y, elevation, width, height }: MovingToken): Waypoint {
  return { ...PLAIN, x, y, elevation, width, height };
}

/** Fills in each waypoint from the one before it, and adds the spaces between them. The first is the start. */
export function completePath(token: MovingToken, waypoints: Partial<Waypoint>[]): Waypoint[] {
  const { grid } = token.parent;
  const path: Waypoint[] = [];
  for (const given of waypoints) {
    const from = path.at(-1);
    const filled = { ...(from ?? waypointAt(token)), ...PLAIN, ...given };
    const to = { ...filled, x: Math.round(filled.x), y: Math.round(filled.y) };
    if (from && to.action !== "displace") {
      const between = grid.getDirectPath([token._anchor(from), token._anchor(to)]).slice(1, -1);
      const step = { ...to, snapped: true, explicit: false, checkpoint: false, intermediate: true };
      path.push(...between.map((offset) => ({ ...step, ...token._positionAt(offset) })));
    }
    path.push(to);
  }
  return path;
}

/** How many waypoints of a complete path the token reaches before a wall or the canvas's edge stops it. */
export function reachedOf(token: MovingToken, path: Waypoint[], ignoreWalls = false): number {
  const { walls, dimensions } = token.parent;
  const centres = path.map((waypoint) => token.getCenterPoint(waypoint));
  const stopped = centres.findIndex((to, index) => {
    const from = centres[index - 1];
    if (!from) return false;
    if (to.x < 0 || to.y < 0 || to.x > dimensions.width || to.y > dimensions.height) return true;
    return !ignoreWalls && path[index]?.action !== "displace" && walls.some((wall) => wall._stops(from, to));
  });
  return stopped < 0 ? path.length : stopped;
}

function section(token: MovingToken, start: Waypoint[], waypoints: Waypoint[]): Section {
  return { ...token.measureMovementPath([...start, ...waypoints]), waypoints };
}

/** Nothing, if the token cannot take even one step. Like core, this lets only a viewed scene's walls stop it. */
export function planMovement(token: MovingToken, request: MoveRequest): Movement | undefined {
  const { method = "api", constrainOptions = {}, autoRotate = false, showRuler = false, chain = [] } = request;
  const origin = waypointAt(token);
  const path = completePath(token, [origin, ...request.waypoints]);
  const steps = path.slice(1, reachedOf(token, path, constrainOptions.ignoreWalls || !token.parent.isView));
  const checkpoint = steps.findIndex((waypoint) => waypoint.checkpoint);
  const passed = checkpoint < 0 ? steps : steps.slice(0, checkpoint + 1);
  const destination = passed.at(-1);
  if (!destination) return undefined;
  const recorded = section(token, [], token.movementHistory);
  const { distance, cost, spaces, diagonals } = recorded;
  return {
    id: randomID(),
    chain,
    method,
    constrainOptions,
    autoRotate,
    showRuler,
    origin,
    destination,
    passed: section(token, [origin], passed),
    pending: section(token, [destination], steps.slice(passed.length)),
    history: { recorded, distance, cost, spaces, diagonals },
    constrained: steps.length < path.length - 1,
    recorded: token._shouldRecordMovementHistory(),
  };
}

export function endsAt(path: Point[], { x, y }: Point): boolean {
  return path.at(-1)?.x === Math.round(x) && path.at(-1)?.y === Math.round(y);
}
