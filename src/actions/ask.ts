import type { Input } from "../rules/engine/form.ts";
import type { Question } from "./question.ts";
import { askRollOptions } from "./roll-options.ts";

export interface AskOptions {
  /** Take the defaults, unless one of them would be a guess. */
  skipDialog?: boolean;
}

/** Puts a question to the user. Undefined if they backed out. */
type Asker = <Result>(question: Question<Result>, input: Input) => Promise<Result | undefined>;

let askInWindow: Asker;

/** The window is in `apps`, which this layer cannot import. */
export function registerAsker(asker: Asker): void {
  askInWindow = asker;
}

/**
 * Gets a question answered and acts on the answer. Undefined if the person backed out.
 * @throws Refusal if it cannot be asked, or if an answer given without the dialog is refused.
 */
export function ask<Result>(
  question: Question<Result>,
  input: Input,
  { skipDialog = false }: AskOptions = {},
): Promise<Result | undefined> {
  if (skipDialog) {
    const { input: answers, dice, refusal, guessed } = question.preview(input);
    const options = askRollOptions(dice, input);
    const settled = !refusal && !guessed.length && !options.guessed.length && options.keep !== "choose";
    if (settled) return question.submit(answers, dice, options);
  }
  return askInWindow(question, input);
}
