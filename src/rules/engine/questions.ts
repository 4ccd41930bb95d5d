import { LIMITS } from "../limits.ts";
import type { Phrase } from "../text/phrase.ts";
import { knownFoes, othersOf, standing, type Fight, type Fighter, type Game } from "./fight.ts";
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

/** Suggests the last target, or else the only foe. */
export function askOpponent<G extends Game>(
  form: Form,
  fight: Fight<G>,
  me: Fighter<G>,
  lastTarget: string | null,
): Fighter<G> {
  const last = standing(fight, lastTarget);
  const foes = last ? [last] : knownFoes(fight, me);
  return form.target(othersOf(fight, me), foes.length === 1 ? foes[0] : undefined);
}
