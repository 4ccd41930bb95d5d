import type { Body } from "./body.ts";
import type { Place } from "./data.ts";
import { UNIT } from "./grid.ts";
import { Queue } from "./queue.ts";
import type { Terrain } from "./terrain.ts";

export const UNREACHABLE = 2 ** 30 - 1;
/** On a map of up to this many cells, the way to each goal is worked out whole and kept: the forecast asks again. */
const SMALL_MAP = 1600;
/** The cells of all kept goals together: 16 MB. */
const MOST_KEPT = 2 ** 22;
/** A `limit` that asks for the target's very cell. */
export const EXACTLY = -1;

/** Where one token is trying to get: within reach and sight of another, or to a cell. */
export class Goal {
  readonly cell: number;
  readonly #terrain: Terrain;
  readonly #walker: Body;
  readonly #target: Body;
  readonly #limit: number;
  readonly #slack: number;
  /** The length from each cell to the goal, round the walls. */
  #field: Int32Array | undefined;

  constructor(terrain: Terrain, walker: Body, cell: number, target: Body, limit: number) {
    this.cell = cell;
    this.#terrain = terrain;
    this.#walker = walker;
    this.#target = target;
    this.#limit = limit;
    this.#slack = limit === EXACTLY ? 0 : limit + walker.extent + target.extent;
  }

  isMetAt(cell: number): boolean {
    if (this.#limit === EXACTLY) return cell === this.cell;
    return this.#terrain.reaches(cell, this.#walker, this.cell, this.#target, this.#limit);
  }

  /** The length that is left to walk from `cell`, at least. */
  estimate(cell: number): number {
    return this.#field ? this.#field[cell]! : Math.max(0, this.#terrain.grid.between(cell, this.cell) - this.#slack);
  }

  /** Whether the goal is met at any of the cells that bear a mark. */
  isMetWithin(marks: Uint8Array): boolean {
    const { grid } = this.#terrain;
    const near = Math.ceil(this.#slack / UNIT);
    const spread = grid.delta(near, near);
    for (let cell = Math.max(0, this.cell - spread); cell <= Math.min(grid.count - 1, this.cell + spread); cell++)
      if (marks[cell] && this.estimate(cell) === 0 && this.isMetAt(cell)) return true;
    return false;
  }

  /** Makes the estimates exact for an empty map, by walking backwards from the goal. */
  survey(queue: Queue): void {
    const { count, stepDelta, stepLength } = this.#terrain.grid;
    const field = new Int32Array(count).fill(UNREACHABLE);
    queue.size = 0;
    for (let cell = 0; cell < count; cell++) {
      if (this.estimate(cell) > 0 || !this.#walker.isOnMap(cell) || !this.isMetAt(cell)) continue;
      field[cell] = 0;
      queue.push(0, cell);
    }
    while (queue.size) {
      const cell = queue.pop();
      for (let direction = 0; direction < stepDelta.length; direction++) {
        const before = cell - stepDelta[direction]!;
        const length = field[cell]! + stepLength[direction]!;
        if (before < 0 || before >= count || length >= field[before]!) continue;
        if (!(this.#walker.exits(before) & (1 << direction))) continue;
        field[before] = length;
        queue.push(length, before);
      }
    }
    this.#field = field;
  }
}

/** Makes goals, and keeps those of a small map. What is kept never changes an answer. */
export class Goals {
  readonly #terrain: Terrain;
  readonly #queue = new Queue();
  /** By the walker's body, then the target's, then the limit and the cell. */
  #kept: Map<number, Goal>[][] = [];
  #keptCells = 0;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  of(walker: Body, target: Place, limit: number): Goal {
    const terrain = this.#terrain;
    const { count } = terrain.grid;
    const cell = terrain.grid.numberOf(target);
    const body = terrain.bodyOf(target);
    if (count > SMALL_MAP) return new Goal(terrain, walker, cell, body, limit);
    if (this.#keptCells > MOST_KEPT) [this.#kept, this.#keptCells] = [[], 0];
    const kept = ((this.#kept[walker.id] ??= [])[body.id] ??= new Map());
    const key = Math.floor((2 * limit) / UNIT) * count + cell;
    let goal = kept.get(key);
    if (!goal) {
      goal = new Goal(terrain, walker, cell, body, limit);
      goal.survey(this.#queue);
      kept.set(key, goal);
      this.#keptCells += count;
    }
    return goal;
  }
}
