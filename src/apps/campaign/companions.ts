import { characterAt } from "../../combat/actors.ts";
import { isCharacter, type CharacterActor } from "../../data/actor.ts";
import { refuse } from "../../rules/text/refusal.ts";

export function requireCharacter(uuid: string): CharacterActor {
  return characterAt(uuid) ?? refuse("refusal.noCharacter");
}

export function requireOwnedBy(uuid: string, user: User.Implementation): CharacterActor {
  const actor = requireCharacter(uuid);
  return actor.testUserPermission(user, "OWNER") ? actor : refuse("refusal.notYours");
}

export interface Companion {
  actor: CharacterActor;
  /** A token's name, where that is how this user knows them. */
  name: string;
}

/** Whom this user can pick for `actor` to help or to give to: their targets first, and then the party. */
export function companionsOf(actor: CharacterActor): Companion[] {
  const targets = [...game.user.targets].map(({ document }) => ({ actor: document.actor, name: document.name }));
  const party = game.actors
    .filter(({ hasPlayerOwner }) => hasPlayerOwner)
    .map((each) => ({ actor: each, name: each.name }));
  const byActor = new Map<CharacterActor, Companion>();
  for (const { actor: other, name } of [...targets, ...party]) {
    if (isCharacter(other) && other !== actor && other.type === actor.type && !byActor.has(other))
      byActor.set(other, { actor: other, name });
  }
  return [...byActor.values()];
}
