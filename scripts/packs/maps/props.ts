/** What stands on one cell. Each is drawn around 0,0, with the light at the top left. */
import { PALETTES } from "./land.ts";
import { at, box, disc, INK, inked, path, polygon, rounded, stroke, tag, type Pen } from "./pen.ts";
import type { Terrain } from "./plan.ts";

const SHADOW = { fill: INK, opacity: 0.3 };
const GLINT = { fill: "#fff", opacity: 0.18 };

const turned = (pen: Pen, most: number, ...parts: string[]): string =>
  tag("g", { transform: `rotate(${Math.round(pen.between(-most, most))})` }, ...parts);

function stone(pen: Pen, x: number, y: number, radius: number): string {
  const top = polygon(pen.ring([x - radius / 6, y - radius / 5], radius * 0.55, 5));
  return path(polygon(pen.ring([x, y], radius, 7)), inked("#85817e", radius > 20 ? 3 : 2)) + path(top, GLINT);
}

/** In the order in which they are drawn. */
export const PROPS: Partial<Record<Terrain, (pen: Pen) => string>> = {
  tufts(pen) {
    const { growth } = PALETTES[pen.plan.theme];
    const clumps = pen.ring([0, 0], 24, 4, 0.6).map(([x, y]) => {
      const blades = pen
        .ring([x, y], 17, 9, 0.35)
        .map((tip) => `M${at([x, y])}L${at(tip)}`)
        .join("");
      return (
        path(blades, stroke(INK, 6, 0.3)) +
        path(blades, stroke(pen.oneOf(growth), 3.5)) +
        disc(x, y, 3, { fill: "#e9d9a0" })
      );
    });
    return clumps.join("");
  },
  sigil(pen) {
    const points = pen.ring([0, 0], 36, 7, 0);
    const star = polygon(points.map((point, index) => points[(index * 3) % 7] ?? point));
    return (
      disc(0, 0, 90, { fill: "url(#gleam)" }) +
      disc(0, 0, 43, stroke("#8ff0e0", 3)) +
      disc(0, 0, 36, stroke("#8ff0e0", 1.5)) +
      path(star, stroke("#8ff0e0", 2))
    );
  },
  boulder: (pen) => disc(7, 9, 43, SHADOW) + stone(pen, -2, -2, 41) + stone(pen, 30, 32, 14) + stone(pen, -36, 34, 9),
  crate: (pen) =>
    box(-34, -31, 82, 82, SHADOW) +
    turned(
      pen,
      9,
      box(-39, -39, 78, 78, inked("#b98d58")),
      path("M-15-30V30M0-30V30M15-30V30", stroke("#6b4a30", 2)),
      box(-30, -30, 60, 60, stroke("#5a3e28", 3)),
      path("M-28-28L28 28", stroke("#5a3e28", 14)),
      path("M-28-28L28 28", stroke("#c79c66", 9)),
    ),
  barrel: (pen) =>
    turned(
      pen,
      180,
      ...(
        [
          [-20, -17],
          [24, -10],
          [-2, 25],
        ] as const
      ).map(
        ([x, y]) =>
          disc(x, y, 28, SHADOW) +
          disc(x, y, 23, inked("#6d7480")) +
          disc(x, y, 18, inked("#a87c4f", 2)) +
          path(`M${x - 6} ${y - 16}v32m12 0v-32`, stroke("#5a3e28", 1.5)),
      ),
    ),
  tomb: () =>
    box(-28, -39, 72, 92, SHADOW) +
    box(-35, -46, 70, 92, { ...inked("#8b8880"), rx: 4 }) +
    box(-27, -38, 54, 76, { ...inked("#bdb8ab", 2), rx: 3 }) +
    disc(0, -22, 8, stroke("#66625f", 3)) +
    path("M-13-9H13L9 31H-9ZM0-4V24M-6 3H6", stroke("#66625f", 3)),
  bell: () =>
    disc(8, 10, 44, SHADOW) +
    disc(0, 0, 43, inked("#4f9a86")) +
    disc(0, 0, 35, stroke("#c9a84c", 3)) +
    disc(0, 0, 24, inked("#6cb8a0", 2)) +
    disc(-8, -9, 12, GLINT) +
    box(-8, -50, 16, 100, inked("#7e5636")),
  pillar: () =>
    box(-36, -34, 88, 88, SHADOW) +
    box(-44, -44, 88, 88, { ...inked("#7d7a76"), rx: 5 }) +
    disc(0, 0, 35, inked("#b9b3a6")) +
    disc(0, 0, 29, { ...stroke("#7d7a76", 6), "stroke-dasharray": "4 8", "stroke-linecap": "butt" }) +
    disc(-5, -5, 18, GLINT),
  fire(pen) {
    const hearth = pen.ring([0, 0], 34, 10, 0.04).map(([x, y]) => stone(pen, x, y, 10));
    const flames = ["#d9482b", "#f2a93b", "#ffe9a3"].map((fill, layer) =>
      path(rounded(pen.ring([0, 0], 24 - 7 * layer, 11, 0.45)), { fill }),
    );
    return [
      disc(0, 0, 170, { fill: "url(#glow)" }),
      disc(0, 0, 33, { fill: "#2b2422" }),
      path("M-24-14L24 14M-20 18L20-18", stroke("#5a3e28", 9)),
      ...hearth,
      ...flames,
    ].join("");
  },
  tree(pen) {
    const greens = pen.plan.theme === "marsh" ? ["#2f4630", "#435c39", "#5f7444"] : ["#2f5a33", "#43773a", "#659a48"];
    const layers = greens.map((fill, layer) => {
      const [offset, radius] = [-5 * layer, 38 - 13 * layer];
      const clumps = pen
        .ring([offset, offset], radius, 9 - 2 * layer)
        .map(([x, y]) => rounded(pen.ring([x, y], 23 - 3 * layer, 7)));
      const d = clumps.join("") + rounded(pen.ring([offset, offset], radius, 6));
      return path(d, stroke(INK, layer ? 3 : 6, layer ? 0.25 : 0.9)) + path(d, { fill });
    });
    return disc(12, 15, 60, SHADOW) + layers.join("");
  },
};
