import { currentRollMode } from "../foundry/compat.ts";
import type { Dice, KeepChoice } from "../rules/dice/dice.ts";
import { Form, type Draft, type Input } from "../rules/engine/form.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { ROLL_MODES, say, type RollMode } from "../rules/text/phrase.ts";

export type KeepDice = Extract<Dice, { kind: "keep" }>;

/** How to roll, as against what. */
export interface RollOptions {
  mode: RollMode;
  keep: "highest" | "lowest" | "choose";
  /** Has the roller choose among the dice rolled. Only a dialog can. */
  choose?: (dice: KeepDice, faces: readonly number[]) => Promise<KeepChoice>;
}

/** Asks the questions that every roll has, whatever its game. */
export function askRollOptions(
  dice: Dice | undefined,
  input: Input,
  fixed?: RollMode,
): { options: RollOptions; draft: Draft } {
  const draft: Draft = { fields: [], problems: {}, guessed: [] };
  const form = new Form("dialog", input, ALL_SEEING, draft);
  const usual = currentRollMode();
  const asked = dice !== undefined || form.has("rollMode");
  const mode = fixed ?? (asked ? form.pick("rollMode", ROLL_MODES, (id) => say(`dialog.mode.${id}`), usual) : usual);
  // Choosing would show a blind roller their dice.
  const keeps = mode === "blind" ? (["highest", "lowest"] as const) : (["highest", "lowest", "choose"] as const);
  const hasChoice = dice?.kind === "keep" && dice.kept < dice.rolled;
  const keep = hasChoice ? form.pick("keep", keeps, (id) => say(`dialog.keep.${id}`)) : "highest";
  draft.fields.reverse();
  return { options: { mode, keep }, draft };
}
