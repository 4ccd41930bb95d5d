/** Tokens as places on the map, and back. While a token slides, Foundry changes its `x` and `y`, so read its source. */
import { movementEnded } from "../foundry/compat.ts";
import type { BattleMap } from "../rules/map/battle-map.ts";
import { MAP_LIMITS, type Cell, type Place } from "../rules/map/data.ts";

export interface Point {
  x: number;
  y: number;
}

/** A change to one of these may change a token's place. */
export const PLACE_FIELDS = ["x", "y", "width", "height", "shape", "level"];

/** Where the token is stored. */
export function positionOf({ _source: { x, y } }: TokenDocument.Implementation): Point {
  return { x, y };
}

function cellsUnder(token: TokenDocument.Implementation, grid: foundry.grid.BaseGrid, at: Point): Cell[] {
  const { width, height } = token._source;
  const cellAt = ({ i, j }: { i: number; j: number }): Cell => ({ column: j, row: i });
  if (width <= 1 && height <= 1) return [cellAt(grid.getOffset(token.getCenterPoint(at)))];
  if (Math.max(width, height) > MAP_LIMITS.size) return [];
  if (!grid.isSquare) {
    // v14 lists a cell once for each height at which the token fills it.
    const offsets = new Map(token.getOccupiedGridSpaceOffsets(at).map(({ i, j }) => [`${i},${j}`, { i, j }]));
    return Array.from(offsets.values(), cellAt);
  }
  // v14's own list leaves out the cells behind a wall, which would change the token's shape.
  const [columns, rows] = [Math.ceil(width), Math.ceil(height)];
  const { i, j } = grid.getOffset({ x: at.x + grid.size / 2, y: at.y + grid.size / 2 });
  return Array.from({ length: columns * rows }, (_, n) =>
    cellAt({ i: i + Math.floor(n / columns), j: j + (n % columns) }),
  );
}

/** Its place now, or if it stood at `at`. Nothing, if some of it would be off the map. */
export function placeOf(
  token: TokenDocument.Implementation,
  map: BattleMap,
  at = positionOf(token),
): Place | undefined {
  const { x, y } = at;
  return token.parent ? map.placeOf(cellsUnder(token, token.parent.grid, { x, y })) : undefined;
}

/** The position that puts the token at `place`. */
export function pointOf(token: TokenDocument.Implementation, map: BattleMap, place: Place): Point {
  const now = placeOf(token, map) ?? place;
  const [from, to] = [map.centreOf(now), map.centreOf(place)];
  const { x, y } = token.getSnappedPosition(positionOf(token));
  return { x: Math.round(x + to.x - from.x), y: Math.round(y + to.y - from.y) };
}

/**
 * Writes a move that the rules have already judged, so no wall stops it, and it is not charged again. The token slides
 * through the points, unless a region stops it.
 */
export async function moveToken(
  token: TokenDocument.Implementation,
  points: readonly Point[],
  options: { pkp: unknown },
): Promise<void> {
  const waypoints = points.map(({ x, y }) => ({ x, y, snapped: true }));
  const constrainOptions = { ignoreWalls: true, ignoreCost: true };
  const move = token.move(waypoints, { ...options, constrainOptions, autoRotate: false, showRuler: false });
  await movementEnded(token, move);
}
