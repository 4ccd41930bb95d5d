import { t, text } from "../foundry/text.ts";
import { rowsOf, type RowView, type View } from "../rules/engine/view.ts";
import { choiceContext, wordsOf, type ChoiceContext } from "./choices.ts";

/** The context of the `pkp.moves` partial: someone's name over their buttons. */
export interface MovesContext {
  id: string;
  label: string;
  name: string;
  words: { field: string; label: string; value: string } | undefined;
  buttons: ChoiceContext[];
}

export function movesContext({ id, name, choices, prompted }: RowView): MovesContext | undefined {
  const shown = choices.filter(({ tucked }) => !tucked);
  // The one-click answers sit together, ahead of those that open a dialog.
  if (prompted) shown.sort((a, b) => Number(!a.instant) - Number(!b.instant));
  if (!shown.length) return undefined;
  const box = shown.find(({ words }) => words)?.words;
  const words = box && { field: box.name, label: text(box.label), value: wordsOf(id) };
  return { id, label: t("tracker.movesOf", { name }), name: text(name), words, buttons: shown.map(choiceContext) };
}

/** The open prompts that this user can answer. */
export function promptContexts(view: View | undefined): MovesContext[] {
  return view ? rowsOf(view).flatMap((row) => (row.prompted && movesContext(row)) || []) : [];
}

/** The awaited fighters whom this user plays. A GM plays whoever has no player present. */
export function awaitedRows(combat: Combat.Implementation, view: View): RowView[] {
  return rowsOf(view).filter(({ id, awaited }) => {
    const combatant = awaited ? combat.combatants.get(id) : undefined;
    return game.user.isGM ? combatant?.players.every(({ active }) => !active) : combatant?.isOwner;
  });
}

export function isMyMove(combat: Combat.Implementation, view: View): boolean {
  if (!view.round || view.over) return false;
  return awaitedRows(combat, view).length > 0 || (game.user.isGM && !rowsOf(view).some(({ awaited }) => awaited));
}

export function headlineOf(view: View): string {
  const { outcome, over, headline } = view;
  return [outcome, over ? undefined : headline].flatMap((phrase) => (phrase ? text(phrase) : [])).join(" ");
}
