import type { TokenDocument } from "../../documents/index.ts";
import { canvas, CONST, game } from "../../seat.ts";
import { h, iconButton } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { type Status, statusesOf } from "./statuses.ts";

interface Look {
  name: string;
  img: string;
  bars: { name: string; value: number; max: number }[];
  statuses: Status[];
}

const isSelected = (token: TokenDocument): boolean => canvas.tokens.controlled.includes(token.object);
const isTargeted = (token: TokenDocument): boolean => game.user.targets.has(token.object);

function showsBars({ _source: { displayBars }, isOwner }: TokenDocument): boolean {
  const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return displayBars === HOVER || displayBars === ALWAYS || (displayBars !== NONE && isOwner);
}

function lookOf(token: TokenDocument): Look {
  const bars = (showsBars(token) ? (["bar1", "bar2"] as const) : []).flatMap((name) => {
    const bar = token.getBarAttribute(name);
    return bar ? { name, value: bar.value, max: bar.max } : [];
  });
  return { name: token.name, img: token.texture.src, bars, statuses: statusesOf(token.actor) };
}

function drawLook({ name, img, bars, statuses }: Look): HTMLElement[] {
  const drawnBars = bars.map(({ name: bar, value, max }) => {
    const style = `--filled: ${max > 0 ? (100 * value) / max : 0}%`;
    return h("span", { class: `bar ${bar}`, role: "img", "aria-label": `${value} of ${max}`, style });
  });
  const icons = statuses.map((status) => h("img", { src: status.img, alt: status.name }));
  return [
    h("img", { class: "portrait", src: img, alt: "", draggable: "false" }),
    h("span", { class: "name" }, name),
    ...drawnBars,
    h("span", { class: "statuses" }, ...icons),
  ];
}

/** One token in the strip. Its buttons outlive redraws, so focus and double clicks are not lost. */
export class TokenView {
  readonly element: HTMLElement;
  #token: TokenDocument;
  #select: HTMLElement;
  #target: HTMLElement;
  #drawn = "";

  constructor(token: TokenDocument) {
    const open = (): unknown => token.actor && openSheet(token.actor);
    this.#token = token;
    this.#select = h("button", {
      type: "button",
      class: "select",
      onclick: (event: MouseEvent) => this.#onSelect(event),
      ondblclick: open,
      onkeydown: (event: KeyboardEvent) => event.key === "Enter" && isSelected(token) && open(),
    });
    const onclick = ({ shiftKey }: MouseEvent): unknown =>
      token.object.setTarget(!isTargeted(token), { releaseOthers: !shiftKey });
    this.#target = iconButton("crosshairs", "Target", { class: "icon-button target", onclick });
    this.element = h("li", { class: "token", "data-token-id": token.id }, this.#select, this.#target);
  }

  #onSelect({ shiftKey }: MouseEvent): void {
    const { object } = this.#token;
    if (shiftKey && isSelected(this.#token)) object.release();
    else object.control({ releaseOthers: !shiftKey });
  }

  update(): void {
    const token = this.#token;
    const look = lookOf(token);
    const state = JSON.stringify([look, isSelected(token), isTargeted(token), token.hidden, token.disposition]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    this.#select.replaceChildren(...drawLook(look));
    this.#select.dataset.tooltipText = look.name;
    this.#select.ariaPressed = String(isSelected(token));
    this.#target.ariaLabel = `Target ${look.name}`;
    this.#target.ariaPressed = String(isTargeted(token));
    this.element.classList.toggle("concealed", token.hidden);
    this.element.dataset.disposition = String(token.disposition);
  }
}
