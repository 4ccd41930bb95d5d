import type { Dice, Thrown } from "../rules/dice/dice.ts";
import { TEN } from "../rules/dice/keep.ts";
import type { KeepEnd } from "../rules/dice/odds.ts";
import { rollFor, type AnyRoll } from "./formula.ts";
import { markResults } from "./keep-die.ts";

/** Dice already thrown, as the evaluated Roll that a message carries for Dice So Nice and other modules. */
export function rollOf(dice: Dice, { faces, dropped, total }: Thrown): AnyRoll | undefined {
  const counted = faces.filter((_, index) => !dropped.includes(index));
  const bonus = counted.reduce((rest, face) => rest - face, total);
  const roll = rollFor(dice, bonus, endKept(faces, dropped, counted));
  if (!roll) return undefined;

  const results = faces.map((result) => ({ result, active: true }));
  markResults(results, dropped, dice.kind === "keep" ? TEN : dice.kind === "exploding" ? dice.faces : undefined);
  // Loading is the one way that core offers to make a roll evaluated without rolling it.
  const terms = roll.terms.map((term, index) => ({
    ...term.toJSON(),
    evaluated: true,
    ...(index === 0 && { results }),
  }));
  return Roll.fromJSON(JSON.stringify({ ...roll.toJSON(), terms, total, evaluated: true }));
}

/** A choice of one's own has no notation, and passes as the highest. */
function endKept(faces: number[], dropped: number[], counted: number[]): KeepEnd {
  const kept = counted.filter((face) => face !== TEN);
  const left = faces.filter((_, index) => dropped.includes(index));
  const isLowest = Math.max(...kept) <= Math.min(...left) && Math.min(...kept) < Math.max(...left);
  return isLowest ? "lowest" : "highest";
}
