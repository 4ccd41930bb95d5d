import { systemPath } from "../foundry/system.ts";
import { ITEM_TYPES, type ItemType } from "../rules/character.ts";
import { byId } from "./fields.ts";
import { itemModel, ItemModel } from "./items/model.ts";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Item: Record<ItemType, typeof ItemModel>;
  }
}

/** An item of one of our types, as opposed to a module's. */
export type GameItem = Item.Implementation & { system: ItemModel };

export function isGameItem(item: Item.Implementation | null | undefined): item is GameItem {
  return item?.system instanceof ItemModel;
}

class SystemItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = ITEM_TYPES.find((ours) => ours === data.type);
    return type ? { img: systemPath(`assets/items/${type}.svg`) } : super.getDefaultArtwork(data);
  }
}

export function registerItems(): void {
  CONFIG.Item.documentClass = SystemItem;
  Object.assign(CONFIG.Item.dataModels, byId(ITEM_TYPES, itemModel));
}
