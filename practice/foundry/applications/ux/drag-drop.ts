import { type Data, isPlainObject } from "../../utils.ts";

interface Config {
  dragSelector?: string;
  dropSelector?: string;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Anything that is not one of Foundry's drags gives an empty object. */
export function getDragEventData(event: DragEvent): Data {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlainObject(data) ? data : {};
  } catch {
    return {};
  }
}

export class DragDrop {
  #config: Config;

  constructor(config: Config = {}) {
    this.#config = config;
  }

  /** Handlers are assigned, not added, so binding again after a render replaces them. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    for (const source of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = permissions.dragstart?.(dragSelector) ?? true;
      source.ondragstart = (event) => {
        if (source.draggable) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    const targets =
      !dropSelector || html.matches(dropSelector) ? [html] : html.querySelectorAll<HTMLElement>(dropSelector);
    for (const target of targets) {
      for (const name of ["dragover", "drop"] as const) {
        target[`on${name}`] = (event) => {
          if (!canDrop) return;
          event.preventDefault();
          callbacks[name]?.(event);
        };
      }
    }
    return this;
  }
}
