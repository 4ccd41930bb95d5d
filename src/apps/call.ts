import { t, text } from "../foundry/text.ts";
import { rowsOf, type RowView, type View } from "../rules/engine/view.ts";
import { choiceContext } from "./choices.ts";

/** The context of the `pkp.call` partial: someone's name over their buttons. */
export function callContext({ name, choices, prompted }: RowView): object | undefined {
  const shown = choices.filter(({ tucked }) => !tucked);
  // The one-click answers sit together, ahead of those that open a dialog.
  const buttons = (prompted ? shown.toSorted((a, b) => Number(!a.instant) - Number(!b.instant)) : shown).map(
    choiceContext,
  );
  return buttons.length ? { label: t("tracker.movesOf", { name }), name, buttons } : undefined;
}

/** The open prompt, if this user can answer it. */
export function promptContext(view: View | undefined): object | undefined {
  const row = view && rowsOf(view).find(({ prompted }) => prompted);
  return row && callContext(row);
}

/** Those whom the table is waiting on this user to play. A GM plays whoever has no player present. */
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
