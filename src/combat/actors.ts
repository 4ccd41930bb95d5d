import { isCharacter, type CharacterActor } from "../data/actor.ts";
import type { Track } from "../rules/character.ts";
import type { FighterData } from "../rules/engine/fight.ts";
import { clamp } from "../rules/text/whole-number.ts";

export function characterAt(uuid: string): CharacterActor | undefined {
  const actor = fromUuidSync(uuid, { strict: false });
  return actor instanceof Actor && isCharacter(actor) ? actor : undefined;
}

export function trackPath(track: string): string {
  return `system.${track}.value`;
}

/** A copy of an actor's tracks, moved within their bounds by the amounts given for their paths. */
export function movedTracks(actor: CharacterActor, by?: Record<string, number>): Record<string, Track> {
  const tracks: Record<string, Track> = {};
  for (const [id, { value, max, withheld }] of Object.entries(actor.system.tracks)) {
    tracks[id] = { value: clamp(value + (by?.[trackPath(id)] ?? 0), 0, max), max, ...(withheld && { withheld }) };
  }
  return tracks;
}

/** Moves tracks by these differences, as a hand edit would. */
export async function moveTracks(actor: CharacterActor, differences: Record<string, number>): Promise<void> {
  const by = Object.fromEntries(Object.entries(differences).map(([id, amount]) => [trackPath(id), amount]));
  const moved = Object.entries(movedTracks(actor, by)).filter(([id]) => differences[id]);
  await actor.update(Object.fromEntries(moved.map(([id, { value }]) => [trackPath(id), value])));
}

/** An actor as a fighter with no combatant, who goes by their UUID. */
export function asFighter(actor: CharacterActor): FighterData {
  const { uuid: id, name, hasPlayerOwner, system } = actor;
  const allegiance = hasPlayerOwner ? "friendly" : "hostile";
  const sheet = { character: system.character, stats: system.stats, tracks: movedTracks(actor) };
  return { id, name, npc: !hasPlayerOwner, hidden: false, defeated: false, allegiance, ...sheet };
}
