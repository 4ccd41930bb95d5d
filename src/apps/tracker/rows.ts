import { STATUSES, statusIcon } from "../../combat/statuses.ts";
import { t, text } from "../../foundry/text.ts";
import { rowsOf, type Choice, type RowView, type View } from "../../rules/engine/view.ts";
import { findRuleSet } from "../../rules/registry.ts";
import { choiceContext } from "../choices.ts";

export type CoreRow = foundry.applications.sidebar.tabs.CombatTracker.TurnContext & {
  /** Marked Defeated, where `isDefeated` also counts the downed and withdrawn. */
  isMarked?: boolean;
};

/** More than this reads better as a number. */
const MOST_PIPS = 5;
/** With more rows than this able to act, only the current one shows all its buttons. */
const MOST_FULL_ROWS = 3;
const MOST_FOLDED_BUTTONS = 3;
const OUR_ICONS = new Set(STATUSES.map(statusIcon));

function meterContext({ value, max, label }: NonNullable<RowView["meter"]>): object {
  const pips = Math.max(value, max);
  return {
    label: t("tracker.outOf", { label, value, max }),
    pips: pips <= MOST_PIPS ? Array.from({ length: pips }, (_, index) => index < value) : undefined,
    figure: `${value}/${max}`,
  };
}

function tracksContext(game: string, { tracks }: RowView): object[] {
  return (findRuleSet(game)?.sheet.tracks ?? []).flatMap(({ id, icon }) => {
    const track = tracks[id];
    return track ? { ...track, icon, label: t(`${game}.derived.${id}`) } : [];
  });
}

function buttonsOf({ prompted, current, choices }: RowView, folded: boolean): Choice[] {
  // A prompt's buttons are at the head of the tracker, where nobody has to scroll for them.
  const all = prompted ? [] : choices.filter(({ tucked }) => !tucked);
  if (!folded || current || all.length <= MOST_FOLDED_BUTTONS) return all;
  return all.filter(({ primary, move }) => primary === true || move === "playTurn");
}

function playContext(game: string, row: RowView, open: boolean, crowded: boolean): object {
  const { score, meter, note, badges = [], out, choices } = row;
  return {
    current: row.current,
    awaited: row.awaited,
    nested: row.nested,
    done: row.done,
    out: out && text(out),
    score: score && { icon: score.icon, value: text(score.value), label: text(score.label) },
    meter: meter && meterContext(meter),
    note: note && text(note),
    badges: badges.map(({ icon, label }) => ({ icon, label: text(label) })),
    tracks: tracksContext(game, row),
    buttons: buttonsOf(row, crowded && !open).map(choiceContext),
    tools: open ? choices.filter(({ tucked }) => tucked).map(choiceContext) : [],
  };
}

/** Core's rows, which hold only those this user may see, dressed and grouped by the view. */
export function groupsContext(
  view: View | undefined,
  coreRows: readonly CoreRow[],
  openRow: string | undefined,
): object[] {
  // A GM may have a whole side to play. A player's own characters always show everything.
  const crowded =
    game.user.isGM && view !== undefined && rowsOf(view).filter(({ awaited }) => awaited).length > MOST_FULL_ROWS;
  const unplaced = new Map(coreRows.map((row) => [row.id, row]));
  const coreContext = ({ id, name, img, hidden, isDefeated, isMarked, canPing, effects }: CoreRow): object => {
    const icons = effects.icons.filter((effect) => !OUR_ICONS.has(effect.img));
    return { id, name, img, hidden, isDefeated, isMarked, canPing, icons, open: id === openRow };
  };
  const groups = (view?.groups ?? []).map(({ title, note, active, rows }) => ({
    title: title && text(title),
    note: note && text(note),
    active,
    rows: rows.flatMap((row) => {
      const core = unplaced.get(row.id);
      unplaced.delete(row.id);
      return core && view
        ? { ...coreContext(core), ...playContext(view.ruleset, row, row.id === openRow, crowded) }
        : [];
    }),
  }));
  if (!unplaced.size) return groups;
  return [...groups, { title: view && t("tracker.notPlaying"), rows: [...unplaced.values()].map(coreContext) }];
}
