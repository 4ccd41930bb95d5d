import { missing } from "../../strict.ts";
import { closest, h, icon, iconButton } from "../dom.ts";
import type { Lifecycle } from "./lifecycle.ts";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

/** Reports drags of `handle`, by pointer or arrow keys, with the window's box from when the drag began. */
function onDrag(app: Lifecycle, handle: HTMLElement, move: (box: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, ".header-control")) return;
    const box = app.element.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (event) => move(box, event.clientX - start.clientX, event.clientY - start.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
  handle.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (step) move(app.element.getBoundingClientRect(), ...step);
  });
}

/** Fills `frame` with a title bar, a content area and, if the window is resizable, a handle. */
export function buildWindow(app: Lifecycle, frame: HTMLElement): WindowParts {
  const options = app.options.window;
  if ("controls" in options) missing("ApplicationV2.options.window", "controls");
  const title = h("h1", { class: "window-title", id: `${app.id}-window-title` });
  const close = iconButton("xmark", "Close window", { class: "header-control icon-button", "data-action": "close" });
  const header = h("header", { class: "window-header" }, options.icon && icon(options.icon), title, close);
  const content = h(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
  frame.classList.add("application");
  frame.tabIndex = -1;
  frame.setAttribute("aria-labelledby", title.id);
  if (!frame.matches("form, dialog")) frame.role = "dialog";
  frame.append(header, content);
  frame.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  frame.addEventListener("focusin", () => app.bringToFront());
  header.addEventListener("dblclick", (event) => {
    if (!closest(event, ".header-control")) frame.classList.toggle("minimized");
  });
  onDrag(app, header, (box, x, y) => app.setPosition({ left: box.left + x, top: box.top + y }));
  if (options.resizable) {
    const handle = h("button", { type: "button", class: "window-resize-handle", "aria-label": "Resize window" });
    frame.append(handle);
    onDrag(app, handle, (box, x, y) => app.setPosition({ width: box.width + x, height: box.height + y }));
  }
  return { header, title, close, content };
}
