import { Visibility, type Viewer } from "../rules/engine/visibility.ts";

/** What Foundry's ownership lets `user` know of those whom `find` looks up. Anyone unknown counts as hidden. */
export function visibilityFor(
  user: User.Implementation,
  find: (id: string) => { actor: Actor.Implementation | null; hidden: boolean } | undefined,
  card: Pick<Viewer, "revealed"> = {},
): Visibility {
  const has = (id: string, level: "OWNER" | "OBSERVER"): boolean =>
    find(id)?.actor?.testUserPermission(user, level) ?? false;
  return new Visibility({
    user: user.id ?? "",
    gm: user.isGM,
    owns: (id) => has(id, "OWNER"),
    observes: (id) => has(id, "OBSERVER"),
    isHidden: (id) => find(id)?.hidden ?? true,
    ...card,
  });
}

export function combatVisibility(combat: Combat.Implementation, user: User.Implementation = game.user): Visibility {
  return visibilityFor(user, (id) => combat.combatants.get(id));
}
