import type { Input } from "../rules/engine/form.ts";
import { QuestionDialog } from "./dialog/dialog.ts";
import { askRollOptions } from "./dialog/roll-options.ts";
import type { Question } from "./question.ts";

export interface AskOptions {
  /** Take the defaults, unless one of them would be a guess. */
  skipDialog?: boolean;
}

/** By question, from the moment of asking: Foundry lists a window only once it is drawn. */
const open = new Map<string, foundry.applications.api.ApplicationV2.Any>();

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
    if (!refusal && !guessed.length && !options.guessed.length) return question.submit(answers, dice, options);
  }
  const showing = open.get(question.id);
  if (showing) {
    if (showing.rendered) showing.bringToFront();
    return Promise.resolve(undefined);
  }
  return new Promise((resolve) => {
    const dialog = new QuestionDialog(question, input, (result) => {
      open.delete(question.id);
      resolve(result);
    });
    open.set(question.id, dialog);
    void dialog.render({ force: true });
  });
}
