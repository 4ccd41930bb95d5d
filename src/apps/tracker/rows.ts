import { STATUSES, statusIcon } from "../../combat/statuses.ts";
import { t, text } from "../../foundry/text.ts";
import type { RowView, View } from "../../rules/engine/view.ts";
import { choiceContext } from "../choices.ts";

export type CoreRow = foundry.applications.sidebar.tabs.CombatTracker.TurnContext;

/** More than this reads better as a number. */
const MOST_PIPS = 10;
const OUR_ICONS = new Set(STATUSES.map(statusIcon));

function meterContext({ value, max, label }: NonNullable<RowView["meter"]>): object {
  const pips = Math.max(value, max);
  return {
    label: t("tracker.outOf", { label, value, max }),
    pips: pips <= MOST_PIPS ? Array.from({ length: pips }, (_, index) => index < value) : undefined,
    figure: `${value}/${max}`,
  };
}

function playContext(game: string, row: RowView, open: boolean): object {
  const { score, meter, note, badges = [], out, choices } = row;
  return {
    current: row.current,
    awaited: row.awaited,
    nested: row.nested,
    done: row.done,
    out: out && text(out),
    score: score && { value: text(score.value), label: text(score.label) },
    meter: meter && meterContext(meter),
    note: note && text(note),
    badges: badges.map(({ icon, label }) => ({ icon, label: text(label) })),
    tracks: Object.entries(row.tracks).map(([id, track]) => ({ ...track, label: t(`${game}.derived.${id}`) })),
    // A prompt's buttons are at the head of the tracker, where nobody has to scroll for them.
    buttons: row.prompted ? [] : choices.filter(({ tucked }) => !tucked).map(choiceContext),
    tools: open ? choices.filter(({ tucked }) => tucked).map(choiceContext) : [],
  };
}

/** Core's rows, which hold only those this user may see, dressed and grouped by the view. */
export function groupsContext(
  view: View | undefined,
  coreRows: readonly CoreRow[],
  openRow: string | undefined,
): object[] {
  const unplaced = new Map(coreRows.map((row) => [row.id, row]));
  const coreContext = ({ id, name, img, hidden, isDefeated, canPing, effects }: CoreRow): object => {
    const icons = effects.icons.filter((effect) => !OUR_ICONS.has(effect.img));
    return { id, name, img, hidden, isDefeated, canPing, icons, open: id === openRow };
  };
  const groups = (view?.groups ?? []).map(({ title, note, active, rows }) => ({
    title: title && text(title),
    note: note && text(note),
    active,
    rows: rows.flatMap((row) => {
      const core = unplaced.get(row.id);
      unplaced.delete(row.id);
      return core && view ? { ...coreContext(core), ...playContext(view.ruleset, row, row.id === openRow) } : [];
    }),
  }));
  if (!unplaced.size) return groups;
  return [...groups, { title: view && t("tracker.notPlaying"), rows: [...unplaced.values()].map(coreContext) }];
}
