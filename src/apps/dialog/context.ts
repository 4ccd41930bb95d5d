import { t, text } from "../../foundry/text.ts";
import { oddsOf } from "../../rules/dice/odds.ts";
import { diceLabel } from "../../rules/dice/throw.ts";
import type { Field } from "../../rules/engine/form.ts";
import type { Preview } from "../../rules/engine/preview.ts";
import { percent } from "../../rules/text/phrase.ts";
import { oddsPlot } from "../plot.ts";

/** Choices this short fit side by side, and take one click rather than a menu's two. */
const ROW_OF_CHOICES = { letters: 30, options: 12 };
const LONG_TEXT = 200;

export function fieldContext(field: Field, idPrefix: string, typed: unknown): object {
  const common = { name: field.name, id: `${idPrefix}-${field.name}`, label: text(field.label), value: field.value };
  switch (field.kind) {
    case "choice": {
      const options = field.options.map(({ value, label }) => ({
        value,
        label: text(label),
        on: value === field.value,
      }));
      const letters = options.reduce((sum, { label }) => sum + label.length, 0);
      if (options.length === 1) return { ...common, only: options[0]?.label };
      const row = letters <= ROW_OF_CHOICES.letters && options.length <= ROW_OF_CHOICES.options;
      return { ...common, options, row, menu: !row };
    }
    case "number": {
      const marks = field.marks.map(({ value, label }) => ({ value, label: text(label) }));
      return { ...common, number: true, marks, value: typed ?? field.value };
    }
    case "text":
      return { ...common, line: field.max < LONG_TEXT, area: field.max >= LONG_TEXT, value: typed ?? field.value };
    default:
      return { ...common, flag: true };
  }
}

function diceContext({ dice, outlook }: Preview, lowest: boolean): object | undefined {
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

export function outlookContext(preview: Preview, lowest: boolean): object {
  const { notes = [], grid } = preview.outlook;
  return {
    dice: diceContext(preview, lowest),
    notes: notes.map(text),
    grid: grid && {
      head: grid.head.map(text),
      rows: grid.rows.map(({ cells, chosen }) => ({ cells: cells.map(text), chosen })),
    },
  };
}
