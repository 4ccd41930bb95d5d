import type { CharacterActor } from "../../data/actor.ts";
import type { GameItem } from "../../data/item.ts";
import { EQUIPPABLE, fits, itemRules } from "../../data/items/fit.ts";
import { t } from "../../foundry/text.ts";
import { ITEM_TYPES, type ItemType } from "../../rules/character.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { pips } from "./pips.ts";

export function isRollable(type: string): type is "skill" | "weapon" {
  return type === "skill" || type === "weapon";
}

/** One list for each type that the actor holds, and in edit mode for each that it could. */
export function inventoryContext({ system: { rules, items } }: CharacterActor, editing: boolean): object[] {
  const byType = (type: ItemType): GameItem[] => items.filter((item) => item.type === type);
  return ITEM_TYPES.map((type) => ({
    type,
    label: t(`sheet.items.${type}`),
    addable: editing && itemRules(rules, type) !== undefined,
    rows: byType(type).map((item) => row(item, rules)),
  })).filter(({ addable, rows }) => addable || rows.length > 0);
}

function row({ id, uuid, name, img, system }: GameItem, rules: RuleSet): object {
  if (!fits(system.identity, rules)) return { id, name, img, summary: t("sheet.misfit") };
  const { type, rating, equipped } = system.gear;
  const range = type === "skill" && system.allowed.rating;
  return {
    id,
    uuid,
    name,
    img,
    summary: summary(system, rules).join(" · "),
    rollable: isRollable(type),
    equippable: EQUIPPABLE.includes(type),
    equipped,
    rating: range && pips({ key: `${id}-rating`, label: name, path: "system.rating", value: rating }, range),
  };
}

function summary({ gear, allowed, quantity = 1 }: GameItem["system"], rules: RuleSet): string[] {
  const { type, trait, rating, damage, ranged, style } = gear;
  return [
    trait && t(`${rules.id}.rating.${trait}`),
    type === "weapon" && rating > 0 && t("sheet.summary.bonus", { value: rating }),
    !isRollable(type) && allowed.rating && t("sheet.summary.rating", { value: rating }),
    allowed.damage && t("sheet.summary.damage", { value: damage }),
    ranged && t("sheet.property.ranged"),
    style && t("sheet.property.style"),
    quantity !== 1 && t("sheet.summary.quantity", { value: quantity }),
  ].filter((part): part is string => Boolean(part));
}
