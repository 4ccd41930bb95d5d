import type { Input } from "../rules/engine/form.ts";
import { QuestionDialog } from "./dialog/dialog.ts";
import { askRollOptions } from "./dialog/roll-options.ts";
import type { Question } from "./question.ts";

export interface AskOptions {
  /** Take the defaults, unless one of them would be a guess. */
  skipDialog?: boolean;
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
    if (!refusal && !guessed.length) return question.submit(answers, dice, askRollOptions(dice, input));
  }
  const id = `pkp-ask-${question.id.replace(/\W/g, "-")}`;
  const open = foundry.applications.instances.get(id);
  if (open) {
    open.bringToFront();
    return Promise.resolve(undefined);
  }
  return new Promise((resolve) => void new QuestionDialog(id, question, input, resolve).render({ force: true }));
}
