/** The ground, and what covers whole stretches of it. */
import { at, box, disc, haze, INK, inked, path, polygon, rounded, stroke, tag, type Pen, type Point } from "./pen.ts";
import { CELL, type Terrain, type Theme } from "./plan.ts";

interface Palette {
  ground: string;
  /** Lighter and darker patches. */
  patches: string[];
  /** Grass, moss or weeds. */
  growth: string[];
  rock: string[];
  water: [shallow: string, deep: string];
  cover: "grass" | "stones" | "cobbles";
}

const CAVE_ROCK = ["#332e3a", "#3b3543", "#2b2732", "#443d4c"];

export const PALETTES: Record<Theme, Palette> = {
  cave: {
    ground: "#8d7f6c",
    patches: ["#a3947c", "#75695b", "#7f7a62"],
    growth: ["#5f8f7a", "#47705f"],
    rock: CAVE_ROCK,
    water: ["#4f9aa0", "#27596b"],
    cover: "stones",
  },
  crypt: {
    ground: "#77767a",
    patches: ["#8b8a8c", "#605f68", "#66705f"],
    growth: ["#62805a", "#4b6648"],
    rock: CAVE_ROCK,
    water: ["#4c8583", "#22454f"],
    cover: "stones",
  },
  meadow: {
    ground: "#7d9c4e",
    patches: ["#9ab45c", "#62853f", "#8fa04c"],
    growth: ["#4e7335", "#b2c76d"],
    rock: ["#6c6a66", "#7b7872", "#5b5a58"],
    water: ["#6fb1b8", "#3a7c98"],
    cover: "grass",
  },
  marsh: {
    ground: "#6b7a48",
    patches: ["#85884e", "#4f6440", "#6b6240"],
    growth: ["#3d5533", "#a9aa62"],
    rock: ["#565a52", "#62665c", "#484c46"],
    water: ["#5f8a72", "#2f5552"],
    cover: "grass",
  },
  town: {
    ground: "#8b867f",
    patches: ["#a39b8c", "#666469", "#74776a"],
    growth: ["#5c7446", "#7c8f55"],
    rock: ["#45414a", "#4f4a54", "#3a3740"],
    water: ["#4d8a8c", "#244d5e"],
    cover: "cobbles",
  },
};

function clippedTo(id: string, d: string, ...children: string[]): string {
  return tag("clipPath", { id }, path(d)) + tag("g", { "clip-path": `url(#${id})` }, ...children);
}

function tile(id: string, size: number, ...children: string[]): string {
  return tag("pattern", { id, width: size, height: size, patternUnits: "userSpaceOnUse" }, ...children);
}

/** Rows of stones or boards that repeat without a seam. */
function courses(pen: Pen, id: string, [width, height]: Point, colours: string[], joint: string, rx: number): string {
  const size = 3 * CELL;
  const pieces: string[] = [];
  for (let y = 0; y < size; y += height) {
    const shift = Math.round(pen.between(0, width));
    for (let x = shift; x < size + shift; x += width) {
      const look = { rx, fill: pen.oneOf(colours) };
      for (const left of x + width > size ? [x, x - size] : [x])
        pieces.push(box(left + 1, y + 1, width - 2, height - 2, look));
    }
  }
  return tile(id, size, box(0, 0, size, size, { fill: joint }), ...pieces);
}

const WOOD = ["#a87c4f", "#9a6f45", "#b48857", "#8f6640"];

/** The fills that the floors use. */
export function patterns(pen: Pen): string {
  return [
    courses(pen, "cobbles", [30, 25], ["#928d85", "#89847e", "#9b958a", "#827f7b"], "#6c6864", 8),
    courses(pen, "flagstones", [75, 50], ["#a9a398", "#9e998f", "#b3ac9f", "#96928b"], "#66625f", 4),
    courses(pen, "planks", [150, 20], WOOD, "#5a3e28", 1),
    courses(pen, "roof", [25, 20], ["#9c4f3f", "#8c4638", "#a95a45", "#7f4238"], "#4f2a26", 5),
  ].join("");
}

function patches(pen: Pen, colours: string[], perCell: number, opacity: number): string {
  const patch = (x: number, y: number): string =>
    path(rounded(pen.ring([x, y], pen.between(35, 120), 7, 0.45)), { fill: pen.oneOf(colours), opacity });
  return pen.scatter(perCell, patch);
}

function pebbles(pen: Pen, perCell: number): string {
  return pen.scatter(perCell, (x, y) =>
    path(polygon(pen.ring([x, y], pen.between(3, 8), 5)), {
      ...stroke(INK, 1.5, 0.35),
      fill: pen.oneOf(["#b0a591", "#948a7a"]),
    }),
  );
}

function cracks(pen: Pen, perCell: number): string {
  const turn = (): string => `l${at([pen.between(4, 22), pen.between(-16, 16)])}`;
  return path(
    pen.scatter(perCell, (x, y) => `M${x} ${y}${turn()}${turn()}${turn()}`),
    stroke(INK, 1.8, 0.25),
  );
}

export function ground(pen: Pen): string {
  const { columns, rows, theme } = pen.plan;
  const palette = PALETTES[theme];
  const cover = {
    grass: () =>
      palette.growth
        .map((colour) =>
          path(
            pen.scatter(2, (x, y) => `M${x} ${y}l-4-8m8 8l1-11m4 11l5-7`),
            stroke(colour, 2, 0.6),
          ),
        )
        .join(""),
    stones: () => cracks(pen, 0.4) + pebbles(pen, 0.9),
    cobbles: () => cracks(pen, 0.1),
  };
  const fill = palette.cover === "cobbles" ? "url(#cobbles)" : palette.ground;
  return (
    box(0, 0, columns * CELL, rows * CELL, { fill }) + patches(pen, palette.patches, 1, 0.2) + cover[palette.cover]()
  );
}

export function road(pen: Pen): string {
  const d = pen.outlines(["road"], 2, 12).map(rounded).join("");
  if (!d) return "";
  return (
    haze(d, "#b39a68", 50, 0.25) +
    path(d, { fill: "#b39a68" }) +
    clippedTo("road", d, patches(pen, ["#c7b07c", "#957e55"], 0.6, 0.3), pebbles(pen, 1))
  );
}

const FLOORS: Terrain[] = ["flagstones", "planks"];
const BARE: Terrain[] = ["ground", "tufts", "road"];
const STANDING: Terrain[] = ["sigil", "pillar", "crate", "barrel", "fire", "tomb", "bell", "boulder"];

/** What stands on a cell has the floor of the nearest cell that shows one, along its row and then in its column. */
function floorAt({ plan: { terrain } }: Pen, column: number, row: number): Terrain | undefined {
  const here = terrain[row]?.[column];
  if (!here || !STANDING.includes(here)) return here;
  const around: Point[] = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [1, 1],
    [-1, -1],
  ];
  return around
    .map(([dx, dy]) => terrain[row + dy]?.[column + dx])
    .find((other) => other && [...FLOORS, ...BARE].includes(other));
}

const squares = (corners: Point[]): string =>
  corners.map((corner) => `M${at(corner)}h${CELL}v${CELL}h-${CELL}Z`).join("");

export function floors(pen: Pen): string {
  return FLOORS.map((floor) => {
    const d = squares(pen.cornersOf((_, column, row) => floorAt(pen, column, row) === floor));
    if (!d) return "";
    const wear = clippedTo(`${floor}-floor`, d, patches(pen, ["#3c3530", "#5c6648"], 0.4, 0.1), cracks(pen, 0.2));
    return path(d, stroke(INK, 6, 0.4)) + path(d, { fill: `url(#${floor})` }) + wear;
  }).join("");
}

/** Water, a chasm or lava. A map has one of them, which also runs under its bridges. */
export function depths(pen: Pen): string {
  const kind = pen.plan.terrain.flat().find((terrain) => ["water", "chasm", "lava"].includes(terrain));
  if (!kind) return "";
  const loops = pen.outlines([kind, "bridge"], kind === "chasm" ? 4 : 2, 10);
  const d = loops.map(kind === "chasm" ? polygon : rounded).join("");
  const bank = haze(d, kind === "lava" ? "#ff8a2a" : "#3a2f22", kind === "lava" ? 130 : 40, 0.12);
  const surface = (fill: string, ...marks: string[]): string =>
    bank + path(d, { fill }) + clippedTo("depths", d, ...marks) + path(d, stroke(INK, 4, 0.85));
  if (kind === "chasm") {
    const ledges = ["#1b1822", "#2a2531", "#3f3842", "#5a5050"].map((colour, step) =>
      path(pen.outlines([kind, "bridge"], 4, 11).map(polygon).join(""), {
        ...stroke(colour, 130 - 32 * step),
        "stroke-linejoin": "bevel",
      }),
    );
    return surface("#0b0a10", ...ledges, cracks(pen, 1));
  }
  if (kind === "lava") {
    const crust = pen.scatter(2, (x, y) =>
      path(polygon(pen.ring([x, y], pen.between(6, 18), 5, 0.3)), { fill: "#5a1f18", opacity: 0.7 }),
    );
    return surface("#f58a2a", patches(pen, ["#ffd35c", "#e2521f"], 1, 0.4), crust, haze(d, "#7a1f14", 50, 0.3));
  }
  const [shallow, deep] = PALETTES[pen.plan.theme].water;
  const ripples = pen.scatter(2, (x, y) => `M${x} ${y}q7-6 14 0t14 0`);
  return surface(
    deep,
    haze(d, shallow, 110, 0.28),
    path(ripples, stroke("#d9f2ee", 2, 0.3)),
    path(d, stroke("#d9f2ee", 14, 0.35)),
  );
}

/** The boards lie across the way, and a rail runs along each side that has a drop. */
export function bridges(pen: Pen): string {
  const isDrop = (x: number, y: number): boolean =>
    ["water", "chasm", "lava"].includes(pen.plan.terrain[y / CELL]?.[x / CELL] ?? "");
  const corners = pen.cornersOf((terrain) => terrain === "bridge");
  const runsDown = corners.filter(([x, y]) => isDrop(x - CELL, y) || isDrop(x + CELL, y)).length > corners.length / 2;
  const boards = corners.flatMap(([x, y]) =>
    [0, 20, 40, 60, 80].map((along) => {
      const [across, look] = [pen.between(-2, 2), { ...inked(pen.oneOf(WOOD), 2), rx: 2 }];
      return runsDown ? box(x + across, y + along, CELL, 20, look) : box(x + along, y + across, 20, CELL, look);
    }),
  );
  const rails = corners.flatMap(([x, y]) =>
    [0, 1].flatMap((side): [Point, Point][] => {
      const [out, edge] = [(2 * side - 1) * CELL, 5 + side * (CELL - 10)];
      if (runsDown)
        return isDrop(x + out, y)
          ? [
              [
                [x + edge, y],
                [x + edge, y + CELL],
              ],
            ]
          : [];
      return isDrop(x, y + out)
        ? [
            [
              [x, y + edge],
              [x + CELL, y + edge],
            ],
          ]
        : [];
    }),
  );
  const d = rails.map(([from, to]) => `M${at(from)}L${at(to)}`).join("");
  const shadow = path(squares(corners), { fill: INK, opacity: 0.35, transform: "translate(9 12)" });
  const posts = rails.flat().map(([x, y]) => disc(x, y, 9, inked("#7e5636")));
  return [shadow, ...boards, path(d, stroke(INK, 10)), path(d, stroke("#c9a96b", 5)), ...posts].join("");
}

export function rock(pen: Pen): string {
  const { rock: colours, cover } = PALETTES[pen.plan.theme];
  const isHewn = cover === "cobbles" || pen.plan.theme === "crypt";
  const d = pen
    .outlines(["rock"], isHewn ? 6 : 3, isHewn ? 2 : 10)
    .map(polygon)
    .join("");
  if (!d) return "";
  const stones = pen
    .cornersOf((terrain) => terrain === "rock")
    .flatMap(([x, y]) => Array.from({ length: 5 }, (): Point => [x + pen.between(0, CELL), y + pen.between(0, CELL)]))
    .map((centre) =>
      path(polygon(pen.ring(centre, pen.between(18, 38), 6, 0.25)), {
        ...stroke(INK, 2, 0.5),
        fill: pen.oneOf(colours),
      }),
    );
  const face = clippedTo("rock", d, ...stones, haze(d, "#b9ad9c", 36, 0.1));
  return haze(d, INK, 80, 0.1) + path(d, { fill: colours[0] ?? INK }) + face + path(d, stroke(INK, 6));
}

export function roofs(pen: Pen): string {
  const d = pen.outlines(["roof"], 10, 0.5).map(polygon).join("");
  if (!d) return "";
  const eaves = clippedTo("roofs", d, haze(d, INK, 120, 0.07));
  return (
    haze(d, INK, 60, 0.1) +
    path(d, { fill: "url(#roof)" }) +
    eaves +
    path(d, stroke(INK, 12)) +
    path(d, stroke("#6b4a30", 6))
  );
}
