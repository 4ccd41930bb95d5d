import type { Dice } from "../dice/dice.ts";
import { walkNote } from "../movement/reach.ts";
import { say, type Phrase } from "../text/phrase.ts";
import { attempt, Refusal } from "../text/refusal.ts";
import { findMove } from "./apply.ts";
import type { Fight } from "./fight.ts";
import { Form, type Draft, type Input } from "./form.ts";
import type { Command, OddsPreview } from "./move.ts";
import { actorOf, whyNot } from "./perform.ts";
import { titleOf } from "./view.ts";
import type { Visibility } from "./visibility.ts";

/** All that a dialog shows for the answers given so far. */
export interface Preview extends Draft {
  title: Phrase;
  /** The button's label, where nothing is rolled. */
  confirm: Phrase;
  /** Every question's answer, with defaults filled in. */
  input: Input;
  dice: Dice | undefined;
  outlook: OddsPreview;
  /** Why these answers cannot be sent. */
  refusal: Phrase | undefined;
}

type Asked = { dice?: Dice | undefined; odds?: OddsPreview | undefined };

/** Runs `ask` on a forgiving form. */
export function previewOf(
  title: Phrase,
  scope: string,
  input: Input,
  visibility: Visibility,
  ask: (form: Form) => Asked | undefined,
): Preview {
  const draft: Draft = { fields: [], problems: {}, guessed: [] };
  const result = attempt(() => ask(new Form(scope, input, visibility, draft)));
  const asked = result instanceof Refusal ? {} : (result ?? {});
  const refusal = result instanceof Refusal ? visibility.reveal(result.reason) : undefined;
  const { notes = [], grid, ...odds } = asked.odds ?? {};
  const rows = grid?.rows.map(({ cells, chosen }) => ({
    cells: cells.map((cell) => visibility.revealSlot(cell)),
    chosen,
  }));
  return {
    ...draft,
    title,
    confirm: say("shared.apply"),
    input: Object.fromEntries(draft.fields.map(({ name, value }) => [name, value])),
    dice: asked.dice,
    outlook: { ...odds, notes: notes.map((note) => visibility.reveal(note)), grid: grid && rows && { ...grid, rows } },
    refusal: refusal ?? Object.values(draft.problems)[0],
  };
}

/** @throws Refusal if the move cannot be made now, whatever the answers. */
export function previewMove(fight: Fight, command: Command, visibility: Visibility): Preview {
  const named = findMove(fight.rules, command);
  const me = actorOf(fight, command);
  const reason = whyNot(fight, named.move, me, visibility);
  if (reason) throw new Refusal(visibility.reveal(reason));
  const preview = previewOf(titleOf(named), named.scope, command.input ?? {}, visibility, (form) => {
    const plan = named.move.ask(form, fight, me);
    const odds = named.move.odds?.(fight, me, plan, visibility);
    const walks = fight.map && me && plan.path ? [walkNote(fight.map, me, plan.path)] : [];
    return { dice: plan.dice, odds: { ...odds, notes: [...walks, ...(odds?.notes ?? [])] } };
  });
  for (const field of preview.fields) field.folded = named.move.folded?.includes(field.name) ?? false;
  return me && !named.move.gm ? { ...preview, confirm: preview.title } : preview;
}
