import { CELL } from "./maps.ts";

const NEAR = 0.01;
const DIAGONAL = { equidistant: 1, exact: Math.SQRT2, approximate: 1.5, rectilinear: 2, illegal: 2 };

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const side = (a, b, p) => ((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)) / apart(a, b);
const between = (a, b, share) => ({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) });
const isOn = (a, b, p) => Math.abs(side(a, b, p)) <= NEAR && Math.max(apart(a, p), apart(b, p)) <= apart(a, b) + NEAR;

/** The rules of the map done the slow and obvious way: in pixels, against every wall, with nothing kept. */
export class Oracle {
  constructor(data) {
    this.data = data;
    this.hex = data.layout !== "square";
    this.walls = data.walls.map(({ ends: [x0, y0, x1, y1], ...wall }) => ({
      ...wall,
      a: { x: x0, y: y0 },
      b: { x: x1, y: y1 },
    }));
  }

  centre({ column, row }) {
    const { layout, origin } = this.data;
    const shift = (line) => (line % 2 ? (layout.startsWith("odd") ? 0.5 : -0.5) : 0);
    let [x, y] = [column, row];
    if (layout.endsWith("Rows")) [x, y] = [column + shift(row), (row * Math.sqrt(3)) / 2];
    if (layout.endsWith("Columns")) [x, y] = [(column * Math.sqrt(3)) / 2, row + shift(column)];
    return { x: origin.x + x * CELL, y: origin.y + y * CELL };
  }

  around({ column, row }, radius) {
    const cells = [];
    for (let r = row - radius; r <= row + radius; r++)
      for (let c = column - radius; c <= column + radius; c++) cells.push({ column: c, row: r });
    return cells;
  }

  isOnMap({ column, row }) {
    return column >= 0 && row >= 0 && column < this.data.columns && row < this.data.rows;
  }

  touch(a, b) {
    const gap = apart(this.centre(a), this.centre(b));
    return gap > 0 && gap < 1.5 * CELL;
  }

  /** A square token's block; a hex token's cells round a corner (size 2) or round a cell (size 3). */
  cells(place) {
    const { column, row, size } = place;
    const near = this.around(place, size - 1);
    if (!this.hex) return near.filter((cell) => cell.column >= column && cell.row >= row);
    const [along, down] = [
      [0, 0],
      [0.5, 0.29],
      [0.5, 0.87],
    ][size - 1];
    const { x, y } = this.centre(place);
    const inRows = this.data.layout.endsWith("Rows");
    const middle = { x: x + CELL * (inRows ? along : down), y: y + CELL * (inRows ? down : along) };
    return near.filter((cell) => apart(this.centre(cell), middle) < (size * CELL) / 2);
  }

  /** Where a line meets a wall that faces it. */
  meetings(from, to, walls) {
    const [p, q] = [this.centre(from), this.centre(to)];
    return walls.flatMap((wall) => {
      const { a, b, onlyFrom } = wall;
      if (Math.abs(side(p, q, a)) <= NEAR && Math.abs(side(p, q, b)) <= NEAR) {
        const overlap = isOn(a, b, q) || [a, b].some((end) => isOn(p, q, end) && apart(end, p) > NEAR);
        return overlap ? [{ wall, edgeOn: true }] : [];
      }
      const point = between(p, q, side(a, b, p) / (side(a, b, p) - side(a, b, q)));
      const met = [point, a, b].find((spot) => isOn(p, q, spot) && isOn(a, b, spot));
      if (!met || apart(met, p) <= NEAR || (onlyFrom && onlyFrom !== (side(a, b, p) > 0 ? "right" : "left"))) return [];
      return [{ wall, point: met, atEnd: apart(met, q) <= NEAR }];
    });
  }

  isWalled(from, to) {
    return this.meetings(from, to, this.walls).some(({ wall }) => wall.stopsMovement);
  }

  sees(from, to) {
    const met = this.meetings(from, to, this.walls).filter(
      ({ wall, edgeOn, atEnd }) => wall.stopsSight !== "none" && !edgeOn && !atEnd,
    );
    return met.every(({ wall, point }) => wall.stopsSight === "limited" && apart(point, met[0].point) <= NEAR);
  }

  /** What so many straight and diagonal steps cost, counted one at a time. */
  cost(straight, diagonal) {
    const { diagonals } = this.data;
    let cost = straight;
    for (let step = 0; step < diagonal; step++)
      cost += DIAGONAL[diagonals] ?? (step % 2 === (diagonals === "alternating1" ? 0 : 1) ? 1 : 2);
    return cost;
  }

  cellDistance(a, b) {
    const [across, down] = [Math.abs(a.column - b.column), Math.abs(a.row - b.row)];
    if (!this.hex) return this.cost(Math.abs(across - down), Math.min(across, down));
    const gap = (cell) => apart(this.centre(cell), this.centre(b));
    let steps = 0;
    for (let cell = a; gap(cell) > 1; steps++)
      cell = this.around(cell, 1)
        .filter((next) => this.touch(cell, next))
        .sort((one, other) => gap(one) - gap(other))[0];
    return steps;
  }

  pairs(a, b) {
    return this.cells(a).flatMap((one) => this.cells(b).map((other) => [one, other]));
  }

  distance(a, b) {
    return Math.min(...this.pairs(a, b).map(([one, other]) => this.cellDistance(one, other)));
  }

  reaches(a, b, reach) {
    return this.pairs(a, b).some(([one, other]) => {
      const distance = this.cellDistance(one, other);
      return (distance <= reach + 1e-9 || (reach === 1 && distance < 2)) && (!distance || this.sees(one, other));
    });
  }

  overlaps(place, others) {
    return others.some((other) => this.pairs(place, other).some(([a, b]) => a.column === b.column && a.row === b.row));
  }

  fits(place) {
    if (!this.cells(place).every((cell) => this.isOnMap(cell))) return false;
    return this.pairs(place, place).every(([a, b]) => !this.touch(a, b) || !this.isWalled(a, b));
  }

  isDiagonal(from, to) {
    return !this.hex && from.column !== to.column && from.row !== to.row;
  }

  mayStep(from, to, blocking) {
    if (!this.touch(from, to) || (this.isDiagonal(from, to) && this.data.diagonals === "illegal")) return false;
    if (!this.fits(to) || this.overlaps(to, blocking)) return false;
    const [before, after] = [from, to].map((place) => this.inOrder(this.cells(place)));
    const open = before.map((cell, part) => !this.isWalled(cell, after[part]));
    return this.fits(from) ? open.every(Boolean) : open.some(Boolean);
  }

  inOrder(cells) {
    return cells.toSorted((a, b) => this.centre(a).y - this.centre(b).y || this.centre(a).x - this.centre(b).x);
  }

  /** What a path costs, or NaN if a step of it is not allowed. */
  costOf(from, steps, blocking) {
    const legs = steps.map((step, index) => [steps[index - 1] ?? from, step]);
    if (!legs.every(([a, b]) => this.mayStep(a, b, blocking))) return NaN;
    const diagonal = legs.filter(([a, b]) => this.isDiagonal(a, b)).length;
    return this.cost(steps.length - diagonal, diagonal);
  }

  /** Every place where the walker can stop, with a cost of getting there; the least is among them. */
  stops(from, { blocking, passable }) {
    const found = new Map();
    const waiting = [{ place: from, straight: 0, diagonal: 0, cost: 0 }];
    for (const here of waiting) {
      const key = `${here.place.column},${here.place.row},${here.diagonal % 2}`;
      if (found.get(key)?.cost <= here.cost + 1e-9) continue;
      found.set(key, here);
      for (const cell of this.around(here.place, 1)) {
        const place = { ...from, ...cell };
        if (!this.mayStep(here.place, place, blocking)) continue;
        const turn = Number(this.isDiagonal(here.place, place));
        const [straight, diagonal] = [here.straight + 1 - turn, here.diagonal + turn];
        waiting.push({ place, straight, diagonal, cost: this.cost(straight, diagonal) });
      }
    }
    return [...found.values()].filter(({ place }) => !this.overlaps(place, passable));
  }
}
