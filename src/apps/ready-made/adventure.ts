import { openJournal } from "../../actions/open-rules.ts";
import { adventureId } from "../../foundry/packs.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { notify, t } from "../../foundry/text.ts";
import { importCast, packedScenes, show, stage } from "./stage.ts";

async function importJournal(id: string): Promise<void> {
  const journal = await game.packs.get(`${SYSTEM_ID}.adventures`)?.getDocument(id);
  if (!(journal instanceof JournalEntry)) return;
  const copy = game.journal.fromCompendium(journal, { keepId: true });
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  await JournalEntry.implementation.create({ ...copy, ownership }, { keepId: true });
}

/** Adds whatever the world lacks of a game's adventure, and opens its journal. Nothing that is there is changed. */
export async function importAdventure(gameId: string): Promise<void> {
  const id = adventureId(gameId);
  const parts = (await packedScenes(gameId)).filter(({ part }) => part > 0);
  const missing = parts.filter(({ scene }) => !game.scenes.has(scene.id ?? ""));
  const actorIds = parts.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId));
  const isWhole = !missing.length && game.journal.has(id) && actorIds.every((actorId) => game.actors.has(actorId));
  const cast = await importCast(parts, gameId, () => true);
  for (const part of missing) await stage(part, cast);
  if (!game.journal.has(id)) await importJournal(id);

  const opening = missing.length === parts.length && game.scenes.get(parts[0]?.scene.id ?? "");
  if (opening) await show(opening);
  await openJournal(game.journal.get(id));
  notify("info", t(isWhole ? "welcome.alreadyImported" : "welcome.imported"));
}
