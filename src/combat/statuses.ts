import type { CharacterActor } from "../data/actor.ts";
import { systemPath } from "../foundry/system.ts";
import { isDown } from "../rules/engine/roster.ts";
import { statusesOf } from "../rules/engine/view.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { isReferee } from "./referee/office.ts";

const DOWN = "down";
export const STATUSES = [...new Set([DOWN, ...RULE_SETS.flatMap((rules) => rules.statuses)])];

export function statusIcon(id: string): string {
  return systemPath(`assets/statuses/${id}.svg`);
}

export function registerStatuses(): void {
  for (const id of STATUSES) {
    // With a fixed `_id` the server refuses a second copy, whoever asks for it.
    const _id = `pkp${id}`.padEnd(16, "0").slice(0, 16);
    CONFIG.statusEffects.push({ id, _id, name: `PKP.status.${id}`, img: statusIcon(id) });
  }
}

function statusesInPlay(): Map<string, string[]> {
  const byActor = new Map<string, string[]>();
  for (const combat of game.combats) {
    const { fight } = combat.reading;
    if (!fight) continue;
    for (const fighter of fight.fighters) {
      const statuses = statusesOf(fight, fighter);
      const uuid = statuses.length ? combat.combatants.get(fighter.id)?.actor?.uuid : undefined;
      if (uuid) byActor.set(uuid, [...(byActor.get(uuid) ?? []), ...statuses]);
    }
  }
  return byActor;
}

/** Makes these actors' statuses mirror their tracks and their fights. The referee writes only what differs. */
export async function mirrorStatuses(actors: Iterable<CharacterActor>): Promise<void> {
  const inPlay = statusesInPlay();
  const mirror = async (actor: CharacterActor): Promise<void> => {
    const wanted = isDown(actor.system.rules, actor.system) ? [DOWN] : (inPlay.get(actor.uuid) ?? []);
    // One at a time: an unlinked token's effects are all written through its one delta.
    for (const id of STATUSES) {
      if (!isReferee()) return;
      const active = wanted.includes(id);
      if (active !== actor.statuses.has(id)) await actor.toggleStatusEffect(id, { active, overlay: id === DOWN });
    }
  };
  // Only the version that wrote an encounter can tell which statuses its combatants should have.
  const unread = game.combats.contents.flatMap(({ system, combatants }) =>
    system.isNewer ? combatants.map(({ actor }) => actor) : [],
  );
  const ours = (actor: CharacterActor): boolean => !actor.system.isNewer && !unread.includes(actor);
  await Promise.all([...new Set(actors)].filter(ours).map(mirror));
}
