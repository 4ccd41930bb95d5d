import { actorsCard, appearanceOf } from "../../cards/cast.ts";
import type { Card } from "../../cards/schema.ts";
import type { Change } from "../../combat/changes.ts";
import type { ErrandPlan } from "../../combat/referee/errand-plans.ts";
import { isCharacter, type CharacterActor } from "../../data/actor.ts";
import { isGameItem, type GameItem } from "../../data/item.ts";
import { EQUIPPABLE } from "../../data/items/fit.ts";
import { stackFor } from "../../data/items/likeness.ts";
import { say, who, type Slot } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { requireOwnedBy, requireCharacter } from "./companions.ts";

interface Handover {
  item: string;
  to: string;
  /** How many of a stack. All of it, if absent. */
  count?: number | undefined;
}

const quantityBy = ({ uuid }: GameItem, amount: number): Change => ({
  kind: "count",
  uuid,
  by: { "system.quantity": amount },
});

function arrival(item: GameItem, taker: CharacterActor, count: number): Change {
  const stack = stackFor(item, taker.system.items);
  if (stack) return quantityBy(stack, count);
  const _id = foundry.utils.randomID();
  const sort = (taker.system.items.at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;
  const system = { equipped: false, ...(item.system.quantity !== undefined && { quantity: count }) };
  const data = foundry.utils.mergeObject(item.toObject(), { _id, sort, system });
  return { kind: "document", uuid: `${taker.uuid}.Item.${_id}`, from: null, to: { ...data } };
}

/** The party hears what its own characters gain or part with, and nothing of who else had it. */
function handoverCard(giver: CharacterActor, taker: CharacterActor, item: Slot): Card | undefined {
  const [first, second] = [giver, taker].filter(({ hasPlayerOwner }) => hasPlayerOwner);
  if (!first) return undefined;
  const key = second ? "gear.gives" : first === giver ? "gear.parts" : "gear.receives";
  const slots = { name: who(appearanceOf(first)), item, ...(second && { other: who(appearanceOf(second)) }) };
  return actorsCard(
    first.type,
    [{ by: appearanceOf(first).id, text: say(key, slots) }],
    second ? [first, second] : [first],
  );
}

export function planHandover({ item: uuid, to, count: asked }: Handover, user: User.Implementation): ErrandPlan {
  const item: unknown = fromUuidSync(uuid, { strict: false });
  if (!(item instanceof Item) || !isGameItem(item) || !isCharacter(item.actor)) refuse("gear.gone");
  const [giver, taker] = [requireOwnedBy(item.actor.uuid, user), requireCharacter(to)];
  if (giver === taker || !EQUIPPABLE.includes(item.system.itemType)) refuse("refusal.malformed");
  item.system.refuseHolder(taker);
  const held = item.system.quantity ?? 1;
  const count = asked ?? held;
  if (count > held) refuse("gear.tooFew", { name: item.name, count: held });
  const departure: Change =
    count < held
      ? quantityBy(item, -count)
      : { kind: "document", uuid: item.uuid, from: { ...item.toObject() }, to: null };
  const label = count === 1 ? item.name : say("gear.several", { name: item.name, count });
  return { changes: [arrival(item, taker, count), departure], card: handoverCard(giver, taker, label) };
}
