import { isCharacter, type CharacterActor } from "../data/actor.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import type { Fight } from "../rules/engine/fight.ts";
import type { ActorChange, Ledger } from "./ledger.ts";
import { membersOf, movedTracks, type Member } from "./roster.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: { "pin-keep-pool": { stamp?: string; sample?: boolean } };
  }
}

export const STAMP = `flags.${SYSTEM_ID}.stamp`;

export function characterAt(uuid: string): CharacterActor | undefined {
  const actor = fromUuidSync(uuid, { strict: false });
  return actor instanceof Actor && isCharacter(actor) ? actor : undefined;
}

/** The id of the last command that changed this actor. */
export function stampOf(actor: Actor.Implementation | undefined): string {
  return actor?.getFlag(SYSTEM_ID, "stamp") ?? "";
}

/** The newest command's changes that have not reached their actors yet. */
export function stillOwed({ head }: Ledger): ActorChange[] {
  return head.effects.actors.filter(({ uuid, stamp }) => {
    const actor = characterAt(uuid);
    return actor !== undefined && !actor.system.isNewer && stampOf(actor) === stamp;
  });
}

/** How the fight's tracks now differ from the actors'. */
export function actorChanges(members: readonly Member[], fight: Fight): ActorChange[] {
  const changes = new Map<string, ActorChange>();
  for (const { id, actor } of members) {
    const moved = Object.entries(fight.byId.get(id)?.tracks ?? {})
      .map(([track, { value }]) => [track, value - (actor.system.tracks[track]?.value ?? value)] as const)
      .filter(([, difference]) => difference !== 0);
    if (moved.length) changes.set(actor.uuid, { uuid: actor.uuid, tracks: Object.fromEntries(moved) });
  }
  return [...changes.values()];
}

export function reversed({ uuid, tracks }: ActorChange): ActorChange {
  return {
    uuid,
    tracks: Object.fromEntries(Object.entries(tracks).map(([track, difference]) => [track, -difference])),
  };
}

/** Moves tracks by these differences, within their bounds, in one write. */
export async function moveTracks(actor: CharacterActor, tracks: Record<string, number>, stamp?: string): Promise<void> {
  const update: Record<string, number | string> = stamp ? { [STAMP]: stamp } : {};
  for (const [id, { value }] of Object.entries(movedTracks(actor, tracks))) {
    if (tracks[id]) update[`system.${id}.value`] = value;
  }
  await actor.update(update);
}

/** Fills what fills at the end of an encounter. */
export async function refillTracks(combat: Combat.Implementation): Promise<void> {
  const actors = new Set(membersOf(combat).flatMap(({ actor }) => (actor.system.isNewer ? [] : actor)));
  const refills = [...actors].flatMap((actor) => {
    const { rules, tracks } = actor.system;
    const spent = rules.sheet.tracks.filter(({ id, refills }) => refills && tracks[id]?.value !== tracks[id]?.max);
    return spent.length ? moveTracks(actor, Object.fromEntries(spent.map(({ id }) => [id, Infinity]))) : [];
  });
  await Promise.all(refills);
}
