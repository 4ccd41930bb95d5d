import type { GameItem } from "../../data/item.ts";
import { templatePath } from "../../foundry/system.ts";
import { SheetMixin, sheetPartials } from "./base-sheet.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

export class GameItemSheet<C extends Context = Context> extends SheetMixin(HandlebarsApplicationMixin(ItemSheetV2))<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["pkp-item-sheet"],
    position: { width: 420, height: 460 },
  };

  static override PARTS = {
    item: { template: templatePath("sheets/item"), templates: sheetPartials("picture", "pip-picker") },
    prose: { template: templatePath("sheets/prose") },
  };

  /** The sheet is registered for our types alone. */
  get #item(): GameItem {
    return this.document as GameItem;
  }

  protected override async _prepareContext(options: never): Promise<C> {
    const { itemContext } = await import("./item-context.ts");
    const frame = { uid: this.id, editable: this.isEditable && !this.#item.system.isNewer };
    return { ...(await super._prepareContext(options)), ...(await itemContext(this.#item, frame)) };
  }
}
