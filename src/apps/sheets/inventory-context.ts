import { isCharacter, type CharacterActor } from "../../data/actor.ts";
import type { GameItem } from "../../data/item.ts";
import { EQUIPPABLE, fits, isRollable, itemRules } from "../../data/items/fit.ts";
import { t, text } from "../../foundry/text.ts";
import type { Gear, ItemType } from "../../rules/character.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { describeUse, leftLabel } from "../../rules/uses/describe.ts";
import { isSpent } from "../../rules/uses/use.ts";
import { pipsField, type PipsField } from "./fields.ts";

interface ItemRow {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null | undefined;
  summary: string;
  rollable?: boolean;
  equippable?: boolean;
  equipped?: boolean;
  rating?: PipsField | undefined;
  use?: { summary: string; left: string; spent: boolean } | undefined;
}

interface ItemList {
  type: ItemType;
  label: string;
  addable: boolean;
  rows: ItemRow[];
}

export interface Inventory {
  /** What is rolled or used, which the sheet leads with. */
  arms: ItemList[];
  belongings: ItemList[];
}

/** One list for each type that the actor holds, and in edit mode for each that it could. */
export function inventoryContext({ system: { rules, items } }: CharacterActor, editing: boolean): Inventory {
  const lists = (...types: ItemType[]): ItemList[] =>
    types
      .map((type) => ({
        type,
        label: t(`sheet.items.${type}`),
        addable: editing && itemRules(rules, type) !== undefined,
        rows: items.filter((item) => item.type === type).map((item) => itemRow(item, rules)),
      }))
      .filter(({ addable, rows }) => addable || rows.length > 0);
  return { arms: lists("weapon", "special", "skill"), belongings: lists("armour", "shield", "gear") };
}

function itemRow(item: GameItem, rules: GameBasics): ItemRow {
  const { id, uuid, name, img, system } = item;
  if (!fits(system.identity, rules)) return { id, uuid, name, img, summary: t("sheet.misfit") };
  const { gear } = system;
  const { type, rating, equipped, use } = gear;
  const range = type === "skill" ? system.allowed.rating : undefined;
  const dealt = isCharacter(item.actor) ? rules.sheet.damageWith?.(item.actor.system.stats, gear.id) : undefined;
  // Plain gear has nothing to gain from being equipped.
  const isWorn = type !== "gear" || equipped || item.effects.some(({ transfer }) => transfer);
  return {
    id,
    uuid,
    name,
    img,
    summary: summary(system, { ...gear, damage: dealt ?? gear.damage }, rules).join(" · "),
    rollable: isRollable(type),
    equippable: EQUIPPABLE.includes(type) && isWorn,
    equipped,
    rating:
      range && pipsField({ key: `${id}-rating`, label: name, path: "system.rating" }, rating, range, system.isNpcs),
    use: use
      ? { summary: text(describeUse(rules, use)), left: text(leftLabel(use) ?? ""), spent: isSpent(use) }
      : undefined,
  };
}

function summary({ allowed, quantity = 1 }: GameItem["system"], gear: Gear, rules: GameBasics): string[] {
  const { type, trait, rating, damage, cost, ranged, range, style, use } = gear;
  const isWeapon = type === "weapon";
  return [
    trait && t(`${rules.id}.rating.${trait}`),
    isWeapon && rating > 0 && t("sheet.summary.bonus", { value: rating }),
    !isRollable(type) && allowed.rating && t("sheet.summary.rating", { value: rating }),
    isWeapon && t("sheet.summary.damage", { value: damage }),
    isWeapon && cost !== 1 && t("sheet.summary.cost", { value: cost }),
    isWeapon && range === null && ranged && t("sheet.property.ranged"),
    isWeapon &&
      range !== null &&
      (ranged || range > 1) &&
      t(ranged ? "sheet.summary.range" : "sheet.summary.reach", { value: range }),
    style && t("sheet.property.style"),
    style && ranged && t("sheet.property.shooting"),
    style && damage > 0 && t("sheet.summary.wound", { value: damage }),
    quantity !== 1 && use?.limit !== "quantity" && t("sheet.summary.quantity", { value: quantity }),
  ].filter((part): part is string => Boolean(part));
}
