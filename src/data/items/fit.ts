import { BLANK_GEAR, type Gear, type ItemRules, type ItemType, type Range } from "../../rules/character.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { findGame, GAMES } from "../../rules/games.ts";
import { LIMITS } from "../../rules/limits.ts";
import { say, type Slot } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { clamp } from "../../rules/text/whole-number.ts";

/** The properties whose meaning and range depend on the game. */
export type Properties = Pick<Gear, "trait" | "ranged" | "style" | NumberProperty>;

export const NUMBER_PROPERTIES = ["rating", "damage", "cost"] as const;
export type NumberProperty = (typeof NUMBER_PROPERTIES)[number];

export interface ItemIdentity {
  name: string;
  type: ItemType;
  /** Blank for an item that takes the game of whoever holds it. */
  ruleset: string;
}

export const EQUIPPABLE: readonly ItemType[] = ["weapon", "armour", "shield", "gear"];
export const USABLE: readonly ItemType[] = ["weapon", "gear", "special"];

/** Every game has gear and specials, and none gives them properties. */
export function itemRules(rules: GameBasics, type: ItemType): ItemRules | undefined {
  return type === "gear" || type === "special" ? {} : rules.sheet.items[type];
}

export function gamesWith(type: ItemType): GameBasics[] {
  return GAMES.filter((rules) => itemRules(rules, type));
}

export function gameName(id: string): Slot {
  return findGame(id) ? game.i18n.localize(`TYPES.Actor.${id}`) : id;
}

export function fits({ type, ruleset }: ItemIdentity, rules: GameBasics): boolean {
  return itemRules(rules, type) !== undefined && (!ruleset || ruleset === rules.id);
}

export function refuseMisfit(item: ItemIdentity, rules: GameBasics): void {
  if (fits(item, rules)) return;
  const slots = { name: item.name, game: gameName(rules.id) };
  if (itemRules(rules, item.type)) refuse("sheet.refusal.otherGame", { ...slots, other: gameName(item.ruleset) });
  refuse("sheet.refusal.noSuchType", { ...slots, type: say(`sheet.items.${item.type}`) });
}

/** What an item's number may be. Anything that no player's character holds may pass the game's usual limit. */
export function propertyRange([min, max]: Range, isNpcs: boolean): Range {
  return [min, isNpcs ? Math.max(max, LIMITS.rating) : max];
}

/** The properties that a game reads. The rest stay stored, in case the item goes back to its old game. */
export function fitProperties(given: Partial<Properties>, allowed: ItemRules): Properties {
  const within = (key: NumberProperty): number => {
    const range = allowed[key];
    return range ? clamp(given[key] ?? 0, ...propertyRange(range, true)) : BLANK_GEAR[key];
  };
  return {
    trait: allowed.traits?.find((trait) => trait === given.trait) ?? allowed.traits?.[0] ?? "",
    rating: within("rating"),
    damage: within("damage"),
    cost: within("cost"),
    ranged: Boolean(allowed.ranged && given.ranged),
    style: Boolean(allowed.style && given.style),
  };
}

export function isRollable(type: string): type is "skill" | "weapon" {
  return type === "skill" || type === "weapon";
}
