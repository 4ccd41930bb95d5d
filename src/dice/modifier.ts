import type { KeepEnd } from "../rules/dice/odds.ts";

// Roll-and-keep in core's grammar is a d10 term with one modifier, since core fuses keywords that touch.

export interface Keeping {
  kept: number;
  end: KeepEnd;
}

export const KEYWORDS = { highest: "best", lowest: "worst" } as const;

/** `4k2` as core can parse it: `4d10best2`. */
export function longForm(rolled: number | string, { kept, end }: Keeping): string {
  return `${rolled}d10${KEYWORDS[end]}${kept}`;
}

/** Writes the long forms in a formula as players do. */
export function shortForms(formula: string): string {
  return formula.replace(/d10best(?=\d)/g, "k").replace(/d10worst(?=\d)/g, "kl");
}

export function readModifier(modifier: string): Keeping | undefined {
  const [, keyword, kept] = /^(best|worst)(.*)$/.exec(modifier.toLowerCase()) ?? [];
  return keyword ? { kept: Number(kept || 1), end: keyword === KEYWORDS.lowest ? "lowest" : "highest" } : undefined;
}
