import { escapeHTML } from "../utils.ts";
import type { DiceTerm } from "./dice-term.ts";
import type { Roll } from "./roll.ts";

const tag = (name: string, classes: string, html: string): string => `<${name} class="${classes}">${html}</${name}>`;

function termHTML(term: DiceTerm): string {
  const faces = term.results.map((result) =>
    tag("li", ["roll", ...term.getResultCSS(result)].filter(Boolean).join(" "), term.getResultLabel(result)),
  );
  return tag("section", "tooltip-part", tag("ol", "dice-rolls", faces.join("")));
}

export function tooltipHTML(roll: Roll): string {
  return tag("div", "dice-tooltip", roll.dice.map(termHTML).join(""));
}

export async function rollHTML(roll: Roll, flavor: string | undefined, isPrivate: boolean): Promise<string> {
  const result = [
    tag("div", "dice-formula", isPrivate ? "???" : escapeHTML(roll.formula)),
    isPrivate ? "" : await roll.getTooltip(),
    tag("h4", "dice-total", isPrivate ? "?" : String(Math.round((roll.total ?? 0) * 100) / 100)),
  ];
  const heading = flavor && !isPrivate ? tag("div", "dice-flavor", escapeHTML(flavor)) : "";
  return tag("div", "dice-roll", heading + tag("div", "dice-result", result.join("")));
}

export function rollAnchor(roll: Roll, label: string | undefined): HTMLAnchorElement {
  const anchor = document.createElement("a");
  anchor.className = "inline-roll inline-result";
  anchor.dataset.roll = encodeURIComponent(JSON.stringify(roll));
  anchor.dataset.tooltipText = roll.formula;
  anchor.innerHTML = '<i class="fa-solid fa-dice-d20" aria-hidden="true"></i>';
  anchor.append(label ? `${label}: ${roll.total}` : String(roll.total));
  return anchor;
}
