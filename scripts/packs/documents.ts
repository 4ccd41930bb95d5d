import manifest from "../../system.json" with { type: "json" };
import { gameActors } from "./actors.ts";
import { adventureJournal } from "./adventure.ts";
import { gameItems } from "./items.ts";
import { rulesJournal } from "./journal.ts";
import { gameScenes } from "./scenes.ts";
import type { PackDocument } from "./source.ts";

/** A game need not have compendia. */
export const GAMES = manifest.packs
  .filter(({ type }) => type === "Actor")
  .map(({ name }) => name.replace(/-actors$/, ""));

/** The documents of every compendium, by the pack's name in `system.json`. */
export function packDocuments(): Record<string, PackDocument[]> {
  const [scenes, adventures]: [PackDocument[], PackDocument[]] = [[], []];
  const packs: Record<string, PackDocument[]> = { rules: [rulesJournal()], scenes, adventures };
  for (const game of GAMES) {
    const items = gameItems(game);
    const actors = gameActors(game, items);
    packs[`${game}-items`] = items;
    packs[`${game}-actors`] = actors;
    scenes.push(...gameScenes(game, actors));
    adventures.push(adventureJournal(game, actors, items));
  }
  return packs;
}
