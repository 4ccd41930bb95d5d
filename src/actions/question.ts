import type { Dice } from "../rules/dice/dice.ts";
import type { Answer, Field, Input } from "../rules/engine/form.ts";
import type { Preview } from "../rules/engine/preview.ts";
import { say, type Phrase, type RollMode } from "../rules/text/phrase.ts";
import { isBlank } from "../rules/text/whole-number.ts";
import { askRollOptions, type RollOptions } from "./roll-options.ts";

/** Something to ask a person and then do. The dialog is the same for all of them. */
export interface Question<Result> {
  /** Asking again under the same id raises the dialog that is already open. */
  id: string;
  /** Words that were typed and never sent come back in the next question of this topic. Without one, the id serves. */
  topic?: string;
  game: string;
  /** Whom it is about. */
  subject?: string | undefined;
  /** Something to read before answering, so the dialog is never skipped. */
  notice?: Phrase | undefined;
  /** The mode of its roll, where the roller has no say in that. */
  mode?: RollMode | undefined;
  /** @throws Refusal once the question no longer makes sense. */
  preview(input: Input): Preview;
  /** @throws Refusal, with nothing changed. */
  submit(input: Input, dice: Dice | undefined, options: RollOptions): Promise<Result | undefined>;
}

export interface FullPreview extends Preview {
  options: RollOptions;
  /** The fields whose given answer is not among their choices. */
  unmatched: string[];
}

export const isGiven = (answer: Answer | undefined): boolean =>
  Array.isArray(answer) ? answer.length > 0 : !isBlank(answer);

/** Targeted tokens come both as `target` and as `targets`. A move is given the one that it takes. */
function previewAimed(question: Question<unknown>, input: Input): Preview {
  if (input.target === undefined || input.targets === undefined) return question.preview(input);
  const unaimed = question.preview({ ...input, target: undefined, targets: undefined });
  const list = unaimed.fields.find((field) => field.kind === "several");
  // What can be used only on oneself takes neither.
  if (list?.most === 1 && list.options.length === 1) return unaimed;
  return question.preview({ ...input, [list ? "target" : "targets"]: undefined });
}

function whyUnmatched({ name, label }: Field, given: Answer | undefined, refusal: Phrase | undefined): Phrase {
  if (name === "target" && Array.isArray(given)) return say("check.whichTarget", { count: given.length });
  return refusal ?? say("refusal.notAnOption", { field: label, given: String(given) });
}

/**
 * A question's preview with the questions that every roll has. No default stands in for an answer that was given.
 * @throws Refusal once the question no longer makes sense.
 */
export function fullPreview(question: Question<unknown>, input: Input): FullPreview {
  const preview = previewAimed(question, input);
  const { options, draft } = askRollOptions(preview.dice, input, question.mode);
  const guessed = [...preview.guessed, ...draft.guessed];
  const all = [...preview.fields, ...draft.fields];
  const wrong = all.filter(({ kind, name }) => kind === "choice" && guessed.includes(name) && isGiven(input[name]));
  const last = wrong.at(-1);
  return {
    ...preview,
    fields: all.map((field) => (wrong.includes(field) && field.value ? { ...field, value: null } : field)),
    guessed,
    refusal: last ? whyUnmatched(last, input[last.name], preview.refusal) : preview.refusal,
    options,
    unmatched: wrong.map(({ name }) => name),
  };
}
