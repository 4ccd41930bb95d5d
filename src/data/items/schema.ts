import type { ItemRules, ItemType } from "../../rules/character.ts";
import { numberField, wordField } from "../fields.ts";
import { EQUIPPABLE, gamesWith, itemRules, USABLE } from "./fit.ts";
import { useFields } from "./use.ts";

/** A type stores every property that any game gives it. */
export function itemFields(type: ItemType): foundry.data.fields.DataSchema {
  const { BooleanField, HTMLField, SchemaField } = foundry.data.fields;
  const has = (property: keyof ItemRules): boolean =>
    gamesWith(type).some((rules) => itemRules(rules, type)?.[property]);
  return {
    description: new HTMLField(),
    ruleset: wordField(),
    ...(type === "gear" && { quantity: numberField(1) }),
    ...(has("traits") && { trait: wordField() }),
    ...(has("rating") && { rating: numberField(0) }),
    ...(has("damage") && { damage: numberField(0) }),
    ...(has("ranged") && { ranged: new BooleanField() }),
    ...(has("style") && { style: new BooleanField() }),
    ...(type === "weapon" && { cost: numberField(1), range: numberField(null) }),
    ...(EQUIPPABLE.includes(type) && { equipped: new BooleanField(), price: numberField(0) }),
    ...(USABLE.includes(type) && { use: new SchemaField(useFields(type)) }),
  };
}
