import type { CharacterActor } from "../../data/actor.ts";
import { t } from "../../foundry/text.ts";
import type { ItemType } from "../../rules/character.ts";

/** Adds an item at the end of its list, and opens it to be named. */
export async function addItem(actor: CharacterActor, type: ItemType): Promise<void> {
  const sort = (actor.system.items.at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;
  const name = game.i18n.localize(`TYPES.Item.${type}`);
  const system: Record<string, boolean> = type === "weapon" ? { equipped: true } : {};
  const [item] = await actor.createEmbeddedDocuments("Item", [{ name, type, sort, system }]);
  if (item) await openItem(item);
}

export async function openItem({ sheet }: Item.Implementation): Promise<void> {
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export async function confirmDeletion(document: Item.Implementation | ActiveEffect.Implementation): Promise<void> {
  const question = foundry.utils.escapeHTML(t("sheet.deleteQuestion", { name: document.name }));
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "PKP.sheet.deleteTitle" },
    content: `<p>${question}</p>`,
  });
  if (sure && (await fromUuid(document.uuid))) await document.delete();
}
