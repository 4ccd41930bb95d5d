import type { Input } from "../rules/engine/form.ts";
import { fullPreview, type Question } from "./question.ts";

export interface AskOptions {
  /** Take the defaults, unless one of them would be a guess. */
  skipDialog?: boolean;
}

/** Puts a question to the user. Undefined if they backed out. */
type Asker = <Result>(question: Question<Result>, input: Input, submitAtOnce: boolean) => Promise<Result | undefined>;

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
  const { input: answers, dice, refusal, guessed, options } = fullPreview(question, input);
  const settled = skipDialog && !refusal && !guessed.length && !question.notice;
  // The dice are chosen in the dialog, even when its questions are skipped.
  if (settled && options.keep !== "choose") return question.submit(answers, dice, options);
  return askInWindow(question, input, settled);
}
