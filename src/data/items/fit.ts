import type { Gear, ItemRules, ItemType, Range } from "../../rules/character.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { findRuleSet, RULE_SETS } from "../../rules/registry.ts";
import { say, type Slot } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { clamp } from "../../rules/text/whole-number.ts";

/** The properties whose meaning and range depend on the game. */
export type Properties = Pick<Gear, "trait" | "rating" | "damage" | "ranged" | "style">;

export interface ItemIdentity {
  name: string;
  type: ItemType;
  /** Blank for an item that takes the game of whoever holds it. */
  ruleset: string;
}

export const EQUIPPABLE: readonly ItemType[] = ["weapon", "armour", "shield"];

/** Plain gear belongs to every game, and has no properties in any. */
export function itemRules(rules: RuleSet, type: ItemType): ItemRules | undefined {
  return type === "gear" ? {} : rules.sheet.items[type];
}

export function gamesWith(type: ItemType): RuleSet[] {
  return RULE_SETS.filter((rules) => itemRules(rules, type));
}

export function gameName(id: string): Slot {
  return findRuleSet(id) ? game.i18n.localize(`TYPES.Actor.${id}`) : id;
}

export function fits({ type, ruleset }: ItemIdentity, rules: RuleSet): boolean {
  return itemRules(rules, type) !== undefined && (!ruleset || ruleset === rules.id);
}

export function refuseMisfit(item: ItemIdentity, rules: RuleSet): void {
  if (fits(item, rules)) return;
  const slots = { name: item.name, game: gameName(rules.id) };
  if (itemRules(rules, item.type)) refuse("sheet.refusal.otherGame", { ...slots, other: gameName(item.ruleset) });
  refuse("sheet.refusal.noSuchType", { ...slots, type: say(`sheet.items.${item.type}`) });
}

/** The nearest properties that a game allows. */
export function fitProperties(given: Partial<Properties>, allowed: ItemRules): Properties {
  const within = (value: number | undefined, range: Range | undefined): number =>
    range ? clamp(value ?? 0, ...range) : 0;
  return {
    trait: allowed.traits?.find((trait) => trait === given.trait) ?? allowed.traits?.[0] ?? "",
    rating: within(given.rating, allowed.rating),
    damage: within(given.damage, allowed.damage),
    ranged: Boolean(allowed.ranged && given.ranged),
    style: Boolean(allowed.style && given.style),
  };
}
