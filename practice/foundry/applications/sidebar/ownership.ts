import type { Actor } from "../../documents/index.ts";
import { CONST, game } from "../../seat.ts";
import { getProperty } from "../../utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import { h } from "../dom.ts";

/** Foundry's Configure Ownership, cut down to which players own an actor. */
export async function chooseOwners(actor: Actor): Promise<void> {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const { players } = game.users;
  const owned = new Set(players.filter((user) => actor.testUserPermission(user, "OWNER")));
  const boxes = players.map((user) =>
    h("label", {}, h("input", { type: "checkbox", name: user.id, checked: owned.has(user) }), ` ${user.name}`),
  );
  const content = h("div", {}, h("p", {}, `Who plays ${actor.name}?`), ...boxes);
  const answer = await DialogV2.input({ window: { title: "Give to a player" }, content });
  if (!answer) return;
  const changed = players.filter((user) => Boolean(getProperty(answer, user.id)) !== owned.has(user));
  await actor.update({
    ownership: Object.fromEntries(changed.map((user) => [user.id, owned.has(user) ? NONE : OWNER])),
  });
}
