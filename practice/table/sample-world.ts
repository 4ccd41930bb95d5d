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

/** A scene and an unstarted encounter, with everyone that the game's actor pack marks as a sample. */
async function sampleFight(name: WorldName): Promise<SavedWorld["documents"]> {
  const pack = await fetchJSON<Source[]>(`packs/${name}-actors.json`);
  const actors = pack
    .filter((actor) => getProperty(actor, `flags.${SYSTEM_ID}.sample`) === true)
    .sort((a, b) => Number(isFriendly(b)) - Number(isFriendly(a)))
    .map((actor): Source => ({
      ...actor,
      ownership: { default: 0, ...(isFriendly(actor) && { [USERS.player._id]: OWNER }) },
    }));
  const tokens = actors.map(({ _id: actorId, prototypeToken }) => ({
    ...(prototypeToken as Data),
    _id: randomID(),
    actorId,
  }));
  const sceneId = randomID();
  const combatants = tokens.map(({ _id: tokenId, actorId }) => ({ _id: randomID(), sceneId, tokenId, actorId }));
  return {
    // The welcome card offers to set up the very fight that is here already.
    Setting: [{ _id: randomID(), key: `${SYSTEM_ID}.welcomed`, value: "true", user: null }],
    Actor: actors,
    Scene: [{ _id: sceneId, name: "Practice ground", active: true, ownership: { default: 2 }, tokens }],
    Combat: [{ _id: randomID(), scene: sceneId, active: true, round: 0, turn: null, combatants }],
  };
}

export async function sampleWorld(name: WorldName): Promise<SavedWorld> {
  return { time: 0, documents: { User: Object.values(USERS), ...(name !== "empty" && (await sampleFight(name))) } };
}
