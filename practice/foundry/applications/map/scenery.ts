/** What stands still on the map: the background, the grid, the walls and their doors. */
import type { Grid } from "../../canvas/grid.ts";
import type { Scene, WallDocument } from "../../documents/index.ts";
import { CONST, game, ui } from "../../seat.ts";
import { attempt, h, icon } from "../dom.ts";
import { pin, pointList, svg } from "./svg.ts";

const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
const UNSET_COLOUR = "#999999";

/** One repeat of the grid's lines, to tile the scene with. */
function gridPattern(grid: Grid): SVGElement {
  const around = [-1, 0, 1, 2];
  const spaces = around.flatMap((i) => around.map((j) => `M${pointList(grid.getVertices({ i, j }))}Z`));
  const lines = { fill: "none", stroke: grid.color, opacity: grid.alpha, "stroke-width": grid.size / 36 };
  const tile = { id: "grid-lines", patternUnits: "userSpaceOnUse", width: grid._period.x, height: grid._period.y };
  return svg("pattern", tile, svg("path", { d: spaces.join(""), ...lines }));
}

/** A secret door is a wall to players, until it is open. */
function showsAsDoor(wall: WallDocument): boolean {
  return wall.door === CONST.WALL_DOOR_TYPES.DOOR || (wall.isDoor && game.user.isGM);
}

function wallKind(wall: WallDocument): string {
  if (wall.isOpen) return "open";
  if (showsAsDoor(wall)) return "shut";
  if (wall.move === CONST.WALL_MOVEMENT_TYPES.NONE) return "curtain";
  return wall.sight === 0 ? "barrier" : "solid";
}

export function drawScenery(scene: Scene): SVGElement[] {
  const { grid, dimensions, _backdrop: backdrop } = scene;
  const area = { x: dimensions.sceneX, y: dimensions.sceneY, width: scene.width, height: scene.height };
  const walls = Object.entries(Object.groupBy(scene.walls.contents, wallKind)).map(([kind, ofKind = []]) =>
    svg("path", { class: `wall ${kind}`, d: ofKind.map(({ c }) => `M${c.join(" ")}`).join("") }),
  );
  const whole = { width: dimensions.width, height: dimensions.height };
  return [
    svg("rect", { ...whole, class: "padding" }),
    svg("rect", { ...area, ...(backdrop.color === UNSET_COLOUR ? { class: "floor" } : { fill: backdrop.color }) }),
    ...(backdrop.src ? [svg("image", { ...area, href: backdrop.src, preserveAspectRatio: "none" })] : []),
    ...(grid.isGridless ? [] : [gridPattern(grid), svg("rect", { ...whole, fill: "url(#grid-lines)" })]),
    ...walls,
  ];
}

function toggleDoor(wall: WallDocument): unknown {
  if (wall.ds === LOCKED)
    return ui.notifications.warn(`The door is locked.${game.user.isGM ? " Right-click to unlock it." : ""}`);
  return wall.update({ ds: wall.isOpen ? CLOSED : OPEN });
}

/** As in Foundry, only a GM sees that a door is locked, and locks it by a right click. */
function doorControl(wall: WallDocument, index: number): HTMLElement {
  const shut = game.user.isGM && wall.ds === LOCKED ? "lock" : "door-closed";
  const button = h(
    "button",
    {
      type: "button",
      class: "door",
      "aria-label": `${wall.isOpen ? "Close" : "Open"} door ${index + 1}`,
      "data-tooltip": true,
      "data-wall-id": wall.id,
      onclick: () => attempt(() => toggleDoor(wall)),
      oncontextmenu: () => game.user.isGM && !wall.isOpen && wall.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED }),
    },
    icon(`fa-solid fa-${wall.isOpen ? "door-open" : shut}`),
  );
  const [x1, y1, x2, y2] = wall.c;
  return pin(button, { x: (x1 + x2) / 2, y: (y1 + y2) / 2 });
}

export const drawDoors = (scene: Scene): HTMLElement[] => scene.walls.filter(showsAsDoor).map(doorControl);
