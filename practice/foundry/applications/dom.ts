import DOMPurify from "dompurify";
import { game, ui } from "../seat.ts";
import { getProperty } from "../utils.ts";

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. Strings become text, `true` an empty attribute, and a function under `onname` a listener. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => value(event as never));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/** The text at a path in some data, or nothing. */
export function textAt(data: unknown, path: string): string {
  const value = getProperty(data, path);
  return typeof value === "string" ? value : "";
}

export function withHTML<E extends Element>(element: E, html: string): E {
  element.innerHTML = html;
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, "aria-hidden": "true" });
}

export function iconButton(name: string, label: string, attributes: Attributes): HTMLButtonElement {
  const common = { type: "button", class: "icon-button", "aria-label": label, "data-tooltip-text": label };
  return h("button", { ...common, ...attributes }, icon(`fa-solid fa-${name}`));
}

export function textButton(name: string, label: string, onclick: () => unknown): HTMLButtonElement {
  return h("button", { type: "button", onclick }, icon(`fa-solid fa-${name}`), label);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** Like Foundry's, this drops scripts, inline handlers and inline SVG. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style", "template", "wbr"],
    ADD_TAGS: ["prose-mirror", "enriched-content"],
    ADD_ATTR: ["autofocus", "enricher", "toggled"],
    SANITIZE_DOM: false,
  });
}

/** Translates what may be a key or plain words. Anything shaped like a key must have a translation. */
export function translate(text: string): string {
  return game.i18n.has(text) || /^[A-Z]{2,}(\.[\w-]+)+$/.test(text) ? game.i18n.localize(text) : text;
}

/** Runs something that a person asked for, and tells them if it cannot be done. */
export async function attempt(task: () => unknown): Promise<boolean> {
  try {
    await task();
    return true;
  } catch (error) {
    ui.notifications.error(error instanceof Error ? error : String(error));
    return false;
  }
}

/** Puts a floating element at a point, moved as far as needed to stay inside the seat. */
export function place(element: HTMLElement, left: number, top: number): { left: number; top: number } {
  const within = (value: number, room: number): number => Math.round(Math.max(0, Math.min(value, room)));
  const point = {
    left: within(left, innerWidth - element.offsetWidth),
    top: within(top, innerHeight - element.offsetHeight),
  };
  Object.assign(element.style, { left: `${point.left}px`, top: `${point.top}px` });
  return point;
}
