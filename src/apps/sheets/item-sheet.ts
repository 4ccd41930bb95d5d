import { isCharacter } from "../../data/actor.ts";
import type { GameItem } from "../../data/item.ts";
import { templatePath } from "../../foundry/system.ts";
import { explainingRefusals } from "../../foundry/text.ts";
import { SheetMixin, sheetPartials } from "./base-sheet.ts";
import { EFFECT_ACTIONS } from "./effect-actions.ts";
import { REMOVES, removesAfter } from "./removes.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

export class GameItemSheet<C extends Context = Context> extends SheetMixin(HandlebarsApplicationMixin(ItemSheetV2))<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["pkp-item-sheet"],
    position: { width: 480, height: 600 },
    actions: { ...EFFECT_ACTIONS, give: GameItemSheet.#onGive },
  };

  static override PARTS = {
    item: {
      template: templatePath("sheets/item"),
      templates: sheetPartials("picture", "pip-picker", "field", "use", "effects"),
    },
    prose: { template: templatePath("sheets/prose") },
  };

  /** The sheet is registered for our types alone. */
  get #item(): GameItem {
    return this.document as GameItem;
  }

  changesFor(path: string, value: unknown): Record<string, unknown> {
    if (!path.startsWith(REMOVES)) return { [path]: value };
    return { "system.use.removes": removesAfter(this.#item.system.use?.removes ?? [], path, value) };
  }

  protected override async _prepareContext(options: never): Promise<C> {
    const { itemContext } = await import("./item-context.ts");
    const frame = { uid: this.id, editable: this.isEditable && !this.#item.system.isNewer };
    return { ...(await super._prepareContext(options)), ...(await itemContext(this.#item, frame)) };
  }

  static async #onGive(this: GameItemSheet): Promise<void> {
    const { actor } = this.#item;
    const { offerGear } = await import("../campaign/choose.ts");
    if (isCharacter(actor)) await explainingRefusals(() => offerGear(this.#item, actor));
  }
}
