import type { Dice, NextFace } from "../rules/dice/dice.ts";
import { validateDice } from "../rules/dice/validate.ts";
import { rollFor } from "./formula.ts";

/** Draws from Foundry's generator, without asking anyone. */
export const foundryFace: NextFace = (faces) => new foundry.dice.terms.Die({ faces }).randomFace();

/**
 * Rolls dice through Foundry, and gives their faces in the order that `replayDice` reads.
 * @param interactive Whether the user may be asked for physical dice, which can take for ever.
 */
export async function drawFaces(dice: Dice, { interactive }: { interactive: boolean }): Promise<number[]> {
  validateDice(dice);
  const roll = await rollFor(dice)?.evaluate({ allowInteractive: interactive });
  return roll?.dice.flatMap((term) => term.results.map(({ result }) => result)) ?? [];
}
