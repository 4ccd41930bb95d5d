import type { MapData, WallData } from "./data.ts";

/** Pixels within which a line touches a wall. Walls are stored in whole pixels, and hex centres are not. */
const TOUCH = 0.01;
const CELLS_A_BUCKET = 2;
const MISSED = -1;
const ALONG = -2;
const NO_WALLS: readonly WallData[] = [];

/** Tests straight lines against walls. The walls are sorted into square buckets, so a line meets only those near it. */
export class Walls {
  readonly #walls: readonly WallData[];
  readonly #left: number;
  readonly #top: number;
  readonly #bucketSize: number;
  readonly #across: number;
  readonly #down: number;
  readonly #buckets: (WallData[] | undefined)[];
  /** The buckets that `#trace` last found. */
  readonly #traced: Int32Array;

  constructor(data: MapData, walls: readonly WallData[]) {
    this.#walls = walls;
    this.#bucketSize = data.cellSize * CELLS_A_BUCKET;
    this.#left = data.origin.x - data.cellSize;
    this.#top = data.origin.y - data.cellSize;
    this.#across = Math.ceil((data.columns + 2) / CELLS_A_BUCKET);
    this.#down = Math.ceil((data.rows + 2) / CELLS_A_BUCKET);
    this.#buckets = Array.from({ length: this.#across * this.#down });
    this.#traced = new Int32Array(this.#buckets.length);
    for (const wall of walls) {
      const count = this.#trace(...wall.ends);
      for (let index = 0; index < count; index++) (this.#buckets[this.#traced[index]!] ??= []).push(wall);
    }
  }

  stopMovement(x0: number, y0: number, x1: number, y1: number): boolean {
    const count = this.#walls.length && this.#trace(x0, y0, x1, y1);
    for (let index = 0; index < count; index++) {
      const bucket = this.#buckets[this.#traced[index]!];
      if (bucket && anyStopsStep(bucket, x0, y0, x1, y1)) return true;
    }
    return false;
  }

  /** The walls that may come within `radius` of a point, across or down. */
  near(x: number, y: number, radius: number): WallData[] {
    const found: WallData[] = [];
    const lastRow = Math.min(this.#down - 1, this.#bucketOf(y + radius - this.#top));
    const first = Math.max(0, this.#bucketOf(x - radius - this.#left));
    const last = Math.min(this.#across - 1, this.#bucketOf(x + radius - this.#left));
    for (let row = Math.max(0, this.#bucketOf(y - radius - this.#top)); row <= lastRow; row++) {
      for (let column = first; column <= last; column++) {
        for (const wall of this.#buckets[row * this.#across + column] ?? NO_WALLS) {
          const { ends } = wall;
          if (isNear(ends[0], ends[2], x, radius) && isNear(ends[1], ends[3], y, radius)) found.push(wall);
        }
      }
    }
    return found;
  }

  /** A wall seen edge on, or with someone standing on it, hides nothing. */
  stopSight(x0: number, y0: number, x1: number, y1: number): boolean {
    const count = this.#walls.length && this.#trace(x0, y0, x1, y1);
    const length = lengthOf(x1 - x0, y1 - y0);
    let firstLimited = MISSED;
    for (let index = 0; index < count; index++) {
      const bucket = this.#buckets[this.#traced[index]!];
      if (!bucket) continue;
      for (const wall of bucket) {
        const met = meeting(wall, x0, y0, x1, y1);
        if (met <= TOUCH || met >= length - TOUCH || isSeenThrough(wall, x0, y0)) continue;
        if (wall.stopsSight !== "limited") return true;
        // Two limited walls that the line meets at their joint count as one.
        if (firstLimited !== MISSED && Math.abs(met - firstLimited) > TOUCH) return true;
        firstLimited = met;
      }
    }
    return false;
  }

  /** Finds the buckets that a line touches, and returns how many. */
  #trace(x0: number, y0: number, x1: number, y1: number): number {
    const top = Math.min(y0, y1);
    const bottom = Math.max(y0, y1);
    const slope = (x1 - x0) / (y1 - y0);
    const lastRow = Math.min(this.#down - 1, this.#bucketOf(bottom + 1 - this.#top));
    let count = 0;
    for (let row = Math.max(0, this.#bucketOf(top - 1 - this.#top)); row <= lastRow; row++) {
      const rowTop = this.#top + row * this.#bucketSize;
      const enters = top === bottom ? x0 : x0 + slope * (Math.max(top, rowTop - 1) - y0);
      const leaves = top === bottom ? x1 : x0 + slope * (Math.min(bottom, rowTop + this.#bucketSize + 1) - y0);
      const first = Math.max(0, this.#bucketOf(Math.min(enters, leaves) - 1 - this.#left));
      const last = Math.min(this.#across - 1, this.#bucketOf(Math.max(enters, leaves) + 1 - this.#left));
      for (let column = first; column <= last; column++) this.#traced[count++] = row * this.#across + column;
    }
    return count;
  }

  #bucketOf(pixels: number): number {
    return Math.floor(pixels / this.#bucketSize);
  }
}

const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

const isNear = (a: number, b: number, point: number, radius: number): boolean =>
  Math.min(a, b) <= point + radius && Math.max(a, b) >= point - radius;

/** Touching a wall's end counts, so nobody slips through a corner. One who stands on a wall may step off it. */
export function anyStopsStep(walls: readonly WallData[], x0: number, y0: number, x1: number, y1: number): boolean {
  for (const wall of walls) {
    const met = meeting(wall, x0, y0, x1, y1);
    if (met === ALONG || met > TOUCH) return true;
  }
  return false;
}

/** How many pixels along the line it meets the wall; or `MISSED`; or `ALONG`, where it runs along the wall. */
function meeting({ ends, onlyFrom }: WallData, x0: number, y0: number, x1: number, y1: number): number {
  const length = lengthOf(x1 - x0, y1 - y0);
  const dx = (x1 - x0) / length;
  const dy = (y1 - y0) / length;
  // Each end of the wall, as pixels to the right of the line and pixels along it.
  const rightA = dx * (ends[1] - y0) - dy * (ends[0] - x0);
  const rightB = dx * (ends[3] - y0) - dy * (ends[2] - x0);
  if (Math.min(rightA, rightB) > TOUCH || Math.max(rightA, rightB) < -TOUCH) return MISSED;
  const alongA = dx * (ends[0] - x0) + dy * (ends[1] - y0);
  const alongB = dx * (ends[2] - x0) + dy * (ends[3] - y0);
  if (Math.abs(rightA) <= TOUCH && Math.abs(rightB) <= TOUCH)
    return Math.max(alongA, alongB) > TOUCH && Math.min(alongA, alongB) <= length + TOUCH ? ALONG : MISSED;
  if (onlyFrom && onlyFrom !== (rightB > rightA ? "right" : "left")) return MISSED;
  const met = alongA + (alongB - alongA) * Math.min(1, Math.max(0, rightA / (rightA - rightB)));
  return met < 0 || met > length + TOUCH ? MISSED : met;
}

/** Whether the viewer is near enough to a window, or far enough from its opposite, to see through. */
function isSeenThrough({ ends, stopsSight, threshold }: WallData, x: number, y: number): boolean {
  if (!threshold || (stopsSight !== "proximity" && stopsSight !== "distance")) return false;
  const dx = ends[2] - ends[0];
  const dy = ends[3] - ends[1];
  const share = Math.min(1, Math.max(0, ((x - ends[0]) * dx + (y - ends[1]) * dy) / (dx * dx + dy * dy)));
  const near = lengthOf(ends[0] + share * dx - x, ends[1] + share * dy - y) < threshold;
  return near === (stopsSight === "proximity");
}
