import { MAP_LIMITS, type Cell, type Crowd, type MapData, type Obstacle, type Path, type Place } from "./data.ts";
import { EXACTLY, Goals } from "./goal.ts";
import { OFF_MAP, UNIT } from "./grid.ts";
import { BLOCKING, FALLEN, FREE, PASSABLE, Search } from "./search.ts";
import { Terrain } from "./terrain.ts";

type Places = readonly Place[];

export const NOBODY: Crowd = { blocking: [], passable: [] };

function stayingAt(place: Place): Path {
  return { steps: [], to: place, length: 0 };
}

/** Whether a scene is within the limits of a map. */
export function isPlayable({ columns, rows, walls }: MapData): boolean {
  return columns >= 1 && rows >= 1 && columns * rows <= MAP_LIMITS.cells && walls.length <= MAP_LIMITS.walls;
}

/**
 * Distances, lines and paths, all in cells. It holds no fighters, so one serves every reading of a scene and every
 * fight of a forecast. The places that it is asked about must be ones that it `holds`.
 */
export class BattleMap {
  readonly data: MapData;
  readonly #terrain: Terrain;
  readonly #goals: Goals;
  readonly #search: Search;
  /** What the diagonal rule does with half a cell: the first of alternating diagonals is short or long. */
  readonly #halfCell: "dropped" | "charged" | "kept";

  constructor(data: MapData) {
    if (!isPlayable(data))
      throw new RangeError(`A map has 1 to ${MAP_LIMITS.cells} cells, and at most ${MAP_LIMITS.walls} walls.`);
    this.data = data;
    this.#terrain = new Terrain(data);
    this.#goals = new Goals(this.#terrain);
    this.#search = new Search(this.#terrain);
    const rule = data.layout === "square" ? data.diagonals : undefined;
    this.#halfCell = rule === "alternating1" ? "dropped" : rule === "alternating2" ? "charged" : "kept";
  }

  /** Whether all of a place is on the map. */
  holds(place: Place): boolean {
    const { column, row, size } = place;
    if (![column, row, size].every(Number.isInteger) || size < 1 || size > MAP_LIMITS.size) return false;
    return this.#terrain.bodyOf(place).isOnMap(this.#cell(place));
  }

  /** The place of a token that covers these cells; none if one is off the map, or it is too large. */
  placeOf(cells: readonly Cell[]): Place | undefined {
    if (!cells.length || cells.some((cell) => this.#cell(cell) === OFF_MAP)) return undefined;
    const place = this.#terrain.placeOf(cells);
    return this.holds(place) ? place : undefined;
  }

  cellsOf(place: Place): Cell[] {
    const { grid } = this.#terrain;
    const first = this.#cell(place);
    return Array.from(this.#terrain.bodyOf(place).deltas, (delta) => ({
      column: grid.column(first + delta),
      row: grid.row(first + delta),
    }));
  }

  /** In pixels. A token moves by the difference between the centres of its two places' cells. */
  centreOf(cell: Cell): { x: number; y: number } {
    const { grid } = this.#terrain;
    return { x: grid.x(this.#cell(cell)), y: grid.y(this.#cell(cell)) };
  }

  /** The least distance between the cells of two places, by the diagonal rule and through any wall. */
  distance(a: Place, b: Place): number {
    const terrain = this.#terrain;
    return this.cost(terrain.gap(this.#cell(a), terrain.bodyOf(a), this.#cell(b), terrain.bodyOf(b)) / UNIT);
  }

  /** A path's length as the scene counts it. */
  cost(length: number): number {
    if (this.#halfCell === "kept") return length;
    return this.#halfCell === "dropped" ? Math.floor(length) : Math.ceil(length);
  }

  /** The longest path that so much movement pays for. */
  allowance(movement: number): number {
    return movement + (this.#halfCell === "dropped" ? 0.5 : 0) + 0.25 / UNIT;
  }

  hasClearLine(from: Place, to: Place): boolean {
    return this.reaches(from, to, Infinity);
  }

  /** Whether `to` is within `reach`, along a clear line. A burst reaches from its centre in the same way. */
  reaches(from: Place, to: Place, reach: number): boolean {
    const terrain = this.#terrain;
    const limit = terrain.limitOf(reach);
    return terrain.reaches(this.#cell(from), terrain.bodyOf(from), this.#cell(to), terrain.bodyOf(to), limit);
  }

  /** Why a move cannot end at this place. */
  whyNotStand(place: Place, crowd: Crowd): Obstacle | undefined {
    this.#search.setCrowd(crowd);
    return this.#obstacleAt(place, true);
  }

  /** The shortest path to a cell, if `movement` pays for one. */
  pathTo(from: Place, to: Cell, crowd: Crowd, movement = Infinity): Path | undefined {
    const end = { ...from, column: to.column, row: to.row };
    return this.whyNotStand(end, crowd) ? undefined : this.#shortest(from, [end], EXACTLY, true, movement, FREE);
  }

  /** The shortest path to a place that reaches all the targets, if `movement` pays for one. */
  pathToReach(from: Place, targets: Places, reach: number, crowd: Crowd, movement = Infinity): Path | undefined {
    if (targets.every((target) => this.reaches(from, target, reach))) return stayingAt(from);
    return this.#pathInReach(from, targets, reach, true, crowd, movement);
  }

  /** The shortest path to a place that reaches any of the targets, if `movement` pays for one. */
  pathToAny(from: Place, targets: Places, reach: number, crowd: Crowd, movement = Infinity): Path | undefined {
    if (targets.some((target) => this.reaches(from, target, reach))) return stayingAt(from);
    return this.#pathInReach(from, targets, reach, false, crowd, movement);
  }

  /** A dragged path, whose last waypoint is its end. No leg may cross a wall; each steps round those in its way. */
  follow(from: Place, waypoints: readonly Cell[], crowd: Crowd): Path | Obstacle {
    const steps: Place[] = [];
    let at = from;
    let length = 0;
    this.#search.setCrowd(crowd);
    for (const [index, { column, row }] of waypoints.entries()) {
      const next = { ...from, column, row };
      const obstacle = this.#obstacleAt(next, index === waypoints.length - 1);
      if (obstacle === "offMap") return obstacle;
      if (this.#crossesWall(at, next)) return "wall";
      if (obstacle) return obstacle;
      const leg = this.#shortest(at, [next], EXACTLY, true, Infinity, PASSABLE);
      if (!leg) return this.pathTo(at, next, NOBODY) ? "blocked" : "cutOff";
      for (const step of leg.steps) steps.push(step);
      length += Math.round(leg.length * UNIT);
      at = next;
    }
    return { steps, to: at, length: length / UNIT };
  }

  /** One bound to a place in sight, over whatever stops only movement. The crowd is not looked at. */
  leap(from: Place, { column, row }: Cell): Path | undefined {
    const to = { ...from, column, row };
    const [start, end] = [this.#cell(from), this.#cell(to)];
    if (this.whyNotStand(to, NOBODY) || this.#terrain.leavesArea(start, end) || !this.hasClearLine(from, to))
      return undefined;
    return { steps: [to], to, length: this.#terrain.grid.between(start, end) / UNIT };
  }

  /** The path, of at most `length`, to the free place that scores best. Of equals, the nearest. */
  pathToBest(from: Place, crowd: Crowd, length: number, score: (place: Place) => number): Path {
    this.#search.setCrowd(crowd);
    return this.#search.toBest(from, length * UNIT + 0.25, Infinity, (cell) => score(this.#terrain.moved(from, cell)));
  }

  /** The longest start of a path that `movement` pays for, that passes nobody who blocks, and that ends on nobody. */
  shortened(from: Place, path: Path, crowd: Crowd, movement: number): Path {
    const body = this.#terrain.bodyOf(from);
    const limit = this.allowance(movement) * UNIT;
    let at = this.#cell(from);
    let walked = 0;
    let kept = 0;
    let length = 0;
    this.#search.setCrowd(crowd);
    for (let index = 0; index < path.steps.length; index++) {
      const next = this.#cell(path.steps[index]!);
      const under = this.#search.under(next, body);
      walked += this.#terrain.grid.between(at, next);
      if (walked > limit || under === BLOCKING) break;
      at = next;
      if (under !== FREE) continue;
      kept = index + 1;
      length = walked / UNIT;
    }
    return { steps: path.steps.slice(0, kept), to: path.steps[kept - 1] ?? from, length };
  }

  /**
   * As far as `movement` goes towards reaching any of the targets, round the walls. If others fill the way, it waits
   * behind them; if there is no way at all, it gets as near as it can.
   */
  approach(from: Place, targets: Places, reach: number, crowd: Crowd, movement: number): Path {
    const path = this.pathToAny(from, targets, reach, crowd) ?? this.pathToAny(from, targets, reach, NOBODY);
    if (path) return this.shortened(from, path, crowd, movement);
    const gapTo = this.#gapTo(from, targets);
    this.#search.setCrowd(crowd);
    return this.#search.toBest(from, this.allowance(movement) * UNIT, 0, (cell) => -gapTo(cell));
  }

  /**
   * The place within `movement` that has the target in `range` and is furthest from the nearest threat, up to a
   * distance that is `safe`. None, if no place has the target in range.
   */
  keepDistance(
    from: Place,
    { target, range, threats, safe }: { target: Place; range: number; threats: Places; safe: number },
    crowd: Crowd,
    movement: number,
  ): Path | undefined {
    const terrain = this.#terrain;
    const [body, aim, aimBody] = [terrain.bodyOf(from), this.#cell(target), terrain.bodyOf(target)];
    const limit = terrain.limitOf(range);
    const gapTo = this.#gapTo(from, threats);
    this.#search.setCrowd(crowd);
    const path = this.#search.toBest(from, this.allowance(movement) * UNIT, safe * UNIT, (cell, best) => {
      const gap = Math.min(gapTo(cell), safe * UNIT);
      return gap > best && terrain.reaches(cell, body, aim, aimBody, limit) ? gap : -Infinity;
    });
    return this.reaches(path.to, target, range) ? path : undefined;
  }

  #cell(cell: Cell): number {
    return this.#terrain.grid.numberOf(cell);
  }

  /** Measures from the walker, at any cell, to the nearest of `others`. */
  #gapTo(walker: Place, others: Places): (cell: number) => number {
    const terrain = this.#terrain;
    const body = terrain.bodyOf(walker);
    const cells = others.map((other) => this.#cell(other));
    const bodies = others.map((other) => terrain.bodyOf(other));
    return (cell) => {
      let least = Infinity;
      for (let index = 0; index < cells.length; index++)
        least = Math.min(least, terrain.gap(cell, body, cells[index]!, bodies[index]!));
      return least;
    };
  }

  #pathInReach(
    from: Place,
    targets: Places,
    reach: number,
    all: boolean,
    crowd: Crowd,
    movement: number,
  ): Path | undefined {
    const limit = this.#terrain.limitOf(reach);
    this.#search.setCrowd(crowd);
    const path = this.#shortest(from, targets, limit, all, movement, FALLEN);
    if (!path || this.#search.under(this.#cell(path.to), this.#terrain.bodyOf(from)) === FREE) return path;
    const other = this.#shortest(from, targets, limit, all, Infinity, FREE) ?? path;
    return other.length <= this.allowance(movement) ? other : undefined;
  }

  #shortest(
    from: Place,
    targets: Places,
    limit: number,
    all: boolean,
    movement: number,
    endOn: number,
  ): Path | undefined {
    const body = this.#terrain.bodyOf(from);
    const goals = targets.map((target) => this.#goals.of(body, target, limit));
    return this.#search.toGoals(from, goals, all, this.allowance(movement) * UNIT, endOn);
  }

  #obstacleAt(place: Place, stopping: boolean): Obstacle | undefined {
    if (!this.holds(place)) return "offMap";
    const body = this.#terrain.bodyOf(place);
    if (!body.fits(this.#cell(place))) return "noRoom";
    const under = this.#search.under(this.#cell(place), body);
    if (stopping) return under === FREE ? undefined : "taken";
    return under === BLOCKING ? "blocked" : undefined;
  }

  #crossesWall(from: Place, to: Place): boolean {
    const [start, end] = [this.#cell(from), this.#cell(to)];
    const body = this.#terrain.bodyOf(from);
    const crosses = (part: number): boolean => this.#terrain.isWalledOff(start + part, end + part);
    // A token that was put down across a wall may leave it.
    return body.fits(start) ? body.deltas.some(crosses) : body.deltas.every(crosses);
  }
}
