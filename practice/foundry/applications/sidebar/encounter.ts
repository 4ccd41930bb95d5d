import { type Actor, Combat, type TokenDocument } from "../../documents/index.ts";
import { canvas, game } from "../../seat.ts";
import { placeToken } from "../map/token-jobs.ts";

export async function createEncounter(): Promise<Combat | undefined> {
  const combat = await Combat.create({});
  await combat?.activate();
  return combat;
}

/** A linked actor keeps the one token it has; any other gets a new token each time. */
async function tokenFor(actor: Actor): Promise<TokenDocument | undefined> {
  const { scene } = canvas;
  const linked = scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
  return linked ?? (scene ? placeToken(actor) : undefined);
}

/** Does what dragging an actor to the map and toggling its combat state does in Foundry. */
export async function addToEncounter(actor: Actor): Promise<void> {
  const combat = game.combat ?? (await createEncounter());
  const token = await tokenFor(actor);
  if (token && combat?.combatants.some(({ tokenId }) => tokenId === token.id)) {
    throw new Error("That actor is already in the encounter.");
  }
  const combatant = { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden: token?.hidden };
  await combat?.createEmbeddedDocuments("Combatant", [combatant]);
}
