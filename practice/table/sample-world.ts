import { type Data, getProperty, randomID } from "../foundry/objects.ts";
import { fetchJSON } from "../world/fetch.ts";
import type { SavedWorld, Source } from "../world/kinds.ts";
import { SYSTEM_ID } from "../world/protocol.ts";
import { USERS } from "./users.ts";

export const WORLDS = ["pin", "keep", "pool", "empty"] as const;

export type WorldName = (typeof WORLDS)[number];

const FRIENDLY = 1;
const OWNER = 3;

const isFriendly = (actor: Source): boolean => getProperty(actor, "prototypeToken.disposition") === FRIENDLY;

/** The flags of a scene in the system's pack. */
interface SceneFlags {
  game: string;
  part: number;
  tokens: { actorId: string; name: string; x: number; y: number }[];
}

const flagsOf = (scene: Source): SceneFlags => getProperty(scene, `flags.${SYSTEM_ID}`) as SceneFlags;

/** The game's sample fight on its map, not yet begun. */
async function sampleFight(name: WorldName): Promise<SavedWorld["documents"]> {
  const [pack, scenes] = await Promise.all([
    fetchJSON<Source[]>(`packs/${name}-actors.json`),
    fetchJSON<Source[]>("packs/scenes.json"),
  ]);
  const scene = scenes.find((one) => flagsOf(one).game === name && flagsOf(one).part === 0);
  if (!scene) throw new Error(`The system has no map for the sample fight of "${name}".`);
  const places = new Map(flagsOf(scene).tokens.map((token) => [token.actorId, token]));
  const actors = pack
    .filter(({ _id }) => places.has(_id))
    .sort((a, b) => Number(isFriendly(b)) - Number(isFriendly(a)))
    .map((actor): Source => ({
      ...actor,
      ownership: { default: 0, ...(isFriendly(actor) && { [USERS.player._id]: OWNER }) },
    }));
  const tokens = actors.map(({ _id: actorId, prototypeToken }) => ({
    ...(prototypeToken as Data),
    ...places.get(actorId),
    _id: randomID(),
    actorId,
  }));
  const sceneId = scene._id;
  const combatants = tokens.map(({ _id: tokenId, actorId }) => ({ _id: randomID(), sceneId, tokenId, actorId }));
  return {
    // The welcome card offers to set up the very fight that is here already.
    Setting: [{ _id: randomID(), key: `${SYSTEM_ID}.welcomed`, value: "true", user: null }],
    Actor: actors,
    Scene: [{ ...scene, active: true, ownership: { default: 2 }, tokens }],
    Combat: [{ _id: randomID(), scene: sceneId, active: true, round: 0, turn: null, combatants }],
  };
}

export async function sampleWorld(name: WorldName): Promise<SavedWorld> {
  return { time: 0, documents: { User: Object.values(USERS), ...(name !== "empty" && (await sampleFight(name))) } };
}
