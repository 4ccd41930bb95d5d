import type { ItemRules, ItemType, Range } from "../../rules/character.ts";
import { LIMITS } from "../../rules/limits.ts";
import { wholeField, wordField } from "../fields.ts";
import { EQUIPPABLE, gamesWith, itemRules } from "./fit.ts";

const QUANTITY_RANGE: Range = [0, 1_000_000];

/** Each game narrows this to its own range. */
const NUMBER_RANGE: Range = [-LIMITS.modifier, LIMITS.modifier];

/** A type stores every property that any game gives it. */
export function itemFields(type: ItemType): foundry.data.fields.DataSchema {
  const { BooleanField, HTMLField } = foundry.data.fields;
  const has = (property: keyof ItemRules): boolean =>
    gamesWith(type).some((rules) => itemRules(rules, type)?.[property]);
  return {
    description: new HTMLField(),
    ...(type === "gear" ? { quantity: wholeField(1, QUANTITY_RANGE) } : { ruleset: wordField() }),
    ...(has("traits") && { trait: wordField() }),
    ...(has("rating") && { rating: wholeField(0, NUMBER_RANGE) }),
    ...(has("damage") && { damage: wholeField(0, NUMBER_RANGE) }),
    ...(has("ranged") && { ranged: new BooleanField() }),
    ...(has("style") && { style: new BooleanField() }),
    ...(EQUIPPABLE.includes(type) && { equipped: new BooleanField() }),
  };
}
