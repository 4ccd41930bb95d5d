import type { Point } from "../../canvas/grid.ts";
import type { TokenPlaceable } from "../../canvas/token.ts";
import type { TokenDocument } from "../../documents/index.ts";
import { canvas, CONST, game } from "../../seat.ts";
import { attempt, h, iconButton } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { type Status, statusesOf } from "../ui/statuses.ts";
import { pin } from "./svg.ts";
import { STEPS, type TokenControls } from "./token-controls.ts";
import { removeToken } from "./token-jobs.ts";

/** Milliseconds for each space of a walk, and for the longest walk. */
const PACE = { step: 70, most: 600 };

interface Look {
  name: string;
  img: string;
  bars: { name: string; value: number; max: number }[];
  statuses: Status[];
  /** The picture of an effect that is drawn over the whole token. */
  overlay: string | undefined;
}

function showsBars({ _source: { displayBars }, isOwner }: TokenDocument): boolean {
  const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return displayBars === HOVER || displayBars === ALWAYS || (displayBars !== NONE && isOwner);
}

function lookOf(token: TokenDocument): Look {
  const bars = (showsBars(token) ? (["bar1", "bar2"] as const) : []).flatMap((name) => {
    const bar = token.getBarAttribute(name);
    return bar ? { name, value: bar.value, max: bar.max } : [];
  });
  const covering = token.actor?.effects.find((effect) => effect.getFlag("core", "overlay") === true);
  const statuses = statusesOf(token.actor);
  const overlay = statuses.find(({ img }) => img === covering?._source.img)?.img;
  return { name: token.name, img: token.texture.src, bars, statuses, overlay };
}

/** A long name is cut short before its number, which tells copies apart. */
function drawName(name: string): HTMLElement {
  const [number = ""] = / \(\d+\)$/.exec(name) ?? [];
  return h("span", { class: "name" }, h("span", {}, name.slice(0, name.length - number.length)), number);
}

function drawLook({ name, img, bars, statuses, overlay }: Look): HTMLElement[] {
  const drawnBars = bars.map(({ name: bar, value, max }) => {
    const style = `--filled: ${max > 0 ? (100 * value) / max : 0}%`;
    return h("span", { class: `bar ${bar}`, role: "img", "aria-label": `${value} of ${max}`, style });
  });
  const icons = statuses.map((status) =>
    h("img", { src: status.img, alt: status.name, class: status.img === overlay && "overlay" }),
  );
  return [
    h("img", { class: "portrait", src: img, alt: "", draggable: "false" }),
    drawName(name),
    ...drawnBars,
    h("span", { class: "statuses" }, ...icons),
  ];
}

/** One token on the map. Its buttons outlive redraws, so focus and double clicks are not lost. */
export class TokenView {
  readonly element: HTMLElement;
  readonly #token: TokenPlaceable;
  readonly #controls: TokenControls;
  readonly #select: HTMLElement;
  readonly #target: HTMLElement;
  #look = "";
  #state = "";

  constructor(token: TokenPlaceable, controls: TokenControls) {
    this.#token = token;
    this.#controls = controls;
    this.#select = h("button", {
      type: "button",
      class: "select",
      "aria-describedby": "map-help",
      onclick: ({ shiftKey }: MouseEvent) =>
        shiftKey && token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey }),
      ondblclick: () => this.#openSheet(),
      oncontextmenu: () => this.#toggleHud(),
      onpointerdown: (event: PointerEvent) =>
        event.button === 0 && token.isOwner && controls.drag(token, event, this.#select),
      onkeydown: (event: KeyboardEvent) => this.#onKey(event),
    });
    const onclick = (event: MouseEvent): void => this.#toggleTarget(event);
    this.#target = iconButton("crosshairs", "Target", { class: "icon-button target", onclick });
    this.element = h("li", { class: "token", "data-token-id": token.id }, this.#select, this.#target);
  }

  #openSheet(): void {
    if (this.#token.actor) void openSheet(this.#token.actor);
  }

  #toggleTarget({ shiftKey }: MouseEvent | KeyboardEvent): void {
    this.#token.setTarget(!this.#token.isTargeted, { releaseOthers: !shiftKey });
  }

  #toggleHud(): void {
    const { hud } = canvas.tokens;
    if (hud.object === this.#token) void hud.close();
    else if (this.#token.control({ releaseOthers: !this.#token.controlled })) void hud.bind(this.#token);
  }

  #onKey(event: KeyboardEvent): void {
    const token = this.#token;
    const key = event.key.toLowerCase();
    const step = STEPS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step && token.control()) this.#controls.step(token, step);
    else if (key === "t") this.#toggleTarget(event);
    else if (key === "h") this.#toggleHud();
    else if (key === "enter" && token.controlled) this.#openSheet();
    else if (key === "delete" && game.user.isGM) void attempt(() => removeToken(token.document));
    else return;
    event.preventDefault();
  }

  /** Slides along the path that the token has just taken. */
  walk(path: Point[]): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return canvas.tokens.hud.follow();
    const { x: endX, y: endY } = this.#token.document;
    const translate = path.map(({ x, y }) => `calc(${x - endX}px * var(--zoom)) calc(${y - endY}px * var(--zoom))`);
    const slide = this.element.animate({ translate }, Math.min(path.length * PACE.step, PACE.most));
    slide.addEventListener("finish", () => canvas.tokens.hud.follow());
  }

  update(at: Point): void {
    const { document: token, controlled, isTargeted, isOwner, turnMarker } = this.#token;
    const look = lookOf(token);
    const drawnLook = JSON.stringify(look);
    if (drawnLook !== this.#look) this.#select.replaceChildren(...drawLook(look));
    this.#look = drawnLook;

    const { width, height } = token.getSize();
    const classes = { concealed: token.hidden, acting: turnMarker?.drawn === true, owned: isOwner };
    const state = JSON.stringify([at, width, height, look.name, controlled, isTargeted, classes, token.disposition]);
    if (state === this.#state) return;
    this.#state = state;
    pin(this.element, at);
    this.element.style.setProperty("--width", `${width}px`);
    this.element.style.setProperty("--height", `${height}px`);
    this.#select.ariaPressed = String(controlled);
    this.#target.ariaLabel = `Target ${look.name}`;
    this.#target.ariaPressed = String(isTargeted);
    for (const [name, on] of Object.entries(classes)) this.element.classList.toggle(name, on);
    this.element.dataset.disposition = String(token.disposition);
  }
}
