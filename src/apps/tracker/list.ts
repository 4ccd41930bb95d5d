import { t, text } from "../../foundry/text.ts";
import { rowsOf, type RowView, type View } from "../../rules/engine/view.ts";
import { mainTool } from "./header.ts";
import { coreRowContext, rowContext, type CoreRow, type CoreRowContext, type RowStyle } from "./row.ts";
import { squadContext, squadsOf, type Squad, type SquadContext } from "./squads.ts";

export interface GroupContext {
  title: string | undefined;
  note?: string | undefined;
  active?: boolean;
  rows: (CoreRowContext | SquadContext)[];
}

/** What this user has opened. */
export interface Opened {
  row: string | undefined;
  squads: Set<string>;
}

/** With more rows than this able to act, only the current one shows all its buttons. */
const MOST_FULL_ROWS = 3;

/** A folded squad stands where the first of its standing fighters would. One who must move now is shown beside it. */
function entriesOf(
  rows: readonly RowView[],
  coreRows: ReadonlyMap<string, CoreRow>,
  opened: Opened,
  style: RowStyle,
): GroupContext["rows"] {
  const squads = squadsOf(rows, coreRows);
  const heads = new Map<Squad, RowView | undefined>();
  for (const squad of new Set(squads.values())) {
    const folded = !opened.squads.has(squad.key);
    heads.set(squad, (folded && squad.rows.find(({ out }) => !out)) || squad.rows[0]);
  }
  return rows.flatMap((row) => {
    const [core, squad] = [coreRows.get(row.id), squads.get(row)];
    if (!core) return [];
    if (!squad) return [rowContext(row, core, style)];
    const open = opened.squads.has(squad.key);
    const head = heads.get(squad) === row ? [squadContext(squad, row, core, open)] : [];
    return open || row.current ? [...head, rowContext({ ...row, nested: true }, core, style)] : head;
  });
}

/** Core's rows, which hold only those this user may see, dressed and grouped by the view. */
export function groupsContext(view: View | undefined, turns: readonly CoreRow[], opened: Opened): GroupContext[] {
  const rows = view ? rowsOf(view) : [];
  const style: RowStyle = {
    game: view?.ruleset ?? "",
    openRow: opened.row,
    // A GM may have a whole side to play. A player's own characters always show everything.
    crowded: game.user.isGM && rows.filter(({ awaited }) => awaited).length > MOST_FULL_ROWS,
    mainElsewhere: view !== undefined && mainTool(view) !== undefined,
  };
  const coreRows = new Map(turns.map((row) => [row.id, row]));
  const groups = (view?.groups ?? []).map(({ title, note, active, rows }) => ({
    title: title === undefined ? undefined : text(title),
    note: note && text(note),
    active,
    rows: entriesOf(rows, coreRows, opened, style),
  }));
  const playing = new Set(rows.map(({ id }) => id));
  const others = turns.filter(({ id }) => !playing.has(id)).map((row) => coreRowContext(row, opened.row));
  return others.length ? [...groups, { title: view && t("tracker.notPlaying"), rows: others }] : groups;
}
