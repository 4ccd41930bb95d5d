import type { Point } from "../../canvas/grid.ts";
import type { TokenPlaceable } from "../../canvas/token.ts";
import { Actor, fromUuid, type Scene, type TokenDocument } from "../../documents/index.ts";
import type { Movement } from "../../documents/token-movement.ts";
import { Hooks } from "../../hooks.ts";
import { canvas, CONFIG, game } from "../../seat.ts";
import { debounce } from "../../utils.ts";
import { replaceKeepingFocus } from "../api/plain-application.ts";
import { attempt, closest, h } from "../dom.ts";
import { getDragEventData } from "../ux/drag-drop.ts";
import { drawMapBar } from "./map-bar.ts";
import { drawDoors, drawScenery } from "./scenery.ts";
import { svg } from "./svg.ts";
import { TokenControls } from "./token-controls.ts";
import { placeToken } from "./token-jobs.ts";
import { TokenView } from "./token-view.ts";
import { type Area, Viewport } from "./viewport.ts";

const writesTo = (...names: string[]): string[] =>
  names.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);

/** The screen pixels across a grid space that a fitted view keeps between. */
const FITTED_SPACE = { least: 24, most: 64 };
const UNPLACED_PER_ROW = 6;

/** Where each token is drawn. Tokens that were never given a position are laid out in rows, so that each can be reached. */
function layOut(tokens: TokenPlaceable[], size: number): Map<TokenPlaceable, Point> {
  const unplaced = tokens.filter(({ document: { x, y } }) => x === 0 && y === 0);
  const positions = new Map(tokens.map((token) => [token, { x: token.document.x, y: token.document.y }]));
  if (unplaced.length < 2) return positions;
  for (const [index, token] of unplaced.entries()) {
    const [column, row] = [index % UNPLACED_PER_ROW, Math.floor(index / UNPLACED_PER_ROW)];
    positions.set(token, { x: (1 + 2 * column) * size, y: (1 + 2 * row) * size });
  }
  return positions;
}

function around(points: Point[], margin: number): Area {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

async function dropActor(event: DragEvent): Promise<void> {
  event.preventDefault();
  const at = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
  const dropped = await fromUuid(getDragEventData(event).uuid as string | undefined);
  if (!(dropped instanceof Actor)) return;
  if (!game.user.isGM) throw new Error("Only the GM can place a token.");
  const actor = dropped.pack ? await Actor.create(game.actors.fromCompendium(dropped)) : dropped;
  if (actor) await placeToken(actor, at);
}

/** The viewed scene as a simple battle map, in place of Foundry's canvas. */
export class BattleMap {
  readonly #controls = new TokenControls();
  readonly #scenery = svg("g");
  readonly #drawing = svg("svg", { "aria-hidden": "true" }, this.#scenery, this.#controls.ruler.lines);
  readonly #doors = h("div", { class: "doors" });
  readonly #list = h("ul", { id: "tokens", class: "plain", "aria-label": "Tokens" });
  readonly #board = h(
    "div",
    {
      id: "board",
      oncontextmenu: (event: Event) => event.preventDefault(),
      onpointerdown: (event: PointerEvent) => this.#onPress(event),
      ondragover: (event: Event) => event.preventDefault(),
      ondrop: (event: DragEvent) => attempt(() => dropActor(event)),
    },
    this.#drawing,
    this.#list,
    this.#doors,
    this.#controls.ruler.label,
  );
  readonly #viewport = new Viewport(this.#board);
  readonly #bar = h("header");
  readonly element = h("section", { id: "map", "aria-label": "Map" }, this.#bar, this.#viewport.element);
  readonly #views = new Map<TokenPlaceable, TokenView>();
  #positions = new Map<TokenPlaceable, Point>();
  #scene: Scene | null = null;

  constructor() {
    const hud = new CONFIG.Token.hudClass();
    canvas.tokens.hud = hud;
    canvas.canvasCoordinatesFromClient = (client): Point => this.#viewport.toScene(client);
    const on = (hooks: string[], redraw: () => void): void => {
      const soon = debounce(redraw, 0);
      for (const hook of hooks) Hooks.on(hook, soon);
    };
    on([...writesTo("Scene", "Wall", "Level"), "canvasReady", "canvasTearDown"], () => this.#drawScene());
    on(["targetToken", "controlToken", "refreshToken", ...writesTo("Item", "Actor")], () => this.#drawTokens());
    on(writesTo("Token", "ActiveEffect", "Combatant"), () => {
      this.#drawTokens();
      void hud.render();
    });
    on(["createToken"], () => this.#viewport.steered || this.fit());
    Hooks.on("moveToken", ({ object }: TokenDocument, { origin, passed }: Movement) => {
      this.#drawTokens();
      if (object) this.#views.get(object)?.walk([origin, ...passed.waypoints]);
    });
    this.#viewport.element.addEventListener("scroll", () => hud.follow());
    new ResizeObserver(() => this.#viewport.steered || this.fit()).observe(this.#viewport.element);
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !hud.rendered || closest(event, ".application")) return;
      event.preventDefault();
      void hud.close();
    });
    this.#drawScene();
  }

  #onPress(event: PointerEvent): void {
    if (event.button !== 0 || closest(event, ".target")) return;
    void canvas.tokens.hud.close();
    if (!closest(event, "button")) canvas.tokens.releaseAll();
  }

  #drawScene(): void {
    const { scene } = canvas;
    const changed = scene !== this.#scene;
    this.#scene = scene;
    this.element.classList.toggle("blank", !scene);
    replaceKeepingFocus(
      this.#bar,
      drawMapBar(this.#viewport, this.#controls, () => this.fit()),
    );
    this.#scenery.replaceChildren(...(scene ? drawScenery(scene) : []));
    replaceKeepingFocus(this.#doors, scene ? drawDoors(scene) : []);
    this.#drawTokens();
    if (!scene) return;
    const { width, height, size } = scene.dimensions;
    this.#drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
    for (const [name, value] of Object.entries({ width, height, space: size }))
      this.#board.style.setProperty(`--${name}`, `${value}px`);
    if (changed || !this.#viewport.steered) this.fit();
  }

  #drawTokens(): void {
    const visible = canvas.tokens.placeables.filter((token) => token.isVisible);
    this.#positions = layOut(visible, canvas.grid?.size ?? 0);
    for (const [token, view] of this.#views) {
      if (this.#positions.has(token)) continue;
      token._forget();
      if (canvas.tokens.hud.object === token) void canvas.tokens.hud.close();
      view.element.remove();
      this.#views.delete(token);
    }
    for (const [token, position] of this.#positions) {
      const view = this.#views.get(token) ?? new TokenView(token, this.#controls);
      if (!view.element.parentNode) this.#list.append(view.element);
      this.#views.set(token, view);
      view.update(position);
    }
  }

  /** Shows the whole scene, or only its tokens if they would be too small to handle. */
  fit(): void {
    if (!canvas.dimensions) return;
    const { sceneX: x, sceneY: y, sceneWidth, sceneHeight, size } = canvas.dimensions;
    const tokens = [...this.#positions.values()].flatMap((at) => [at, { x: at.x + size, y: at.y + size }]);
    const whole = around([{ x, y }, { x: x + sceneWidth, y: y + sceneHeight }, ...tokens], 0);
    const fits = tokens.length === 0 || this.#viewport.zoomFor(whole) * size >= FITTED_SPACE.least;
    const area = fits ? whole : around(tokens, size);
    this.#viewport.show(area, Math.min(this.#viewport.zoomFor(area), FITTED_SPACE.most / size));
    canvas.tokens.hud.follow();
  }

  #elementOf(tokenId: string | null | undefined): HTMLElement | null {
    return this.#list.querySelector(`[data-token-id="${tokenId}"]`);
  }

  highlight(tokenId: string | null | undefined): void {
    this.#list.querySelector(".hover")?.classList.remove("hover");
    this.#elementOf(tokenId)?.classList.add("hover");
  }

  panTo(tokenId: string | null): void {
    this.#elementOf(tokenId)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  ping(tokenId: string | null): void {
    this.panTo(tokenId);
    this.#elementOf(tokenId)?.animate({ scale: [1, 1.3, 1] }, { duration: 300, iterations: 3 });
  }
}
