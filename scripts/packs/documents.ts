import manifest from "../../system.json" with { type: "json" };
import { gameActors } from "./actors.ts";
import { gameItems } from "./items.ts";
import { rulesJournal } from "./journal.ts";
import type { PackDocument } from "./source.ts";

/** A game need not have compendia. */
const GAMES = manifest.packs.filter(({ type }) => type === "Actor").map(({ name }) => name.replace(/-actors$/, ""));

/** The documents of every compendium, by the pack's name in `system.json`. */
export function packDocuments(): Record<string, PackDocument[]> {
  const packs: Record<string, PackDocument[]> = { rules: [rulesJournal()] };
  for (const game of GAMES) {
    const items = gameItems(game);
    packs[`${game}-items`] = items;
    packs[`${game}-actors`] = gameActors(game, items);
  }
  return packs;
}
