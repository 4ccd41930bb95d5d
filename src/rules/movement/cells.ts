import type { Form } from "../engine/form.ts";
import type { BattleMap } from "../map/battle-map.ts";
import { MAP_LIMITS, type Cell } from "../map/data.ts";
import { refuse } from "../text/refusal.ts";
import { readWholeNumber } from "../text/whole-number.ts";

/** Asks for a cell of the map. Both answers blank is none. */
export function askCell(form: Form, { data }: BattleMap): Cell | undefined {
  const column = form.number("column", { min: 0, max: data.columns - 1 }, undefined);
  const row = form.number("row", { min: 0, max: data.rows - 1 }, undefined);
  if (column !== undefined && row !== undefined) return { column, row };
  return form.has("column") || form.has("row") ? refuse("map.refusal.noCell") : undefined;
}

/** The waypoints of a walk, as a list or as text: "3,4 5,4" goes by column 3 and then column 5 of row 4. */
export function askWaypoints(form: Form): Cell[] {
  const given = form.take("via") ?? "";
  const text = (Array.isArray(given) ? given.join(" ") : String(given)).trim();
  const words = text ? text.split(/[\s,]+/, 2 * MAP_LIMITS.waypoints + 1) : [];
  if (words.length > 2 * MAP_LIMITS.waypoints) refuse("map.refusal.manyWaypoints", { count: MAP_LIMITS.waypoints });
  const numberAt = (index: number): number => readWholeNumber(words[index]) ?? refuse("map.refusal.badWaypoints");
  return Array.from({ length: Math.ceil(words.length / 2) }, (_, index) => ({
    column: numberAt(2 * index),
    row: numberAt(2 * index + 1),
  }));
}
