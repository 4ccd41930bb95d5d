import { expectSame } from "../findings.ts";

export function parsed(html: string): HTMLElement {
  return Object.assign(document.createElement("div"), { innerHTML: html });
}

export function expectCount(element: Element, selector: string, count: number): void {
  expectSame(selector, element.querySelectorAll(selector).length, count);
}

/** Foundry shows a key where it has no translation. */
export function expectTranslated(element: Element): void {
  expectSame("game.i18n", element.textContent.match(/PKP\.[\w.]+/g) ?? [], []);
}

/** Each version of Foundry brings its own Font Awesome. */
export function expectIcons(element: Element): void {
  const icons = [...element.querySelectorAll("i.fa-solid")];
  const blank = icons.filter((icon) => getComputedStyle(icon, "::before").content === "none");
  expectSame("Font Awesome", [...new Set(blank.map(({ className }) => className))], []);
}
