import type { Odds } from "../rules/dice/odds.ts";

const MOST_BARS = 40;
/** Chances too small to see are left off each end. */
const TAIL = 0.001;

/** The context of the `pkp.plot` partial. */
export interface Plot {
  bars: { height: number; on: boolean }[];
  from: number;
  to: number;
  /** What a screen reader says in its place. */
  label: string;
}

/** Bars for the whole numbers `from` to `to`, lit from `need` up. */
export function plotOf(
  weightOf: (value: number) => number,
  from: number,
  to: number,
  label: string,
  need = from,
): Plot {
  const width = Math.ceil((to - from + 1) / MOST_BARS);
  // No bar may straddle the mark.
  const start = need - Math.ceil((need - from) / width) * width;
  const bars: { weight: number; on: boolean }[] = [];
  for (let low = start; low <= to; low += width) {
    let weight = 0;
    for (let value = low; value < low + width; value++) weight += weightOf(value);
    bars.push({ weight, on: low >= need });
  }
  const tallest = Math.max(...bars.map(({ weight }) => weight)) || 1;
  return {
    bars: bars.map(({ weight, on }) => ({ height: Math.round((100 * weight) / tallest), on })),
    from,
    to,
    label,
  };
}

export function oddsPlot(odds: Odds, label: string, need?: number): Plot {
  let { min: from, max: to } = odds;
  while (from < to && odds.atLeast(from + 1) > 1 - TAIL) from++;
  while (to > from && odds.atLeast(to) < TAIL) to--;
  return plotOf((total) => odds.exactly(total), from, to, label, need);
}
