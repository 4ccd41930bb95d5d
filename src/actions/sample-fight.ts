import { showTracker } from "../foundry/sidebar.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { notify, t } from "../foundry/text.ts";
import { refuse } from "../rules/text/refusal.ts";

export function actorPack(gameId: string): foundry.documents.collections.CompendiumCollection.Any | undefined {
  return game.packs.get(`${SYSTEM_ID}.${gameId}-actors`);
}

/** Every player may play every sample character, so the table can start at once. */
function worldCopy(actor: Actor.Implementation): Actor.CreateData {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const friendly = actor.prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  // Importing may clear the prototype token, which says whose side they are on.
  const { prototypeToken } = actor.toObject();
  return { ...game.actors.fromCompendium(actor), prototypeToken, ownership: { default: friendly ? OWNER : NONE } };
}

/** Copies a game's sample actors into the world and puts them in a new encounter, which needs no map. */
export async function setUpSampleFight(gameId: string): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const documents = (await actorPack(gameId)?.getDocuments()) ?? [];
  const samples = documents.flatMap((actor) =>
    actor instanceof Actor && actor.getFlag(SYSTEM_ID, "sample") ? actor : [],
  );
  const actors = await Actor.implementation.createDocuments(samples.map(worldCopy));
  const combat = await Combat.implementation.create({
    scene: null,
    combatants: actors.map(({ id }) => ({ actorId: id })),
  });
  await combat?.activate();
  showTracker();
  notify("info", t("welcome.ready"));
}
