import { ApplicationV2 } from "./application.ts";

/** The base of the stand-in's own windows, which build their elements in code. */
export class PlainApplication extends ApplicationV2 {
  override _replaceHTML(nodes: Node[], content: HTMLElement): void {
    replaceKeepingFocus(content, nodes);
  }
}

const CONTROLS = "button, input, select, summary";

export function replaceKeepingFocus(content: HTMLElement, nodes: Node[]): void {
  const focused = [...content.querySelectorAll(CONTROLS)].findIndex((control) => control === document.activeElement);
  content.replaceChildren(...nodes);
  content.querySelectorAll<HTMLElement>(CONTROLS)[focused]?.focus();
}
