/** A map's source, from which the build makes both the Scene and its picture, so that the two always match. */
import type { Cell } from "../../../src/rules/map/data.ts";
import { readSource } from "../source.ts";

/** In pixels. */
export const CELL = 100;

/** What each letter of a plan stands for. */
const LEGEND = {
  ".": "ground",
  ",": "tufts",
  ":": "road",
  _: "flagstones",
  "=": "planks",
  H: "bridge",
  "*": "sigil",
  "#": "rock",
  R: "roof",
  T: "tree",
  u: "pillar",
  "~": "water",
  v: "chasm",
  "%": "lava",
  o: "boulder",
  x: "crate",
  b: "barrel",
  f: "fire",
  t: "tomb",
  B: "bell",
} as const;

export type Terrain = (typeof LEGEND)[keyof typeof LEGEND];

/** The first stop movement and sight; the second only movement. */
const TALL: Terrain[] = ["rock", "roof", "tree", "pillar"];
const LOW: Terrain[] = ["water", "chasm", "lava", "boulder", "crate", "barrel", "fire", "tomb", "bell"];

export type Theme = "cave" | "meadow" | "marsh" | "town" | "crypt";

/** A cell is written "column,row", and so is its top left corner. */
interface MapSource {
  theme: Theme;
  /** One letter of the legend for each cell. */
  plan: string;
  /** Each is a line through corners. */
  walls?: string[];
  doors?: string[];
  /** Where the characters begin. */
  party: string[];
  /** Where the foes begin: in the sample fight a cell for each in the order of the actors, and otherwise by name. */
  foes: string[] | Record<string, string[]>;
}

export type Ends = [number, number, number, number];

export interface Wall {
  /** In cells. */
  ends: Ends;
  kind: "tall" | "low" | "door";
}

export interface Plan {
  name: string;
  theme: Theme;
  columns: number;
  rows: number;
  /** By row, then column. */
  terrain: Terrain[][];
  /** The walls and doors that stand between cells. */
  built: Wall[];
  party: Cell[];
  /** In the sample fight they have no names. */
  foes: (Cell & { name?: string })[];
}

function cellAt(text: string): Cell {
  const [, column, row] = /^(\d+),(\d+)$/.exec(text) ?? [];
  if (!column || !row) throw new Error(`"${text}" is not a cell, such as "3,4".`);
  return { column: Number(column), row: Number(row) };
}

function wallsThrough(line: string, kind: Wall["kind"]): Wall[] {
  const corners = line.split(" ").map(cellAt);
  return corners.flatMap((from, index) => {
    const to = corners[index + 1];
    return to ? { ends: [from.column, from.row, to.column, to.row], kind } : [];
  });
}

function planOf(name: string, { theme, plan, walls = [], doors = [], party, foes }: MapSource): Plan {
  const lines = plan.trim().split("\n");
  const columns = lines[0]?.length ?? 0;
  const terrain = lines.map((line) => {
    if (line.length !== columns) throw new Error(`${name}: the row "${line}" is not ${columns} cells long.`);
    return Array.from(line, (letter) => {
      if (!Object.hasOwn(LEGEND, letter)) throw new Error(`${name}: "${letter}" is not in the legend.`);
      return LEGEND[letter as keyof typeof LEGEND];
    });
  });
  const built = [
    ...walls.flatMap((line) => wallsThrough(line, "tall")),
    ...doors.flatMap((line) => wallsThrough(line, "door")),
  ];
  const foeCells = Array.isArray(foes)
    ? foes.map(cellAt)
    : Object.entries(foes).flatMap(([foe, cells]) => cells.map((cell) => ({ ...cellAt(cell), name: foe })));
  return { name, theme, columns, rows: lines.length, terrain, built, party: party.map(cellAt), foes: foeCells };
}

function heightOf(terrain: Terrain): "tall" | "low" | undefined {
  if (TALL.includes(terrain)) return "tall";
  return LOW.includes(terrain) ? "low" : undefined;
}

export function isOpen({ terrain }: Plan, { column, row }: Cell): boolean {
  const here = terrain[row]?.[column];
  return here !== undefined && !heightOf(here);
}

/** The edges of whatever cannot be walked on, joined into runs, and then the built walls. */
export function wallsOf({ terrain, built }: Plan): Wall[] {
  const runs: Wall[] = [];
  const edge = (one: Terrain, other: Terrain | undefined, ends: Ends): void => {
    if (!other || heightOf(one) === heightOf(other)) return;
    const kind = [one, other].map(heightOf).includes("tall") ? "tall" : "low";
    const [x1, y1, x2, y2] = ends;
    const before = runs.find(
      ({ kind: its, ends: [a, b, c, d] }) => its === kind && c === x1 && d === y1 && (a === x2 || b === y2),
    );
    if (before) before.ends = [before.ends[0], before.ends[1], x2, y2];
    else runs.push({ ends, kind });
  };
  for (const [y, cells] of terrain.entries()) {
    for (const [x, here] of cells.entries()) {
      edge(here, cells[x + 1], [x + 1, y, x + 1, y + 1]);
      edge(here, terrain[y + 1]?.[x], [x, y + 1, x + 1, y + 1]);
    }
  }
  return [...runs, ...built];
}

export function inPixels([x1, y1, x2, y2]: Ends): Ends {
  return [x1 * CELL, y1 * CELL, x2 * CELL, y2 * CELL];
}

/** A game's maps: the sample fight's, and then the adventure's in their order. */
export function gamePlans(game: string): { sample: Plan; adventure: Plan[] } {
  const sources = Object.entries(readSource<Record<string, MapSource>>(`${game}/scenes.yaml`));
  const [sample, ...adventure] = sources.map((entry) => planOf(...entry));
  if (!sample) throw new Error(`packs/${game}/scenes.yaml has no map.`);
  return { sample, adventure };
}
