import { canvas, game } from "../../seat.ts";
import { attempt, h, iconButton } from "../dom.ts";
import type { TokenControls } from "./token-controls.ts";
import type { Viewport } from "./viewport.ts";

const ZOOM_STEP = 1.3;

const HELP =
  "Drag a token to move it; F adds a waypoint. Right-click it for its buttons. " +
  "With the keyboard: arrows move (Home, End and the Page keys diagonally), T targets, H opens the buttons.";

function scenePicker(): HTMLElement {
  const { scene } = canvas;
  if (!game.user.isGM || game.scenes.size < (scene ? 2 : 1)) return h("h2", {}, scene?.name ?? "No scene is active");
  const options = game.scenes.map(({ id, name }) => h("option", { value: id, selected: id === scene?.id }, name));
  const select: HTMLSelectElement = h(
    "select",
    { "aria-label": "Scene", onchange: () => attempt(() => game.scenes.get(select.value)?.activate()) },
    !scene && h("option", { value: "" }, "Choose a scene"),
    ...options,
  );
  return select;
}

/** The scene's name, or the GM's choice of scenes, and the map's tools. */
export function drawMapBar(viewport: Viewport, controls: TokenControls, fit: () => void): HTMLElement[] {
  if (!canvas.scene) return [scenePicker()];
  const unconstrained = iconButton("ghost", "Unconstrained movement", {
    "aria-pressed": String(controls.unconstrained),
    onclick: () => (unconstrained.ariaPressed = String((controls.unconstrained = !controls.unconstrained))),
  });
  return [
    scenePicker(),
    ...(game.user.isGM ? [unconstrained] : []),
    iconButton("minus", "Zoom out", { onclick: () => viewport.zoomBy(1 / ZOOM_STEP) }),
    iconButton("plus", "Zoom in", { onclick: () => viewport.zoomBy(ZOOM_STEP) }),
    iconButton("expand", "Fit the map", { onclick: fit }),
    iconButton("question", "Map help", { popovertarget: "map-help" }),
    h("p", { id: "map-help", popover: true }, HELP),
  ];
}
