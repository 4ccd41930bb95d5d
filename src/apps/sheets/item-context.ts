import type { GameItem } from "../../data/item.ts";
import { EQUIPPABLE, gameName, gamesWith } from "../../data/items/fit.ts";
import { t, text } from "../../foundry/text.ts";
import { gameBadge, proseContext, type SheetContext } from "./frame-context.ts";
import { pips } from "./pips.ts";

/** Only the properties that the item's game gives its type. */
export async function itemContext(
  item: GameItem,
  frame: Pick<SheetContext, "uid" | "editable">,
): Promise<SheetContext & Record<string, unknown>> {
  const { actor, system } = item;
  const heading = { uid: frame.uid, name: item.name, img: item.img };
  if (item.limited) return { ...heading, limited: true, editable: false };
  const { rules, allowed, gear, quantity } = system;
  const choice = (key: string, chosen: string | undefined, options: [string, string][]): object => ({
    key,
    label: t(`sheet.property.${key}`),
    options: options.map(([value, label]) => ({ value, label, selected: value === chosen })),
  });
  const number = (key: "rating" | "damage", name: string = key): object | undefined => {
    const range = allowed[key];
    return range && pips({ key, label: t(`sheet.property.${name}`), path: `system.${key}`, value: gear[key] }, range);
  };
  const flag = (key: "ranged" | "style" | "equipped"): object => ({
    key,
    label: t(`sheet.property.${key}`),
    on: gear[key],
  });
  const games = gamesWith(gear.type).map(({ id }): [string, string] => [id, text(gameName(id))]);
  const traits = allowed.traits?.map((id): [string, string] => [id, t(`${rules?.id}.rating.${id}`)]);
  const hasGame = system.ruleset !== undefined;
  return {
    ...heading,
    ...frame,
    isNewer: system.isNewer,
    picking: frame.editable,
    prose: await proseContext(item, "system.description", t("sheet.description")),
    kind: game.i18n.localize(`TYPES.Item.${gear.type}`),
    game: hasGame && rules ? gameBadge(rules) : undefined,
    choices: [
      hasGame && !actor && games.length > 1 && choice("ruleset", rules?.id, games),
      traits && choice("trait", gear.trait, traits),
    ].filter(Boolean),
    numbers: [number("rating", gear.type === "weapon" ? "bonus" : "rating"), number("damage")].filter(Boolean),
    flags: [
      allowed.ranged && flag("ranged"),
      allowed.style && flag("style"),
      actor && EQUIPPABLE.includes(gear.type) && flag("equipped"),
    ].filter(Boolean),
    quantity: quantity !== undefined && { value: quantity },
  };
}
