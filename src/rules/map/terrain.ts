import { Body, usualOffsets } from "./body.ts";
import type { Cell, MapData, Place, WallData } from "./data.ts";
import { Grid, OFF_MAP, UNIT, type Offset } from "./grid.ts";
import { anyStopsStep, Walls } from "./walls.ts";

const KNOWN = 0x100;
/** No fewer than the cells of the largest map, so that the lines from one cell never share a slot. */
const MOST_LINES = 2 ** 19;

const hasLength = ({ ends }: WallData): boolean => ends[0] !== ends[2] || ends[1] !== ends[3];

/** The map with nobody on it, by cell number. Steps and lines are worked out when first asked for, and kept. */
export class Terrain {
  readonly grid: Grid;
  readonly #data: MapData;
  readonly #barriers: Walls;
  readonly #screens: Walls;
  readonly #sides: Uint16Array;
  /** Each slot holds the last line that fell in it: its first cell plus 1, doubled, plus 1 if it is clear. */
  readonly #lines: Int32Array;
  readonly #bodies = new Map<number | string, Body>();
  readonly #smallBody: Body;

  constructor(data: MapData) {
    const walls = data.walls.filter(hasLength);
    const barriers = walls.filter((wall) => wall.stopsMovement);
    const screens = walls.filter((wall) => wall.stopsSight !== "none");
    this.#data = data;
    this.grid = new Grid(data);
    this.#barriers = new Walls(data, barriers);
    this.#screens = new Walls(data, screens);
    this.#sides = new Uint16Array(this.grid.count);
    this.#lines = new Int32Array(Math.min(MOST_LINES, 2 ** Math.ceil(2 * Math.log2(this.grid.count))));
    this.#smallBody = this.#addBody(1, [[0, 0]]);
  }

  bodyOf({ size, shape }: Place): Body {
    if (size === 1 && !shape) return this.#smallBody;
    const key = shape ?? size;
    return this.#bodies.get(key) ?? this.#addBody(key, shape ? readShape(shape) : usualOffsets(this.grid, size));
  }

  /** The place that covers these cells, which are all on the map. */
  placeOf(cells: readonly Cell[]): Place {
    const { grid } = this;
    const numbers = cells.map((cell) => grid.numberOf(cell)).sort((a, b) => a - b);
    const first = numbers[0]!;
    const offsets = numbers.map((cell): Offset => [grid.q(cell) - grid.q(first), grid.r(cell) - grid.r(first)]);
    const size = Math.max(new Set(cells.map(({ row }) => row)).size, new Set(cells.map(({ column }) => column)).size);
    const shape = offsets.join(" ");
    const place = { column: grid.column(first), row: grid.row(first), size };
    return shape === usualOffsets(grid, size).join(" ") ? place : { ...place, shape };
  }

  /** The same token, standing at `cell`. */
  moved({ size, shape }: Place, cell: number): Place {
    const column = this.grid.column(cell);
    const row = this.grid.row(cell);
    return shape ? { column, row, size, shape } : { column, row, size };
  }

  /** The least length between two tokens, through any wall. */
  gap(from: number, body: Body, to: number, other: Body): number {
    if (body === this.#smallBody && other === body) return this.grid.between(from, to);
    let least = Infinity;
    for (const part of body.deltas)
      for (const otherPart of other.deltas) least = Math.min(least, this.grid.between(from + part, to + otherPart));
    return least;
  }

  /** Whether some cell of one token has a clear line, of at most `limit`, to some cell of the other. */
  reaches(from: number, body: Body, to: number, other: Body, limit: number): boolean {
    if (body === this.#smallBody && other === body) return this.#cellReaches(from, to, limit);
    for (const part of body.deltas)
      for (const otherPart of other.deltas) if (this.#cellReaches(from + part, to + otherPart, limit)) return true;
    return false;
  }

  /** The greatest length that a reach of so many cells covers. A reach of 1 covers a diagonal that costs under 2. */
  limitOf(reach: number): number {
    const { diagonals } = this.#data;
    const whole = Math.min(Math.floor(reach), 2 * this.grid.count);
    if (this.grid.hex || diagonals === "alternating2") return whole * UNIT;
    if (diagonals === "alternating1") return (whole + 0.5) * UNIT;
    const corner = this.grid.span(1, 1);
    return whole === 1 && corner < 2 * UNIT ? corner : whole * UNIT;
  }

  isWalledOff(from: number, to: number): boolean {
    const { grid } = this;
    if (this.leavesArea(from, to)) return true;
    return from !== to && this.#barriers.stopMovement(grid.x(from), grid.y(from), grid.x(to), grid.y(to));
  }

  #cellReaches(from: number, to: number, limit: number): boolean {
    const { grid } = this;
    if (grid.between(from, to) > limit) return false;
    const slot = (Math.imul(from, grid.count) + to) & (this.#lines.length - 1);
    if (this.#lines[slot]! >> 1 !== from + 1) {
      const clear = from === to || !this.#screens.stopSight(grid.x(from), grid.y(from), grid.x(to), grid.y(to));
      this.#lines[slot] = 2 * (from + 1) + +clear;
    }
    return (this.#lines[slot]! & 1) === 1;
  }

  leavesArea(from: number, to: number): boolean {
    return !this.#isInArea(to) && this.#isInArea(from);
  }

  #isInArea(cell: number): boolean {
    const { area } = this.#data;
    if (!area) return true;
    const x = this.grid.x(cell) - area.x;
    const y = this.grid.y(cell) - area.y;
    return x >= 0 && y >= 0 && x <= area.width && y <= area.height;
  }

  #findOpenSides(cell: number): number {
    const { grid } = this;
    const x = grid.x(cell);
    const y = grid.y(cell);
    const walls = this.#barriers.near(x, y, this.#data.cellSize + 1);
    let sides = 0;
    for (let direction = 0; direction < grid.directions.length; direction++) {
      const step = grid.directions[direction]!;
      const next = grid.at(grid.q(cell) + step[0], grid.r(cell) + step[1]);
      if (next === OFF_MAP || this.leavesArea(cell, next)) continue;
      if (!walls.length || !anyStopsStep(walls, x, y, grid.x(next), grid.y(next))) sides |= 1 << direction;
    }
    return sides;
  }

  #addBody(key: number | string, offsets: readonly Offset[]): Body {
    const openSides = (cell: number): number => (this.#sides[cell] ||= KNOWN | this.#findOpenSides(cell)) & 0xff;
    const body = new Body(this.#bodies.size, this.grid, offsets, openSides);
    this.#bodies.set(key, body);
    return body;
  }
}

function readShape(shape: string): Offset[] {
  return shape.split(" ").map((offset) => {
    const [q = 0, r = 0] = offset.split(",").map(Number);
    return [q, r];
  });
}
