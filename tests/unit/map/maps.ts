import seedrandom from "seedrandom";
import { DIAGONALS, LAYOUTS, type MapData } from "../../../src/rules/map/data.ts";

export const CELL = 100;

export const at = (column, row, size = 1) => ({ column, row, size });

/** A wall between two points, given in cells from the top left corner. */
export const wall = (x0, y0, x1, y1, more = {}) => ({
  ends: [x0, y0, x1, y1].map((cells) => Math.round(cells * CELL)),
  stopsMovement: true,
  stopsSight: "normal",
  ...more,
});

export function mapData(more = {}): MapData {
  const origin = { x: CELL / 2, y: CELL / 2 };
  const scale = { distance: 5, units: "ft", cellSize: CELL, origin };
  return { layout: "square", columns: 12, rows: 8, diagonals: "equidistant", ...scale, walls: [], ...more };
}

export function chance(seed) {
  const next = seedrandom(String(seed));
  const below = (count) => Math.floor(next() * count);
  return { next, below, oneOf: (options) => options[below(options.length)] };
}

/** Most walls follow the lines of a square grid, where they meet corners and centres exactly; the rest lie anywhere. */
export function randomMap({ next, below, oneOf }, columns = 4 + below(7), rows = 4 + below(7)) {
  const walls = Array.from({ length: below((columns * rows) / 5) }, () => {
    const along = next() < 0.7 ? (cells) => below(cells + 1) : (cells) => next() * cells;
    const [x, y] = [along(columns), along(rows)];
    const [dx, dy] = oneOf([
      [1 + along(3), 0],
      [0, 1 + along(3)],
      [1 + along(2), along(4) - 2],
    ]);
    return wall(x, y, x + dx, y + dy, {
      stopsMovement: next() < 0.85,
      stopsSight: oneOf(["normal", "normal", "limited", "none"]),
      onlyFrom: oneOf([undefined, undefined, undefined, undefined, "left", "right"]),
    });
  });
  return mapData({
    layout: next() < 0.6 ? "square" : oneOf(LAYOUTS),
    diagonals: oneOf(DIAGONALS),
    columns,
    rows,
    walls,
  });
}

/** Up to `count` places that do not overlap, some of them large. */
export function randomPlaces({ below, oneOf }, map, count) {
  const taken = new Set();
  const places = [];
  for (let tries = 0; places.length < count && tries < 50 * count; tries++) {
    const place = at(below(map.data.columns), below(map.data.rows), oneOf([1, 1, 1, 1, 2, 2, 3]));
    const cells = map.holds(place) ? map.cellsOf(place).map(({ column, row }) => `${column},${row}`) : undefined;
    if (!cells || cells.some((cell) => taken.has(cell))) continue;
    for (const cell of cells) taken.add(cell);
    places.push(place);
  }
  return places;
}
