/** `scene.grid`: where the spaces of a square or hexagonal grid lie, and how far apart they are. */
import { CONST, game } from "../seat.ts";

export interface Point {
  x: number;
  y: number;
}

/** A space's row and column. */
export interface Offset {
  i: number;
  j: number;
}

export interface GridConfig {
  type: number;
  size: number;
  distance: number;
  units: string;
  color: string;
  alpha: number;
}

export interface Measurement {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
}

type Coordinates = Point | Offset;

const { GRID_TYPES, GRID_DIAGONALS } = CONST;

export class GridlessGrid implements GridConfig {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare color: string;
  declare alpha: number;

  constructor(config: GridConfig) {
    Object.assign(this, config);
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return this.type > GRID_TYPES.SQUARE;
  }

  get sizeX(): number {
    return this.size;
  }

  get sizeY(): number {
    return this.size;
  }

  /** The pixels after which the grid's pattern repeats. Padding is a whole number of these. */
  get _period(): Point {
    return { x: this.size, y: this.size };
  }

  getOffset(at: Coordinates): Offset {
    return "i" in at ? { i: at.i, j: at.j } : this._offsetAt(at);
  }

  getCenterPoint(at: Coordinates): Point {
    return "i" in at ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
  }

  getVertices(_at: Coordinates): Point[] {
    return [];
  }

  /** The spaces along the straight lines between the waypoints. */
  getDirectPath(waypoints: Coordinates[]): Offset[] {
    const offsets = waypoints.map((at) => this.getOffset(at));
    return offsets.flatMap((to, index) => {
      const from = offsets[index - 1];
      return from ? this._stepsBetween(from, to) : [to];
    });
  }

  /** The totals, and under `waypoints` the running totals. */
  measurePath(points: Coordinates[]): Measurement & { waypoints: Measurement[] } {
    let total: Measurement = { distance: 0, cost: 0, spaces: 0, diagonals: 0 };
    const waypoints = points.map((to, index) => {
      const leg = this._measureLeg(points[index - 1] ?? to, to, total.diagonals);
      const distance = total.distance + leg.length * this.distance;
      const [spaces, diagonals] = [total.spaces + leg.spaces, total.diagonals + leg.diagonals];
      return (total = { distance, cost: distance, spaces, diagonals });
    });
    return { ...total, waypoints };
  }

  protected _offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  protected _stepsBetween(_from: Offset, to: Offset): Offset[] {
    return [to];
  }

  protected _measureLeg(from: Coordinates, to: Coordinates, _diagonalsSoFar: number): Leg {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    return { length: Math.hypot(b.x - a.x, b.y - a.y) / this.size, spaces: 0, diagonals: 0 };
  }
}

interface Leg {
  /** In grid spaces. */
  length: number;
  spaces: number;
  diagonals: number;
}

/** The spaces under `steps` evenly spread points of a line. The nudge settles a point that falls on an edge. */
function sample(grid: GridlessGrid, from: Offset, to: Offset, steps: number): Offset[] {
  const [a, b] = [grid.getCenterPoint(from), grid.getCenterPoint(to)];
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    return grid.getOffset({ x: a.x + (b.x - a.x) * share + 0.01, y: a.y + (b.y - a.y) * share + 0.02 });
  });
}

/** The length of a path's first `count` diagonal steps. */
const DIAGONAL_LENGTHS: Record<number, (count: number) => number> = {
  [GRID_DIAGONALS.EQUIDISTANT]: (count) => count,
  [GRID_DIAGONALS.EXACT]: (count) => count * Math.SQRT2,
  [GRID_DIAGONALS.APPROXIMATE]: (count) => count * 1.5,
  [GRID_DIAGONALS.ALTERNATING_1]: (count) => Math.floor(count * 1.5),
  [GRID_DIAGONALS.ALTERNATING_2]: (count) => Math.ceil(count * 1.5),
};

class SquareGrid extends GridlessGrid {
  get diagonals(): number {
    return game.settings.get("core", "gridDiagonals") as number;
  }

  override getCenterPoint(at: Coordinates): Point {
    const { i, j } = this.getOffset(at);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  override getVertices(at: Coordinates): Point[] {
    const { i, j } = this.getOffset(at);
    const corner = (down: number, across: number): Point => ({
      x: (j + across) * this.size,
      y: (i + down) * this.size,
    });
    return [corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)];
  }

  protected override _offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  protected override _stepsBetween(from: Offset, to: Offset): Offset[] {
    return sample(this, from, to, this._measureLeg(from, to, 0).spaces);
  }

  protected override _measureLeg(from: Coordinates, to: Coordinates, diagonalsSoFar: number): Leg {
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    const [down, across] = [Math.abs(b.i - a.i), Math.abs(b.j - a.j)];
    const [spaces, diagonals] = [Math.max(down, across), Math.min(down, across)];
    const lengthOf = DIAGONAL_LENGTHS[this.diagonals] ?? ((count: number): number => count * 2);
    const length = spaces - diagonals + lengthOf(diagonalsSoFar + diagonals) - lengthOf(diagonalsSoFar);
    return { length, spaces, diagonals };
  }
}

/** A hexagon's width from point to point, for 1 from side to side. */
const LONG = 2 / Math.sqrt(3);

/** The sums are for rows of pointy-topped hexagons. Columns are the same with the axes swapped. */
class HexagonalGrid extends GridlessGrid {
  get columns(): boolean {
    return this.type >= GRID_TYPES.HEXODDQ;
  }

  get even(): boolean {
    return this.type === GRID_TYPES.HEXEVENR || this.type === GRID_TYPES.HEXEVENQ;
  }

  override get sizeX(): number {
    return this.size * (this.columns ? LONG : 1);
  }

  override get sizeY(): number {
    return this.size * (this.columns ? 1 : LONG);
  }

  override get _period(): Point {
    return this.#turn({ x: this.size, y: this.size * LONG * 1.5 });
  }

  #turn({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  #shift(row: number): number {
    return (row % 2 === 0) === this.even ? 0.5 : 0;
  }

  override getCenterPoint(at: Coordinates): Point {
    const { i, j } = this.getOffset(at);
    const { x: along, y: row } = this.#turn({ x: j, y: i });
    return this.#turn({ x: (along + this.#shift(row)) * this.size, y: (row * 0.75 + 0.5) * this.size * LONG });
  }

  override getVertices(at: Coordinates): Point[] {
    const centre = this.getCenterPoint(at);
    const radius = (this.size * LONG) / 2;
    return Array.from({ length: 6 }, (_, corner) => {
      const angle = (corner * Math.PI) / 3;
      const { x, y } = this.#turn({ x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius });
      return { x: centre.x + x, y: centre.y + y };
    });
  }

  protected override _offsetAt(point: Point): Offset {
    const { x, y } = this.#turn(point);
    const nearestIn = (row: number): Offset => {
      const turned = this.#turn({ x: Math.floor(x / this.size - this.#shift(row) + 0.5), y: row });
      return { i: turned.y, j: turned.x };
    };
    const gap = (offset: Offset): number => {
      const centre = this.getCenterPoint(offset);
      return Math.hypot(centre.x - point.x, centre.y - point.y);
    };
    const rowAbove = Math.floor((y / (this.size * LONG) - 0.5) / 0.75);
    const [above, below] = [nearestIn(rowAbove), nearestIn(rowAbove + 1)];
    return gap(above) <= gap(below) ? above : below;
  }

  protected override _stepsBetween(from: Offset, to: Offset): Offset[] {
    return sample(this, from, to, this._measureLeg(from, to).spaces);
  }

  protected override _measureLeg(from: Coordinates, to: Coordinates): Leg {
    const [a, b] = [this.#turn(this.getCenterPoint(from)), this.#turn(this.getCenterPoint(to))];
    const rows = Math.abs(b.y - a.y) / (this.size * LONG * 0.75);
    const spaces = Math.round(Math.max(rows, Math.abs(b.x - a.x) / this.size + rows / 2));
    return { length: spaces, spaces, diagonals: 0 };
  }
}

export type Grid = GridlessGrid;

export function makeGrid(config: GridConfig): Grid {
  if (config.type === GRID_TYPES.GRIDLESS) return new GridlessGrid(config);
  return config.type === GRID_TYPES.SQUARE ? new SquareGrid(config) : new HexagonalGrid(config);
}
