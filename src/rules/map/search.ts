import type { Body } from "./body.ts";
import type { Crowd, Path, Place } from "./data.ts";
import { UNREACHABLE, type Goal } from "./goal.ts";
import { OFF_MAP, UNIT } from "./grid.ts";
import { Queue } from "./queue.ts";
import type { Terrain } from "./terrain.ts";

// What a cell holds, from the least in the way to the most.
export const FREE = 0;
export const FALLEN = 1;
export const PASSABLE = 2;
export const BLOCKING = 3;

/** Room in a queue's key for each of its two tie-breaks. */
const TIES = 2048;
const NO_GOALS: readonly Goal[] = [];
const MOST_ENCLOSURES = 8;

/** Cells that the walls let no token of one shape leave. */
interface Enclosure {
  body: Body;
  cells: Uint8Array;
}

/** A* over the cells. Its arrays are reused: an entry counts only if it bears the stamp of this search. */
export class Search {
  readonly #terrain: Terrain;
  readonly #queue = new Queue();
  readonly #length: Int32Array;
  /** The estimate at each queued cell. */
  readonly #left: Int32Array;
  readonly #cameFrom: Int32Array;
  /** The stamp where a cell is queued, and one more once it is visited. */
  readonly #seen: Int32Array;
  /** The crowd's stamp plus what the cell holds. */
  readonly #held: Int32Array;
  /** Found by searches that failed, so that the next one from there fails at once. */
  #enclosures: Enclosure[] = [];
  /** The last search left out no step for its length or for a foe. */
  #exhaustive = false;
  #stamp = 0;
  #crowdStamp = 0;

  constructor(terrain: Terrain) {
    const { count } = terrain.grid;
    this.#terrain = terrain;
    this.#length = new Int32Array(count);
    this.#left = new Int32Array(count);
    this.#cameFrom = new Int32Array(count);
    this.#seen = new Int32Array(count);
    this.#held = new Int32Array(count);
  }

  /** Puts the others on the map, for the searches that follow. */
  setCrowd({ blocking, passable, fallen }: Crowd): void {
    this.#crowdStamp = nextStamp(this.#crowdStamp, this.#held);
    if (fallen) for (const place of fallen) this.#hold(place, FALLEN);
    for (const place of passable) this.#hold(place, PASSABLE);
    for (const place of blocking) this.#hold(place, BLOCKING);
  }

  /** The worst that a token at `cell` would stand on. */
  under(cell: number, { deltas }: Body): number {
    let worst = FREE;
    for (let part = 0; part < deltas.length; part++)
      worst = Math.max(worst, this.#held[cell + deltas[part]!]! - this.#crowdStamp);
    return worst;
  }

  /** The shortest path, of at most `limit`, that meets all or any of the goals. It ends on no worse than `endOn`. */
  toGoals(from: Place, goals: readonly Goal[], all: boolean, limit: number, endOn: number): Path | undefined {
    const body = this.#terrain.bodyOf(from);
    const start = this.#terrain.grid.numberOf(from);
    const enclosure = this.#enclosures.find((known) => known.body === body && known.cells[start]);
    if (enclosure) {
      const isInside = (goal: Goal): boolean => goal.isMetWithin(enclosure.cells);
      if (!(all ? goals.every(isInside) : goals.some(isInside))) return undefined;
    }
    const end = this.#run(from, goals, all, limit, (cell) => {
      if (this.#left[cell]! > 0 || this.under(cell, body) > endOn) return false;
      return all ? goals.every((goal) => goal.isMetAt(cell)) : goals.some((goal) => goal.isMetAt(cell));
    });
    if (end !== OFF_MAP) return this.#pathTo(from, end);
    if (this.#exhaustive && !enclosure) this.#keepEnclosure(body);
    return undefined;
  }

  /** The path to the free cell within `limit` that scores best, the nearest of equals. It stops at `enough`. */
  toBest(from: Place, limit: number, enough: number, score: (cell: number, best: number) => number): Path {
    const body = this.#terrain.bodyOf(from);
    let end = this.#terrain.grid.numberOf(from);
    let best = score(end, -Infinity);
    this.#run(from, NO_GOALS, true, limit, (cell) => {
      const value = this.under(cell, body) === FREE ? score(cell, best) : -Infinity;
      if (value > best) {
        best = value;
        end = cell;
      }
      return best >= enough;
    });
    return this.#pathTo(from, end);
  }

  #run(from: Place, goals: readonly Goal[], all: boolean, limit: number, isEnd: (cell: number) => boolean): number {
    const { grid } = this.#terrain;
    const { stepDelta, stepLength } = grid;
    const body = this.#terrain.bodyOf(from);
    const start = grid.numberOf(from);
    const aim = goals[0]?.cell ?? start;
    const queue = this.#queue;
    const lengths = this.#length;
    const seen = this.#seen;
    const queued = (this.#stamp = nextStamp(this.#stamp, seen));
    const visited = queued + 1;
    const most = Math.min(limit, UNREACHABLE - 1);
    this.#exhaustive = true;
    lengths[start] = 0;
    this.#left[start] = estimate(goals, all, start);
    this.#cameFrom[start] = OFF_MAP;
    queue.size = 0;
    queue.push(0, start);
    while (queue.size) {
      const cell = queue.pop();
      if (seen[cell] === visited) continue;
      seen[cell] = visited;
      if (isEnd(cell)) return cell;
      for (let exits = body.exits(cell), direction = 0; exits; exits >>= 1, direction++) {
        if (!(exits & 1)) continue;
        const next = cell + stepDelta[direction]!;
        const length = lengths[cell]! + stepLength[direction]!;
        const known = seen[next]! >= queued;
        if (known && length >= lengths[next]!) continue;
        const left = known ? this.#left[next]! : estimate(goals, all, next);
        if (length + left > most || this.under(next, body) === BLOCKING) {
          this.#exhaustive = false;
          continue;
        }
        seen[next] = queued;
        lengths[next] = length;
        this.#left[next] = left;
        this.#cameFrom[next] = cell;
        // Of equal paths, try the one furthest along, and then the one that looks straightest.
        const aside = Math.abs(grid.q(next) - grid.q(aim)) + Math.abs(grid.r(next) - grid.r(aim));
        const tie = Math.min(left >> 10, TIES - 1) * TIES + Math.min(aside, TIES - 1);
        queue.push((length + left) * TIES * TIES + tie, next);
      }
    }
    return OFF_MAP;
  }

  #keepEnclosure(body: Body): void {
    const cells = new Uint8Array(this.#seen.length);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = +(this.#seen[cell]! > this.#stamp);
    this.#enclosures = [{ body, cells }, ...this.#enclosures.slice(0, MOST_ENCLOSURES - 1)];
  }

  #pathTo(from: Place, end: number): Path {
    const steps: Place[] = [];
    for (let cell = end; this.#cameFrom[cell] !== OFF_MAP; cell = this.#cameFrom[cell]!)
      steps.push(this.#terrain.moved(from, cell));
    const to = steps[0] ?? from;
    return { steps: steps.reverse(), to, length: this.#length[end]! / UNIT };
  }

  #hold(place: Place, how: number): void {
    const cell = this.#terrain.grid.numberOf(place);
    const { deltas } = this.#terrain.bodyOf(place);
    for (let part = 0; part < deltas.length; part++) this.#held[cell + deltas[part]!] = this.#crowdStamp + how;
  }
}

function estimate(goals: readonly Goal[], all: boolean, cell: number): number {
  let left = all ? 0 : UNREACHABLE;
  for (let index = 0; index < goals.length; index++) {
    const toGoal = goals[index]!.estimate(cell);
    left = all ? Math.max(left, toGoal) : Math.min(left, toGoal);
  }
  return left;
}

/** A stamp above every mark in `marks`, which are wiped when the numbers run out. */
function nextStamp(stamp: number, marks: Int32Array): number {
  if (stamp < UNREACHABLE) return stamp + BLOCKING;
  marks.fill(0);
  return BLOCKING;
}
