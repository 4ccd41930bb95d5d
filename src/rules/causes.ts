import type { Character, SheetRules } from "./character.ts";
import { applyEffects } from "./effects/stats.ts";

/** The numbers of a sheet: ratings, derived numbers and bonuses to rolls. No two share an id. */
function numbersOf(sheet: SheetRules, character: Character): Record<string, number> {
  const played = applyEffects(sheet, character);
  const { ratings = played.ratings, derived } = sheet.derive(played);
  return { ...played.bonuses, ...ratings, ...derived };
}

export interface Cause {
  /** What the number would be without effects. */
  base: number;
  /** The names of the effects that change it. */
  effects: string[];
}

/** Why each number that effects have changed is what it is, by its id. */
export function causesOf(sheet: SheetRules, character: Character): Map<string, Cause> {
  const base = numbersOf(sheet, { ...character, effects: [] });
  const alone = character.effects.map((effect) => ({
    effect,
    numbers: numbersOf(sheet, { ...character, effects: [effect] }),
  }));
  const causes = new Map<string, Cause>();
  for (const [id, value] of Object.entries(numbersOf(sheet, character))) {
    if (value === base[id]) continue;
    const single = alone.filter(({ numbers }) => numbers[id] !== base[id]);
    // Rounding can hide each effect's share of a change that they make together.
    const blamed = single.length ? single : alone.filter(({ effect }) => effect.changes.length);
    causes.set(id, { base: base[id] ?? 0, effects: blamed.map(({ effect }) => effect.name) });
  }
  return causes;
}
