import { isCharacter } from "../../data/actor.ts";
import { pointOf, positionOf } from "../../map/tokens.ts";
import type { Resized } from "../../rules/forecast/resize.ts";
import { battleMapOf } from "../../rules/forecast/scenario.ts";

/** The part of an actor's data that fills its tracks. */
function fullTracks(actor: Actor.Implementation | null): Record<string, { value: number }> {
  const tracks = isCharacter(actor) ? Object.entries(actor.system.tracks) : [];
  return Object.fromEntries(tracks.map(([id, { max }]) => [id, { value: max }]));
}

/** A copy of a combatant's token, unhurt. With no map it stands in a row beside the original. */
async function copyToken(
  token: TokenDocument.Implementation,
  { place }: Resized["added"][number],
  { scenario: { map }, added }: Resized,
  copies: number,
): Promise<TokenDocument.Implementation | undefined> {
  const { x, y } = positionOf(token);
  const beside = { x: x + (token.parent?.grid.size ?? 0) * token.width * (added.length - copies), y };
  const point = map && place ? pointOf(token, battleMapOf(map), place) : beside;
  const name = token.baseActor?.prototypeToken.name || token.name;
  const changes = { ...point, name, delta: { system: fullTracks(token.actor) } };
  const data = foundry.utils.mergeObject(token.toObject(), changes) as TokenDocument.CreateData;
  return TokenDocument.implementation.create(data, { parent: token.parent });
}

/** With no token to hold its wounds, a copy needs an actor of its own. */
async function copyActor(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const data = foundry.utils.mergeObject(actor.toObject(), { system: fullTracks(actor) }) as Actor.CreateData;
  return Actor.implementation.create(data);
}

/** Makes the encounter as a proposal has it. The token of a foe who is removed is only hidden, so nothing is lost. */
export async function applySizing(combat: Combat.Implementation, resized: Resized): Promise<void> {
  const { removed, added } = resized;
  const newcomers = added.map(async (copy, copies): Promise<Combatant.CreateData[]> => {
    const { token, actor, hidden = false } = combat.combatants.get(copy.copyOf) ?? {};
    if (!actor) return [];
    if (!token) return [{ actorId: (await copyActor(actor))?.id, hidden }];
    const made = await copyToken(token, copy, resized, copies);
    return made ? [{ actorId: made.actorId, tokenId: made.id, sceneId: made.parent?.id, hidden }] : [];
  });
  const data = (await Promise.all(newcomers)).flat();
  if (data.length) await combat.createEmbeddedDocuments("Combatant", data);

  const leaving = removed.flatMap((id) => combat.combatants.get(id)?.token ?? []);
  if (removed.length) await combat.deleteEmbeddedDocuments("Combatant", removed);
  await Promise.all(leaving.map((token) => token.update({ hidden: true })));
}
