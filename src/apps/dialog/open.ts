import type { Question } from "../../actions/question.ts";
import type { Input } from "../../rules/engine/form.ts";
import { QuestionDialog } from "./dialog.ts";

/** By question, from the moment of asking: Foundry lists a window only once it is drawn. */
const open = new Map<string, foundry.applications.api.ApplicationV2.Any>();
/** The words in dialogs that were closed unanswered, by topic. */
const unsent = new Map<string, Input>();

/** Opens a question's dialog, or raises the one that is open. */
export function openDialog<Result>(
  question: Question<Result>,
  input: Input,
  submitAtOnce: boolean,
): Promise<Result | undefined> {
  const { id, topic = id } = question;
  const showing = open.get(id);
  if (showing) {
    if (showing.rendered) showing.bringToFront();
    return Promise.resolve(undefined);
  }
  return new Promise((resolve) => {
    const dialog: QuestionDialog<Result> = new QuestionDialog(question, input, (result) => {
      open.delete(id);
      if (result) unsent.delete(topic);
      else unsent.set(topic, dialog.typedWords);
      resolve(result);
    });
    open.set(id, dialog);
    if (!submitAtOnce) dialog.restoreWords(unsent.get(topic) ?? {});
    void dialog.render({ force: true }).then(() => (submitAtOnce ? dialog.confirm() : undefined));
  });
}
