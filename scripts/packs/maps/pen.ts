/** What the parts of a map's picture are drawn with. There are no SVG filters, which are slow to paint. */
import { seededRandom } from "../../../src/workers/seeded-dice.ts";
import { CELL, type Plan, type Terrain } from "./plan.ts";

export type Point = [x: number, y: number];
export type Attributes = Record<string, string | number>;

export const INK = "#17151f";

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(value * 100) / 100 : value}"`,
  );
  return `<${name}${written.join("")}${children.length ? `>${children.join("")}</${name}>` : "/>"}`;
}

export const path = (d: string, attributes: Attributes = {}): string => tag("path", { d, ...attributes });
export const disc = (cx: number, cy: number, r: number, attributes: Attributes): string =>
  tag("circle", { cx, cy, r, ...attributes });
export const box = (x: number, y: number, width: number, height: number, attributes: Attributes): string =>
  tag("rect", { x, y, width, height, ...attributes });

export function stroke(colour: string, width: number, opacity = 1): Attributes {
  return { fill: "none", stroke: colour, "stroke-width": width, "stroke-opacity": opacity };
}

export function inked(fill: string, width = 3): Attributes {
  return { fill, stroke: INK, "stroke-width": width };
}

/** A soft band along a line, from translucent strokes of growing width. */
export function haze(d: string, colour: string, width: number, opacity: number): string {
  return [1, 0.75, 0.5, 0.25].map((share) => path(d, stroke(colour, width * share, opacity))).join("");
}

export const at = (point: Point): string => point.map(Math.round).join(" ");

export function polygon(points: Point[]): string {
  return `M${points.map(at).join("L")}Z`;
}

export function rounded(points: Point[]): string {
  const halfwayFrom = (index: number): string => {
    const [[x1, y1], [x2, y2]] = [index, index + 1].map((n) => points[n % points.length]) as [Point, Point];
    return at([(x1 + x2) / 2, (y1 + y2) / 2]);
  };
  return `M${halfwayFrom(points.length - 1)}${points.map((point, index) => `Q${at(point)} ${halfwayFrom(index)}`).join("")}Z`;
}

/** Each side of a cell, clockwise: the way to its neighbour, and its two corners. */
const SIDES: [Point, Point, Point][] = [
  [
    [0, -1],
    [0, 0],
    [1, 0],
  ],
  [
    [1, 0],
    [1, 0],
    [1, 1],
  ],
  [
    [0, 1],
    [1, 1],
    [0, 1],
  ],
  [
    [-1, 0],
    [0, 1],
    [0, 0],
  ],
];

/** A hand that shakes the same way in every build. */
export class Pen {
  readonly plan: Plan;
  readonly #random: () => number;

  constructor(plan: Plan) {
    this.plan = plan;
    this.#random = seededRandom(plan.name);
  }

  between(least: number, most: number): number {
    return least + this.#random() * (most - least);
  }

  oneOf(choices: readonly string[]): string {
    return choices[Math.floor(this.between(0, choices.length))] ?? INK;
  }

  /** Draws something at random points: so many for each cell of the map. */
  scatter(perCell: number, draw: (x: number, y: number) => string): string {
    const { columns, rows } = this.plan;
    const anywhere = (cells: number): number => Math.round(this.between(0, cells * CELL));
    return Array.from({ length: perCell * columns * rows }, () => draw(anywhere(columns), anywhere(rows))).join("");
  }

  /** An uneven ring of points. */
  ring([x, y]: Point, radius: number, corners: number, unevenness = 0.15): Point[] {
    const first = this.between(0, Math.PI);
    return Array.from({ length: corners }, (_, corner): Point => {
      const angle = first + (2 * Math.PI * corner) / corners;
      const reach = radius * this.between(1 - unevenness, 1 + unevenness);
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    });
  }

  /** The top left corner of each cell of a kind, in pixels. */
  cornersOf(isWanted: (terrain: Terrain, column: number, row: number) => boolean): Point[] {
    return this.plan.terrain.flatMap((cells, row) =>
      cells.flatMap((terrain, column): Point[] =>
        isWanted(terrain, column, row) ? [[column * CELL, row * CELL]] : [],
      ),
    );
  }

  /** The uneven outlines of all cells of these kinds. What touches the edge of the map runs on past it. */
  outlines(kinds: Terrain[], pointsPerSide: number, shake: number): Point[][] {
    const { terrain, columns, rows } = this.plan;
    const nearest = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));
    const isInside = (x: number, y: number): boolean =>
      x >= -1 &&
      y >= -1 &&
      x <= columns &&
      y <= rows &&
      kinds.some((kind) => kind === terrain[nearest(y, rows)]?.[nearest(x, columns)]);
    const sides: [Point, Point][] = [];
    for (let y = -1; y <= rows; y++) {
      for (let x = -1; x <= columns; x++) {
        for (const [[dx, dy], [x1, y1], [x2, y2]] of isInside(x, y) ? SIDES : []) {
          if (!isInside(x + dx, y + dy))
            sides.push([
              [x + x1, y + y1],
              [x + x2, y + y2],
            ]);
        }
      }
    }
    const shaken = (from: number, to: number, step: number): number =>
      CELL * (from + ((to - from) * (step + 0.5)) / pointsPerSide) + this.between(-shake, shake);
    const loops: Point[][] = [];
    while (sides.length) {
      const loop: Point[] = [];
      for (let next = 0; next >= 0;) {
        const [[[x1, y1], [x2, y2]]] = sides.splice(next, 1) as [[Point, Point]];
        for (let step = 0; step < pointsPerSide; step++) loop.push([shaken(x1, x2, step), shaken(y1, y2, step)]);
        next = sides.findIndex(([[x, y]]) => x === x2 && y === y2);
      }
      loops.push(loop);
    }
    return loops;
  }
}
