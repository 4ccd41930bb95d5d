/** Foundry's `GRID_TYPES` 1 to 5, in order. In "oddRows" the odd rows lie half a cell further right, and so on. */
export const LAYOUTS = ["square", "oddRows", "evenRows", "oddColumns", "evenColumns"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Foundry's `GRID_DIAGONALS` 0 to 6, in order. */
export const DIAGONALS = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "alternating1",
  "alternating2",
  "illegal",
] as const;
export type Diagonals = (typeof DIAGONALS)[number];

/** Past one of these, a scene is not used as a map. */
export const MAP_LIMITS = { cells: 250_000, walls: 50_000, size: 20, waypoints: 500 } as const;

/** A scene as plain JSON, which a worker can be sent. Points are in the scene's pixels, with y downwards. */
export interface MapData {
  layout: Layout;
  columns: number;
  rows: number;
  /** Hex grids have no diagonals, and ignore this. */
  diagonals: Diagonals;
  /** What one cell measures, in `units`. */
  distance: number;
  units: string;
  /** Pixels from the centre of a cell to that of the next. */
  cellSize: number;
  /** The centre of the cell in column 0 and row 0. */
  origin: { x: number; y: number };
  /** The scene without its padding. Nobody walks out of it, so nobody gets round a wall that ends at its edge. */
  area?: { x: number; y: number; width: number; height: number } | undefined;
  /** An open door is left out; a closed, locked or secret one is a wall. */
  walls: readonly WallData[];
}

export interface WallData {
  /** x and y of one end, then of the other. */
  ends: readonly [number, number, number, number];
  stopsMovement: boolean;
  /**
   * A line of sight passes one "limited" wall but not two. It passes a "proximity" wall from within `threshold`, and a
   * "distance" wall from beyond it.
   */
  stopsSight: "none" | "normal" | "limited" | "proximity" | "distance";
  /** In pixels. */
  threshold?: number | undefined;
  /** A one-way wall stops only what comes from this side, as seen on the screen going from its first end. */
  onlyFrom?: "left" | "right" | undefined;
}

/** Foundry's grid offset: `j` and `i`. */
export interface Cell {
  column: number;
  row: number;
}

/** Where a fighter is. A large one's cell is the first that they cover: top left, on a square grid. */
export interface Place extends Cell {
  /** Cells across. On a hex grid 2 covers three cells, 3 seven and 4 twelve. */
  size: number;
  /** The cells covered, where `size` alone does not tell them. `BattleMap#placeOf` works it out. */
  shape?: string | undefined;
}

/** The others on the map. Nobody ends a move on any of them, with one exception. */
export interface Crowd {
  blocking: readonly Place[];
  passable: readonly Place[];
  /** Passable too. One is stood over if no other place reaches a target, or a body would stop a fight in a corridor. */
  fallen?: readonly Place[];
}

export interface Path {
  /** Each place after the start. */
  steps: readonly Place[];
  to: Place;
  /** In cells. An alternating diagonal counts 1.5 here, so that lengths add up; `BattleMap#cost` rounds it. */
  length: number;
  /** What it was to bring within range, if anything. */
  goal?: { places: readonly Place[]; range: number };
}

/** Why a dragged path cannot be walked. */
export type Obstacle = "offMap" | "wall" | "noRoom" | "cutOff" | "blocked" | "taken";

export function sameCell(a: Cell, b: Cell): boolean {
  return a.column === b.column && a.row === b.row;
}
