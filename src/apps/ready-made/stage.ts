/** Copies a compendium's scene into the world, with its tokens and an encounter. */
import { onFirstLevelOf } from "../../foundry/compat.ts";
import type { SceneFlags } from "../../foundry/packs.ts";
import { showTracker } from "../../foundry/sidebar.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Scene: { "pin-keep-pool": Partial<SceneFlags> };
  }
}

export interface PackedScene extends SceneFlags {
  scene: Scene.Implementation;
}

async function packed(pack: string): Promise<unknown[]> {
  return (await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocuments()) ?? [];
}

/** In their order: the sample fight's first. */
export async function packedScenes(gameId: string): Promise<PackedScene[]> {
  return (await packed("scenes"))
    .filter((scene) => scene instanceof Scene)
    .map((scene) => ({ scene, ...(scene.flags[SYSTEM_ID] as SceneFlags) }))
    .filter(({ game }) => game === gameId)
    .sort((a, b) => a.part - b.part);
}

/** Every player may play every character, so that a group can start at once. */
function worldCopy(actor: Actor.Implementation, _id: string): Actor.CreateData {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const friendly = actor.prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  // Importing may clear the prototype token, which says whose side they are on.
  const { prototypeToken } = actor.toObject();
  return { ...game.actors.fromCompendium(actor), _id, prototypeToken, ownership: { default: friendly ? OWNER : NONE } };
}

/** The world's actor for each id in the game's pack. */
export type Cast = Map<string, Actor.Implementation>;

/** An actor that an earlier import made is used again, if `serves` accepts it. */
export async function importCast(
  scenes: readonly PackedScene[],
  gameId: string,
  serves: (actor: Actor.Implementation) => boolean,
): Promise<Cast> {
  const wanted = new Set(scenes.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)));
  const worldIds = new Map<string, string>();
  const copies: Actor.CreateData[] = [];
  for (const actor of await packed(`${gameId}-actors`)) {
    if (!(actor instanceof Actor) || !actor.id || !wanted.has(actor.id)) continue;
    const present = game.actors.get(actor.id);
    const id = !present || serves(present) ? actor.id : foundry.utils.randomID();
    if (!game.actors.has(id)) copies.push(worldCopy(actor, id));
    worldIds.set(actor.id, id);
  }
  if (copies.length) await Actor.implementation.createDocuments(copies, { keepId: true });
  return new Map(
    [...worldIds].flatMap(([packId, id]) => {
      const actor = game.actors.get(id);
      return actor ? [[packId, actor]] : [];
    }),
  );
}

/** The copy keeps the compendium's id if that is free. Nobody is shown it yet. */
export async function stage(
  { scene: original, tokens }: PackedScene,
  cast: Cast,
): Promise<Scene.Implementation | undefined> {
  const keepId = !game.scenes.has(original.id ?? "");
  const copy = { ...game.scenes.fromCompendium(original, { keepId }), active: false, navigation: true };
  const scene = await Scene.implementation.create(copy, { keepId });
  if (!scene) return undefined;
  const made = await Promise.all(
    tokens.map(async ({ actorId, name, x, y }) => {
      const actor = cast.get(actorId);
      // A character who has been renamed keeps that name.
      const token = await actor?.getTokenDocument(actor.prototypeToken.actorLink ? { x, y } : { name, x, y });
      return token ? [{ ...token.toObject(), ...onFirstLevelOf(scene) }] : [];
    }),
  );
  const placed = await scene.createEmbeddedDocuments("Token", made.flat());
  const combatants = placed.map(({ id, actorId }) => ({ sceneId: scene.id, tokenId: id, actorId }));
  await Combat.implementation.create({ scene: scene.id, combatants });
  return scene;
}

/** Shows everyone a scene, and puts its encounter in the tracker. */
export async function show(scene: Scene.Implementation): Promise<void> {
  await scene.activate();
  await game.combats.find(({ combatants }) => combatants.some(({ token }) => token?.parent === scene))?.activate();
  showTracker();
}
