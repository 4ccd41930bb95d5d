import { Sight, type Viewer } from "../rules/engine/sight.ts";

/** What Foundry's ownership lets `user` know of the people that `find` looks up. Anyone unknown counts as hidden. */
export function sightFor(
  user: User.Implementation,
  find: (id: string) => { actor: Actor.Implementation | null; hidden: boolean } | undefined,
  card: Pick<Viewer, "blindfolded" | "revealed"> = {},
): Sight {
  const has = (id: string, level: "OWNER" | "OBSERVER"): boolean =>
    find(id)?.actor?.testUserPermission(user, level) ?? false;
  return new Sight({
    user: user.id ?? "",
    gm: user.isGM,
    owns: (id) => has(id, "OWNER"),
    observes: (id) => has(id, "OBSERVER"),
    isHidden: (id) => find(id)?.hidden ?? true,
    ...card,
  });
}

export function combatSight(combat: Combat.Implementation, user: User.Implementation = game.user): Sight {
  return sightFor(user, (id) => combat.combatants.get(id));
}
