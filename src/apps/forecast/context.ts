import { t, text } from "../../foundry/text.ts";
import type { Fight } from "../../rules/engine/fight.ts";
import { sideName, sidesOf } from "../../rules/engine/sides.ts";
import { lengthWithin, marginOfError, meanLength, ROUND_LIMIT, type Tally } from "../../rules/forecast/tally.ts";
import { plotOf } from "../plot.ts";

/** The plot leaves off the rare long fights, which would squeeze the rest. */
const PLOTTED_SHARE = 0.999;
const LEAST_PLOTTED_ROUNDS = 5;
const MOST_NUMBERED_BARS = 20;
const MOST_FIGHTS = 0.9;

interface ChanceRow {
  name: string;
  count: number;
  fights: number;
  chance: string;
}

export type FiguresContext = {
  outcomes: (ChanceRow & { margin: string })[];
  duration: { plot: ReturnType<typeof plotOf>; numbered: boolean; roundBefore: number; summary: string } | undefined;
  sides: { name: string; fighters: (ChanceRow & { out: boolean })[] }[];
};

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString(game.i18n.lang, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** What happened at all never rounds to 0%, nor what once failed to 100%. */
function share(count: number, fights: number, decimals: number): string {
  const percentage = (100 * count) / fights;
  const least = 10 ** -decimals;
  if (count > 0 && percentage < least / 2) return `<${figure(least, decimals)}%`;
  if (count < fights && percentage >= 100 - least / 2) return `>${figure(100 - least, decimals)}%`;
  return `${figure(percentage, decimals)}%`;
}

function chanceRow(name: string, count: number, { fights }: Tally): ChanceRow & { margin: string } {
  const points = Math.ceil(1000 * marginOfError(count, fights)) / 10;
  return { name, count, fights, chance: share(count, fights, 1), margin: figure(points, 1) };
}

function outcomesContext(fight: Fight, tally: Tally): FiguresContext["outcomes"] {
  const rows = sidesOf(fight).map((side) => chanceRow(text(sideName(fight, side)), tally.wins[side] ?? 0, tally));
  if (tally.draws) rows.push(chanceRow(t("forecast.draw"), tally.draws, tally));
  if (tally.unfinished)
    rows.push(chanceRow(t("forecast.unfinished", { rounds: ROUND_LIMIT }), tally.unfinished, tally));
  return rows;
}

/** Rounds are numbered as the tracker numbers them, also in a fight that has begun. */
function lengthContext(fight: Fight, tally: Tally): FiguresContext["duration"] {
  const mean = meanLength(tally);
  if (mean === undefined) return undefined;
  const first = fight.round || 1;
  const roundOf = (length: number): number => first + length - 1;
  const last = roundOf(Math.max(lengthWithin(tally, PLOTTED_SHARE), LEAST_PLOTTED_ROUNDS));
  const likeliest = first + tally.lengths.indexOf(Math.max(...tally.lengths));
  const label = t("forecast.plot", { first, last, likeliest });
  return {
    plot: plotOf((round) => tally.lengths[round - first] ?? 0, first, last, label),
    numbered: last - first < MOST_NUMBERED_BARS,
    roundBefore: first - 1,
    summary: t("forecast.lengthSummary", {
      likeliest,
      mean: figure(roundOf(mean), 1),
      most: roundOf(lengthWithin(tally, MOST_FIGHTS)),
    }),
  };
}

function downsContext(fight: Fight, { downs, fights }: Tally): FiguresContext["sides"] {
  const rows = fight.fighters.map(({ name, side, out }, place) => {
    const count = downs[place] ?? 0;
    return { name, side, out, count, fights, chance: share(count, fights, 0) };
  });
  return sidesOf(fight).map((side) => ({
    name: text(sideName(fight, side)),
    fighters: rows.filter((row) => row.side === side),
  }));
}

export function figuresContext(fight: Fight, tally: Tally): FiguresContext {
  return {
    outcomes: outcomesContext(fight, tally),
    duration: lengthContext(fight, tally),
    sides: downsContext(fight, tally),
  };
}

type Assumption = "map" | "onMap" | "tactics" | "end" | "hidden" | "sides";

export function assumptionsOf(fight: Fight): string[] {
  const assumed: Assumption[] = [fight.map ? "onMap" : "map", "tactics", "end", "hidden"];
  if (sidesOf(fight).length > 2) assumed.push("sides");
  return assumed.map((id) => t(`forecast.assumes.${id}`, { rounds: ROUND_LIMIT }));
}
