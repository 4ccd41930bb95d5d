import * as v from "valibot";
import type { Migration } from "../migration.ts";
import { migrateState } from "./state.ts";

/** The sentences that all games share were under `table`. */
function renameKeys(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data), (name, value: unknown) =>
    name === "key" && typeof value === "string" ? value.replace(/^table\./, "shared.") : value,
  );
}

const Wounds = v.pipe(
  v.array(v.object({ uuid: v.string(), tracks: v.record(v.string(), v.number()) })),
  v.mapItems(({ uuid, tracks }) => ({
    kind: "count",
    uuid,
    by: Object.fromEntries(Object.entries(tracks).map(([track, amount]) => [`system.${track}.value`, amount])),
  })),
);

const Head = v.looseObject({
  effects: v.object({
    actors: Wounds,
    card: v.optional(v.object({ card: v.unknown(), author: v.string() })),
    undoes: v.optional(v.string()),
  }),
});

const Entry = v.looseObject({ label: v.unknown(), before: v.unknown(), actors: Wounds });

export const toFormat2: Migration = {
  state: migrateState,
  card: renameKeys,
  head(older) {
    const { effects, ...head } = v.parse(Head, older);
    const { actors, card, undoes } = effects;
    const posted = card && { json: JSON.stringify(renameKeys(card.card)), author: card.author };
    // Every wound had a card, and a head dropped its card only once someone had deleted it.
    return { ...head, pending: { changes: card || undoes ? actors : [], card: posted, undoes }, spent: {} };
  },
  entry(older) {
    const { actors, label, before, ...entry } = v.parse(Entry, older);
    // An actor remembered only its last command, so nothing can tell whether these landed.
    return {
      ...entry,
      label: renameKeys(label),
      before: before && migrateState(before),
      changes: actors,
      unstamped: true,
    };
  },
};
