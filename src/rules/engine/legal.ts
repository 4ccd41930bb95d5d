import { attempt, Refusal } from "../text/refusal.ts";
import type { Fight, Fighter } from "./fight.ts";
import { Form, type Answer, type Answers, type Draft, type Field } from "./form.ts";
import type { Command } from "./move.ts";
import { whyNot, type AnyMove } from "./perform.ts";
import { ALL_SEEING, type Visibility } from "./visibility.ts";

/** The answers worth trying. For several targets: the usual ones together, and each of them alone. */
function answersTo(field: Field): Answer[] {
  if (field.kind === "choice") return field.options.map(({ value }) => value);
  if (field.kind !== "several" || !Array.isArray(field.value)) return [];
  return field.value.length > 1 ? [field.value, ...field.value.map((id: string) => [id])] : [field.value];
}

/** Every way to answer a move's choices, given these answers to the first of them. */
function inputsOf(fight: Fight, me: Fighter, move: AnyMove, input: Answers, visibility: Visibility): Answers[] {
  const draft: Draft = { fields: [], problems: {}, guessed: [] };
  const plan = attempt(() => move.ask(new Form(fight.ruleset, input, visibility, draft), fight, me));
  const open = draft.fields.find(
    (field) => !(field.name in input) && !move.folded?.includes(field.name) && answersTo(field).length,
  );
  if (!open) return plan instanceof Refusal || draft.guessed.length ? [] : [input];
  return answersTo(open).flatMap((answer) => inputsOf(fight, me, move, { ...input, [open.name]: answer }, visibility));
}

/**
 * What `me` can do now by the game's own moves, with no buttons built. Numbers, words and folded questions keep their
 * defaults. A `visibility` leaves out whatever that viewer could not choose.
 */
export function legalCommands(fight: Fight, me: Fighter, visibility: Visibility = ALL_SEEING): Command[] {
  return Object.entries<AnyMove>(fight.rules.moves).flatMap(([name, move]) => {
    if (move.gm || move.buttonless || move.tucked || move.narrative || whyNot(fight, move, me, visibility)) return [];
    const command = { move: name as Command["move"], actor: me.id };
    const starts = move.worthTrying?.(fight, me) ?? [{}];
    return starts
      .flatMap((start) => inputsOf(fight, me, move, start, visibility))
      .map((input) => ({ ...command, input }));
  });
}
