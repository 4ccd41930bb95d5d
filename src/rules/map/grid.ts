import type { Cell, Diagonals, MapData } from "./data.ts";

/** Lengths are whole numbers, so that equal paths tie exactly. This is one cell; 3363 / 2378 is √2 to seven places. */
export const UNIT = 2378;
export const OFF_MAP = -1;

const DIAGONAL: Record<Diagonals, number> = {
  equidistant: UNIT,
  exact: 3363,
  approximate: 1.5 * UNIT,
  rectilinear: 2 * UNIT,
  alternating1: 1.5 * UNIT,
  alternating2: 1.5 * UNIT,
  illegal: 2 * UNIT,
};

/** A step in `q` and `r`. */
export type Offset = readonly [number, number];

// Each direction is next to its opposite, so `direction ^ 1` turns round.
// prettier-ignore
const SQUARE_STEPS: Offset[] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];
const HEX_STEPS = SQUARE_STEPS.filter(([q, r]) => q * r !== 1);
const HEX_LINE_GAP = Math.sqrt(3) / 2;

/**
 * Numbers the cells, and measures between them. Cells lie in lines (rows, or columns of flat-topped hexes): `r` counts
 * the lines and `q` runs along one, slanted on a hex grid, so that a direction adds the same to any cell's number.
 */
export class Grid {
  readonly hex: boolean;
  /** One more than the highest cell number. */
  readonly count: number;
  readonly directions: readonly Offset[];
  /** By direction: what a step adds to a cell's number, and its length. */
  readonly stepDelta: Int32Array;
  readonly stepLength: Int32Array;
  /** A bit for each direction that may be walked. */
  readonly walkable: number;
  readonly #data: MapData;
  readonly #inColumns: boolean;
  readonly #even: number;
  readonly #lines: number;
  readonly #lineLength: number;
  readonly #stride: number;
  readonly #diagonal: number;
  readonly #lineOf: Int32Array;

  constructor(data: MapData) {
    this.#data = data;
    this.hex = data.layout !== "square";
    this.#inColumns = data.layout.endsWith("Columns");
    this.#even = data.layout.startsWith("even") ? 1 : 0;
    this.#lines = this.#inColumns ? data.columns : data.rows;
    this.#lineLength = this.#inColumns ? data.rows : data.columns;
    this.#stride = this.#lineLength + (this.hex ? 1 : 0);
    this.#diagonal = DIAGONAL[data.diagonals];
    this.count = this.#lines * this.#stride;
    this.directions = this.hex ? HEX_STEPS : SQUARE_STEPS;
    this.stepDelta = Int32Array.from(this.directions, ([q, r]) => this.delta(q, r));
    this.stepLength = Int32Array.from(this.directions, ([q, r]) => this.span(q, r));
    this.walkable = !this.hex && data.diagonals === "illegal" ? 0b1111 : 0xff;
    this.#lineOf = new Int32Array(this.count);
    for (let r = 1; r < this.#lines; r++) {
      const first = this.delta(-this.#slant(r), r);
      this.#lineOf.fill(r, first, first + this.#stride);
    }
  }

  q(cell: number): number {
    return cell - this.r(cell) * this.#stride;
  }

  r(cell: number): number {
    return this.#lineOf[cell]!;
  }

  delta(q: number, r: number): number {
    return r * this.#stride + q;
  }

  /** The cell at `q` and `r`, or `OFF_MAP`. */
  at(q: number, r: number): number {
    const along = q + this.#slant(r);
    return r >= 0 && r < this.#lines && along >= 0 && along < this.#lineLength ? this.delta(q, r) : OFF_MAP;
  }

  numberOf({ column, row }: Cell): number {
    const r = this.#inColumns ? column : row;
    return this.at((this.#inColumns ? row : column) - this.#slant(r), r);
  }

  column(cell: number): number {
    return this.#inColumns ? this.r(cell) : this.#along(cell);
  }

  row(cell: number): number {
    return this.#inColumns ? this.#along(cell) : this.r(cell);
  }

  /** The centre of a cell, in pixels. */
  x(cell: number): number {
    return this.#data.origin.x + this.#data.cellSize * this.#cellsFromOrigin(cell, !this.#inColumns);
  }

  y(cell: number): number {
    return this.#data.origin.y + this.#data.cellSize * this.#cellsFromOrigin(cell, this.#inColumns);
  }

  /** The length of the shortest way across open ground. */
  span(q: number, r: number): number {
    const across = Math.abs(q);
    const down = Math.abs(r);
    if (this.hex) return Math.max(across, down, Math.abs(q + r)) * UNIT;
    return Math.abs(across - down) * UNIT + Math.min(across, down) * this.#diagonal;
  }

  between(a: number, b: number): number {
    const r = this.r(b) - this.r(a);
    return this.span(b - a - r * this.#stride, r);
  }

  #slant(r: number): number {
    return this.hex ? (r + this.#even) >> 1 : 0;
  }

  #along(cell: number): number {
    return this.q(cell) + this.#slant(this.r(cell));
  }

  #cellsFromOrigin(cell: number, alongLine: boolean): number {
    const r = this.r(cell);
    if (alongLine) return this.q(cell) + (this.hex ? r / 2 : 0);
    return this.hex ? r * HEX_LINE_GAP : r;
  }
}
