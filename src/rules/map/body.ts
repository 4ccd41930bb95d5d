import { OFF_MAP, type Grid, type Offset } from "./grid.ts";

const KNOWN = 0x100;

/** The cells that a token of `size` covers, from its first. */
export function usualOffsets(grid: Grid, size: number): Offset[] {
  const offsets: Offset[] = [];
  // A hex token is widest in this line, and a cell narrower in each line away from it.
  const widest = grid.hex ? (size - 1) >> 1 : 0;
  for (let r = 0; r < size; r++) {
    const width = grid.hex ? size - Math.abs(r - widest) : size;
    for (let q = 0; q < width; q++) offsets.push([q - Math.min(r, widest), r]);
  }
  return offsets;
}

/** One shape of token: what it covers, and which steps the walls let it take. It stands at its first cell. */
export class Body {
  readonly id: number;
  /** What each covered cell adds to the first one's number. */
  readonly deltas: Int32Array;
  /** The length from its first cell to its furthest. */
  readonly extent: number;
  readonly #grid: Grid;
  readonly #offsets: readonly Offset[];
  /** For each covered cell, a bit for each direction that leads to another. */
  readonly #inward: readonly number[];
  readonly #openSides: (cell: number) => number;
  #exits: Uint16Array | undefined;

  /** `openSides` gives a bit for each direction in which no wall stops a step from one cell. */
  constructor(id: number, grid: Grid, offsets: readonly Offset[], openSides: (cell: number) => number) {
    this.id = id;
    this.#grid = grid;
    this.#offsets = offsets;
    this.#openSides = openSides;
    this.deltas = Int32Array.from(offsets, ([q, r]) => grid.delta(q, r));
    this.extent = Math.max(...offsets.map(([q, r]) => grid.span(q, r)));
    const covered = new Set(offsets.map(String));
    this.#inward = offsets.map(([q, r]) =>
      grid.directions.reduce((bits, [dq, dr], bit) => bits | (+covered.has(String([q + dq, r + dr])) << bit), 0),
    );
  }

  isOnMap(cell: number): boolean {
    const grid = this.#grid;
    return cell !== OFF_MAP && this.#offsets.every(([q, r]) => grid.at(grid.q(cell) + q, grid.r(cell) + r) !== OFF_MAP);
  }

  /** Whether it can stand here with no wall running through it. */
  fits(cell: number): boolean {
    return (
      this.isOnMap(cell) &&
      this.#inward.every((inward, part) => (this.#openSides(cell + this.deltas[part]!) & inward) === inward)
    );
  }

  /** A bit for each direction in which it can step from here. */
  exits(cell: number): number {
    const exits = (this.#exits ??= new Uint16Array(this.#grid.count));
    return (exits[cell] ||= KNOWN | this.#findExits(cell)) & 0xff;
  }

  #findExits(cell: number): number {
    const grid = this.#grid;
    if (!this.isOnMap(cell)) return 0;
    if (this.deltas.length === 1) return this.#openSides(cell) & grid.walkable;
    const sides = Array.from(this.deltas, (delta) => this.#openSides(cell + delta));
    // A token that was put down across a wall may step off it.
    let exits = this.fits(cell) ? sides.reduce((a, b) => a & b) : sides.reduce((a, b) => a | b);
    for (const [bit, [q, r]] of grid.directions.entries())
      if (exits & (1 << bit) && !this.fits(grid.at(grid.q(cell) + q, grid.r(cell) + r))) exits ^= 1 << bit;
    return exits & grid.walkable;
  }
}
