import { isCharacter, type CharacterActor } from "../../data/actor.ts";
import type { GameItem } from "../../data/item.ts";
import { EQUIPPABLE } from "../../data/items/fit.ts";
import { sameName, stackFor } from "../../data/items/likeness.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { moveGear } from "../campaign/errands.ts";

/**
 * Takes an item from outside this actor's sheet. Another character's equipment moves, and anything else is copied.
 * @param copy Foundry's own way to add a dropped item.
 * @throws Refusal
 */
export async function dropItem(actor: CharacterActor, item: GameItem, copy: () => Promise<unknown>): Promise<void> {
  if (isCharacter(item.actor) && !item.pack && !actor.pack && EQUIPPABLE.includes(item.system.itemType)) {
    return moveGear({ item: item.uuid, to: actor.uuid });
  }
  if (!actor.isOwner) refuse("refusal.notYours");
  item.system.refuseHolder(actor);
  const { items } = actor.system;
  if (item.system.itemType === "skill" && items.some((held) => sameName(held, item))) {
    refuse("gear.hasSkill", { name: actor.name, skill: item.name });
  }
  const stack = stackFor(item, items);
  const quantity: Record<string, number> = {
    "system.quantity": (stack?.system.quantity ?? 0) + (item.system.quantity ?? 0),
  };
  await (stack ? stack.update(quantity) : copy());
}
