import type { GameItem } from "../../data/item.ts";
import { EQUIPPABLE, gameName, gamesWith, NUMBER_PROPERTIES, type NumberProperty } from "../../data/items/fit.ts";
import { t, text } from "../../foundry/text.ts";
import type { ItemType } from "../../rules/character.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { itemEffects, type EffectList } from "./effects-context.ts";
import { pipsField, selectField, switchField, textField, type Field, type Labelled } from "./fields.ts";
import { gameBadge, proseContext, type SheetContext } from "./frame-context.ts";
import { useContext, type UseContext } from "./use-context.ts";

interface ItemContext extends SheetContext {
  properties: Field[];
  use: UseContext | undefined;
  effects: EffectList | undefined;
  /** Its holder can hand it to someone else. */
  givable: boolean;
}

export async function itemContext(
  item: GameItem,
  frame: Pick<SheetContext, "uid" | "editable">,
): Promise<ItemContext | SheetContext> {
  const heading = { uid: frame.uid, name: item.name, img: item.img };
  if (item.limited) return { ...heading, limited: true, editable: false };
  const { rules, ruleset, isNewer, itemType } = item.system;
  return {
    ...heading,
    ...frame,
    isNewer,
    picking: frame.editable,
    kind: game.i18n.localize(`TYPES.Item.${itemType}`),
    game: rules && (ruleset || item.actor) ? gameBadge(rules) : undefined,
    properties: rules ? properties(item, rules) : [],
    use: rules && useContext(item, rules),
    effects: rules && itemEffects(item, rules, "lent"),
    givable: frame.editable && Boolean(item.actor) && !item.pack && EQUIPPABLE.includes(itemType),
    prose: await proseContext(item, "system.description", t("sheet.description")),
  };
}

function property(key: string, hint?: string, name = key): Labelled {
  return { key, label: t(`sheet.property.${name}`), path: `system.${key}`, hint };
}

/** A weapon's rating and a style's damage go by other names. */
function numberName(type: ItemType, key: NumberProperty): string {
  if (type === "weapon" && key === "rating") return "bonus";
  return type === "skill" && key === "damage" ? "wound" : key;
}

/** Only the properties that the item's game gives its type. */
function properties({ actor, system }: GameItem, rules: GameBasics): Field[] {
  const { allowed, gear, ruleset, quantity, price, isNpcs } = system;
  const { type } = gear;
  const games = gamesWith(type).map(({ id }) => ({ value: id, label: text(gameName(id)) }));
  if (type === "gear" && !gear.use) games.unshift({ value: "", label: t("sheet.anyGame") });
  const traits = allowed.traits?.map((id) => ({ value: id, label: t(`${rules.id}.rating.${id}`) }));
  const number = (key: NumberProperty): Field | undefined => {
    const range = type === "skill" && key === "damage" && !gear.style ? undefined : allowed[key];
    return range && pipsField(property(key, undefined, numberName(type, key)), gear[key], range, isNpcs);
  };
  return [
    !actor && games.length > 1 && selectField(property("ruleset"), ruleset, games),
    traits && selectField(property("trait"), gear.trait, traits),
    allowed.style && switchField(property("style"), gear.style),
    ...NUMBER_PROPERTIES.map(number),
    allowed.ranged &&
      (type === "weapon" || gear.style) &&
      switchField(property("ranged", undefined, type === "skill" ? "shooting" : "ranged"), gear.ranged),
    type === "weapon" &&
      textField(property("range", t("sheet.cells")), "optional", gear.range ?? "", t("sheet.anyDistance")),
    quantity !== undefined && textField(property("quantity"), "amount", quantity),
    price !== undefined && textField(property("price"), "optional", price),
    actor && EQUIPPABLE.includes(type) && switchField(property("equipped"), gear.equipped),
  ].filter((field): field is Field => Boolean(field));
}
