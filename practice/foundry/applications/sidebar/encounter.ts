import { type Actor, Combat, type TokenDocument } from "../../documents/index.ts";
import { game } from "../../seat.ts";

export async function createEncounter(): Promise<Combat | undefined> {
  const combat = await Combat.create({});
  await combat?.activate();
  return combat;
}

/** A linked actor keeps the one token it has; any other gets a new token each time. */
async function tokenFor(actor: Actor): Promise<TokenDocument | undefined> {
  const scene = game.scenes.active;
  const linked = scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
  if (linked || !scene) return linked;
  const [token] = await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
  return token as TokenDocument | undefined;
}

/** Does what dragging an actor to the map and toggling its combat state does in Foundry. */
export async function addToEncounter(actor: Actor): Promise<void> {
  const combat = game.combat ?? (await createEncounter());
  const token = await tokenFor(actor);
  if (token && combat?.combatants.some(({ tokenId }) => tokenId === token.id)) {
    throw new Error("That actor is already in the encounter.");
  }
  const seat = { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden: token?.hidden };
  await combat?.createEmbeddedDocuments("Combatant", [seat]);
}
