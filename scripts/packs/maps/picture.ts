import { bridges, depths, floors, ground, patterns, road, rock, roofs } from "./land.ts";
import { at, box, haze, INK, inked, path, Pen, stroke, tag } from "./pen.ts";
import { CELL, inPixels, type Plan, type Wall } from "./plan.ts";
import { PROPS } from "./props.ts";

function fade(id: string, colour: string, from: [offset: number, opacity: number], last: number): string {
  const stop = (offset: number, opacity: number): string =>
    tag("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
  return tag("radialGradient", { id, r: last ? 0.75 : 0.5 }, stop(...from), stop(1, last));
}

function props(pen: Pen): string[] {
  return Object.entries(PROPS).flatMap(([kind, draw]) =>
    pen
      .cornersOf((terrain) => terrain === kind)
      .map(([x, y]) => tag("g", { transform: `translate(${at([x + CELL / 2, y + CELL / 2])})` }, draw(pen))),
  );
}

function wallsAndDoors(built: Wall[]): string[] {
  const ofKind = (wanted: Wall["kind"]): Wall[] => built.filter(({ kind }) => kind === wanted);
  const lines = (walls: Wall[]): string => walls.map(({ ends }) => `M${inPixels(ends).join(" ")}`).join("");
  const [walls, doors] = [lines(ofKind("tall")), lines(ofKind("door"))];
  const blunt = { "stroke-linecap": "butt" };
  const square = { "stroke-linecap": "square" };
  const posts = ofKind("door").flatMap(({ ends }) => {
    const [x1, y1, x2, y2] = inPixels(ends);
    return [box(x1 - 14, y1 - 14, 28, 28, inked("#c4bdae")), box(x2 - 14, y2 - 14, 28, 28, inked("#c4bdae"))];
  });
  return [
    haze(walls, INK, 76, 0.08),
    path(doors, stroke(INK, 18)),
    path(doors, stroke("#b5783f", 12)),
    path(doors, { ...stroke("#3a3740", 12), ...blunt, "stroke-dasharray": "0 27 6 34 6 27" }),
    path(walls, { ...stroke(INK, 26), ...square }),
    path(walls, { ...stroke("#6f6b68", 19), ...square }),
    path(walls, { ...stroke("#aaa498", 19), ...blunt, "stroke-dasharray": "31 3 20 3 40 3" }),
    ...posts,
  ];
}

/** A map's background. It has no grid, since the canvas draws that. */
export function drawMap(plan: Plan): string {
  const pen = new Pen(plan);
  const [width, height] = [plan.columns * CELL, plan.rows * CELL];
  const lights = [
    fade("glow", "#ffb347", [0.1, 0.55], 0),
    fade("gleam", "#5fe0cf", [0.2, 0.45], 0),
    fade("dusk", INK, [0.55, 0], 0.45),
  ];
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    tag("defs", {}, patterns(pen), ...lights),
    ...[ground, road, floors, depths, bridges, rock, roofs].map((draw) => draw(pen)),
    ...wallsAndDoors(plan.built),
    ...props(pen),
    box(0, 0, width, height, { fill: "url(#dusk)" }),
  );
}
