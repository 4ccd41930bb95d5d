import { LIMITS } from "../limits.ts";
import type { Phrase } from "../text/phrase.ts";
import type { Form, Mark } from "./form.ts";

export const TARGET_NUMBER = { min: 1, max: LIMITS.amount };

export function ladderOf(rungs: Record<string, number>, label: (rung: string) => Phrase): readonly Mark[] {
  return Object.entries(rungs).map(([rung, value]) => ({ value, label: label(rung) }));
}

export function askTargetNumber(form: Form, ladder: readonly Mark[], usual: number): number {
  return form.number("targetNumber", { ...TARGET_NUMBER, marks: ladder }, usual);
}

/** The number for `setInitiative`. Left blank, it stays as it is. */
export function askInitiative(form: Form, current: number | undefined): number | undefined {
  return form.number("value", { min: -LIMITS.amount, max: LIMITS.amount }, current);
}
