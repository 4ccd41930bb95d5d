import type { Point } from "../../canvas/grid.ts";

export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Record<string, string | number> = {},
  ...children: SVGElement[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export const pointList = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** Puts an element at a point of the scene. The styles multiply these by the board's `--zoom`. */
export function pin(element: HTMLElement, { x, y }: Point): HTMLElement {
  element.style.setProperty("--x", `${x}px`);
  element.style.setProperty("--y", `${y}px`);
  return element;
}
