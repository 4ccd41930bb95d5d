import { t } from "../../foundry/text.ts";
import type { RowView } from "../../rules/engine/view.ts";
import { sideContext, type CoreRow, type SideContext } from "./row.ts";

/** Up to three copies are easier to read as rows of their own. */
const LEAST_IN_SQUAD = 4;
const COPY_NUMBER = /[\s#(]*\d+\)?$/;

export interface SquadContext {
  squad: string;
  name: string;
  img: string;
  side: SideContext;
  hidden: boolean;
  awaited: boolean;
  open: boolean;
  standing: number;
  size: number;
  count: string;
}

export interface Squad {
  key: string;
  rows: RowView[];
}

/**
 * The squad of each row that is in one. They go by the name and picture on show, not by the actor, so a foe in
 * disguise is not given away by its company.
 */
export function squadsOf(rows: readonly RowView[], coreRows: ReadonlyMap<string, CoreRow>): Map<RowView, Squad> {
  const keyOf = ({ id, name, side, hidden }: RowView): string =>
    JSON.stringify([name.replace(COPY_NUMBER, ""), coreRows.get(id)?.img, side, hidden]);
  const copies = Map.groupBy(
    rows.filter(({ npc }) => npc),
    keyOf,
  );
  const squads = [...copies].flatMap(([key, rows]) => (rows.length < LEAST_IN_SQUAD ? [] : { key, rows }));
  return new Map(squads.flatMap((squad) => squad.rows.map((row) => [row, squad])));
}

export function squadContext({ key, rows }: Squad, first: RowView, core: CoreRow, open: boolean): SquadContext {
  const [standing, size] = [rows.filter(({ out }) => !out).length, rows.length];
  return {
    squad: key,
    name: first.name.replace(COPY_NUMBER, ""),
    img: core.img,
    side: sideContext(first),
    hidden: first.hidden,
    awaited: rows.some(({ awaited }) => awaited),
    open,
    standing,
    size,
    count: t("tracker.standing", { standing, size }),
  };
}
