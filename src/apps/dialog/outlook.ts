import { t, text } from "../../foundry/text.ts";
import { oddsOf } from "../../rules/dice/odds.ts";
import { diceLabel } from "../../rules/dice/throw.ts";
import type { Preview } from "../../rules/engine/preview.ts";
import { percent } from "../../rules/text/phrase.ts";
import { oddsPlot, type Plot } from "../plot.ts";

export interface OutlookContext {
  dice: { notation?: string; mean?: string; chance: string | undefined; plot?: Plot | undefined } | undefined;
  notes: string[];
  grid: { head: string[]; rows: { cells: string[]; chosen: boolean }[] } | undefined;
}

function diceContext({ dice, outlook }: Preview, lowest: boolean): OutlookContext["dice"] {
  // A plan that is rolled later has a chance, but no dice yet.
  if (!dice) return outlook.chance === undefined ? undefined : { chance: percent(outlook.chance) };
  const odds = oddsOf(dice, lowest ? "lowest" : "highest");
  const { need } = outlook;
  // A move works out its chance for the highest dice.
  const chance = lowest ? (need === undefined ? undefined : odds.atLeast(need)) : outlook.chance;
  const mean = odds.mean.toFixed(1);
  return {
    notation: diceLabel(dice),
    mean: t("dialog.mean", { mean }),
    chance: chance === undefined ? undefined : percent(chance),
    plot: odds.min < odds.max ? oddsPlot(odds, t("dialog.plot", { mean }), need) : undefined,
  };
}

export function outlookContext(preview: Preview, lowest: boolean): OutlookContext {
  const { notes = [], grid } = preview.outlook;
  return {
    dice: diceContext(preview, lowest),
    notes: notes.map(text).filter(Boolean),
    grid: grid && {
      head: grid.head.map(text),
      rows: grid.rows.map(({ cells, chosen }) => ({ cells: cells.map(text), chosen })),
    },
  };
}
