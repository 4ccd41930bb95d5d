import { gameActors, GAMES } from "./actors.ts";
import { gameItems } from "./items.ts";
import { rulesJournal } from "./journal.ts";
import type { PackDocument } from "./source.ts";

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
