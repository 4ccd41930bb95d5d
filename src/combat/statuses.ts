import type { CharacterActor } from "../data/actor.ts";
import { systemPath } from "../foundry/system.ts";
import { isDown } from "../rules/engine/roster.ts";
import { statusesOf } from "../rules/engine/view.ts";
import { GAMES } from "../rules/games.ts";
import { marked } from "./documents.ts";
import { isReferee } from "./referee/office.ts";
import { actorsInFights } from "./roster.ts";

const DOWN = "down";
/** The statuses that only mirror a fight or a track. Conditions are effects of their own, and are left alone. */
export const STATUSES = [...new Set([DOWN, ...GAMES.flatMap((rules) => rules.statuses)])];

export function statusIcon(id: string): string {
  return systemPath(`assets/statuses/${id}.svg`);
}

/** With a fixed id the server refuses a second copy, whoever asks for it. */
const effectId = (status: string): string => `pkp${status}`.padEnd(16, "0").slice(0, 16);

async function statusEffect(status: string): Promise<ActiveEffect.CreateData> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  if (status === DOWN) effect.updateSource({ flags: { core: { overlay: true } } });
  return effect.toObject();
}

export function registerStatuses(): void {
  for (const id of STATUSES) {
    CONFIG.statusEffects.push({ id, _id: effectId(id), name: `PKP.status.${id}`, img: statusIcon(id) });
  }
}

/** Null for an actor in an encounter that cannot be read, since then nobody can tell. */
function statusesInPlay(): Map<CharacterActor, string[] | null> {
  const byActor = new Map<CharacterActor, string[] | null>();
  for (const { reading } of game.combats) {
    const { fight, combatants, isReadable } = reading;
    for (const { id, actor } of combatants) {
      const fighter = fight?.byId.get(id);
      const earlier = byActor.get(actor);
      if (!isReadable) byActor.set(actor, null);
      else if (fight && fighter && earlier !== null)
        byActor.set(actor, [...(earlier ?? []), ...statusesOf(fight, fighter)]);
    }
  }
  return byActor;
}

const isMarkedDead = (actor: CharacterActor): boolean => actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);

async function unmarkDead(actor: CharacterActor): Promise<void> {
  await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: false });
}

async function mirror(actor: CharacterActor, inPlay: readonly string[]): Promise<void> {
  const down = isDown(actor.system.rules, actor.system);
  const revived = !down && actor.statuses.has(DOWN);
  if (revived && isMarkedDead(actor) && !actorsInFights().has(actor.uuid)) await unmarkDead(actor);
  const wanted = down ? [DOWN] : inPlay;
  const stale = STATUSES.filter((id) => !wanted.includes(id) && actor.effects.has(effectId(id)));
  const missing = STATUSES.filter(
    (id) => wanted.includes(id) && !actor.statuses.has(id) && !actor.effects.has(effectId(id)),
  );
  // One after the other: an unlinked token's effects are all written through its one delta.
  if (stale.length && isReferee()) await actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(effectId), marked());
  const effects = await Promise.all(missing.map(statusEffect));
  if (effects.length && isReferee())
    await actor.createEmbeddedDocuments("ActiveEffect", effects, { ...marked(), keepId: true });
}

/** Makes these actors' statuses mirror their tracks and their fights. The referee writes only what differs. */
export async function mirrorStatuses(actors: Iterable<CharacterActor>): Promise<void> {
  const inPlay = statusesInPlay();
  const ours = [...new Set(actors)].filter((actor) => !actor.system.isNewer && inPlay.get(actor) !== null);
  await Promise.all(ours.map((actor) => mirror(actor, inPlay.get(actor) ?? [])));
}

/**
 * Takes an earlier fight's Defeated mark off those who join this one healed. An NPC counts as healed only when unhurt,
 * since a GM may well mark one dead who has Health left.
 */
export async function clearOldDefeats(combat: Combat.Implementation, joined: ReadonlySet<string>): Promise<void> {
  const dead = combat.reading.combatants.filter(({ id, actor, defeated }) => {
    return joined.has(id) && !defeated && isMarkedDead(actor) && !actor.system.isNewer;
  });
  const busy = dead.length ? actorsInFights(combat) : undefined;
  const healed = [...new Set(dead.map(({ actor }) => actor))].filter((actor) => {
    const { rules, tracks } = actor.system;
    const unhurt = rules.sheet.tracks.every(({ id, vital }) => !vital || tracks[id]?.value === tracks[id]?.max);
    return !busy?.has(actor.uuid) && !isDown(rules, actor.system) && (unhurt || actor.hasPlayerOwner);
  });
  await Promise.all(healed.map(unmarkDead));
}
