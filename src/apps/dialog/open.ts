import type { Question } from "../../actions/question.ts";
import type { Input } from "../../rules/engine/form.ts";
import { QuestionDialog } from "./dialog.ts";

/** By question, from the moment of asking: Foundry lists a window only once it is drawn. */
const open = new Map<string, foundry.applications.api.ApplicationV2.Any>();

/** Opens a question's dialog, or raises the one that is open. */
export function openDialog<Result>(question: Question<Result>, input: Input): Promise<Result | undefined> {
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
