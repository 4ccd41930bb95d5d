import { draw } from "../foundry/templates.ts";
import { t } from "../foundry/text.ts";
import { TEN } from "../rules/dice/keep.ts";
import { KeepDie } from "./keep-die.ts";
import { shortForms, type Keeping } from "./modifier.ts";
import { trayOf } from "./tray.ts";

type DiceTerm = foundry.dice.terms.DiceTerm;

export type RenderOptions = NonNullable<Parameters<Roll["render"]>[0]>;

interface Part {
  tray: ReturnType<typeof trayOf>;
  reason: string | undefined;
}

/** Draws a roll's dice as dice. A private roll, or one given its own template, is left to core. */
export async function renderWithTrays(
  roll: Roll<Record<string, unknown>>,
  ruleset: "keep" | "pool",
  { flavor, isPrivate, template }: RenderOptions,
): Promise<string | undefined> {
  if (isPrivate || template) return undefined;
  const total = roll.total ?? (await roll.evaluate()).total;
  return draw("dice/roll", {
    ruleset,
    flavor,
    formula: shortForms(roll.formula),
    parts: roll.dice.map(partOf),
    total: String(Math.round(total * 100) / 100),
  });
}

function partOf(term: DiceTerm): Part {
  const keeping = term instanceof KeepDie ? term.keeping : undefined;
  const faces = term.results.map(({ result }) => result);
  const dropped = term.results.flatMap(({ active }, index) => (active ? [] : [index]));
  const count = term.number ?? 0;
  const tray = trayOf(
    keeping
      ? { kind: "keep", rolled: count, kept: keeping.kept, bonus: 0 }
      : { kind: "sum", count, faces: term.faces ?? 0, bonus: 0 },
    { faces, dropped },
  );
  return {
    tray,
    reason: keeping && reasonFor(term.values, keeping),
  };
}

function reasonFor(counted: number[], { end }: Keeping): string {
  const kept = counted.filter((face) => face !== TEN);
  const tens = counted.length - kept.length;
  const sum = kept.reduce((total, face) => total + face, 0);
  const key = end === "highest" ? "dice.reason.highest" : "dice.reason.lowest";
  const sentences = [
    tens > 0 && t("dice.reason.tens", { count: tens, sum: tens * TEN }),
    kept.length > 0 && t(key, { count: kept.length, sum }),
  ];
  return sentences.filter(Boolean).join(" ");
}
