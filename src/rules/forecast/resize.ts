import { maximumOf } from "../effects/stats.ts";
import type { FighterData } from "../engine/fight.ts";
import type { BattleMap } from "../map/battle-map.ts";
import type { Place } from "../map/data.ts";
import { battleMapOf, type Scenario } from "./scenario.ts";

/** The foes who are copies of one actor. */
export interface FoeKind {
  name: string;
  /** Those still standing. The last are the first to be removed, and new ones are copies of the first. */
  ids: string[];
  /** A linked actor is one of a kind, and can be removed but not doubled. */
  unique: boolean;
}

/** A scenario with another number of each kind of foe, and what it takes to make the encounter so. */
export interface Resized {
  scenario: Scenario;
  removed: string[];
  added: { copyOf: string; side: string; place: Place | undefined }[];
}

const FURTHEST = 12;
const span = Array.from({ length: 2 * FURTHEST + 1 }, (_, step) => step - FURTHEST);
const NEAREST_FIRST = span
  .flatMap((across) => span.map((down) => ({ across, down })))
  .sort((a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down));

/** The nearest free place that is not through a wall. */
function placeNear(map: BattleMap, from: Place, taken: readonly Place[]): Place | undefined {
  for (const { across, down } of NEAREST_FIRST) {
    const cell = { column: from.column + across, row: from.row + down };
    const path = map.follow(from, [cell], { blocking: [], passable: taken });
    if (typeof path !== "string") return path.to;
  }
  return undefined;
}

function copyOf(original: FighterData, id: string, side: string, place: Place | undefined): FighterData {
  const full = Object.keys(original.tracks).map((track) => {
    const max = maximumOf(original.stats, track);
    return [track, { value: max, max }] as const;
  });
  return { ...original, id, allegiance: side, tracks: Object.fromEntries(full), place };
}

/** Undefined if the map has no room for them. */
export function resize(scenario: Scenario, kinds: readonly FoeKind[], counts: readonly number[]): Resized | undefined {
  const removed = kinds.flatMap(({ ids }, kind) => ids.slice(counts[kind]));
  const roster = scenario.roster.filter(({ id }) => !removed.includes(id));
  const map = scenario.map && battleMapOf(scenario.map);
  const added: Resized["added"] = [];
  for (const [kind, { ids }] of kinds.entries()) {
    const original = scenario.roster.find(({ id }) => id === ids[0]);
    for (let count = ids.length; original && count < (counts[kind] ?? 0); count++) {
      const taken = roster.flatMap(({ place }) => place ?? []);
      const place = map && original.place && placeNear(map, original.place, taken);
      if (map && !place) return undefined;
      const side = scenario.state.fighters[original.id]?.side ?? original.allegiance;
      roster.splice(roster.indexOf(original) + 1, 0, copyOf(original, `${original.id}+${count}`, side, place));
      added.push({ copyOf: original.id, side, place });
    }
  }
  return { scenario: { ...scenario, roster }, removed, added };
}
