import { send } from "../../combat/referee/sender.ts";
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

/** Adds the copies, each on its original's side, which the GM may have changed from the one that its token gives. */
async function addCopies(combat: Combat.Implementation, resized: Resized): Promise<void> {
  const newcomers = resized.added.map(async (copy, copies) => {
    const { token, actor, hidden = false } = combat.combatants.get(copy.copyOf) ?? {};
    if (!actor) return [];
    const { side } = copy;
    if (!token) return [{ side, data: { actorId: (await copyActor(actor))?.id, hidden } }];
    const made = await copyToken(token, copy, resized, copies);
    return made ? [{ side, data: { actorId: made.actorId, tokenId: made.id, sceneId: made.parent?.id, hidden } }] : [];
  });
  const copies = (await Promise.all(newcomers)).flat();
  if (!copies.length) return;
  const joined = await combat.createEmbeddedDocuments(
    "Combatant",
    copies.map(({ data }): Combatant.CreateData => data),
  );
  for (const [place, { id }] of joined.entries()) {
    const [fighter, side] = [combat.reading.fight?.byId.get(id ?? ""), copies[place]?.side];
    if (fighter && fighter.side !== side)
      await send(combat, { move: "changeSide", actor: fighter.id, input: { side } });
  }
}

/** Makes the encounter as a proposal has it. The token of a foe who is removed is only hidden, so nothing is lost. */
export async function applySizing(combat: Combat.Implementation, resized: Resized): Promise<void> {
  await addCopies(combat, resized);
  const { removed } = resized;
  const leaving = removed.flatMap((id) => combat.combatants.get(id)?.token ?? []);
  if (removed.length) await combat.deleteEmbeddedDocuments("Combatant", removed);
  await Promise.all(leaving.map((token) => token.update({ hidden: true })));
}
