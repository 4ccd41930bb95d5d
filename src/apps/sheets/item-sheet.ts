import type { GameItem } from "../../data/item.ts";
import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { changedControl, clickOnKey, pictureOnly, saveControl } from "./controls.ts";
import { itemContext } from "./item-context.ts";
import { proseContext, sparingOpenEditor } from "./prose.ts";
import { carryTyping } from "./typing.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Options = Partial<foundry.applications.sheets.ItemSheetV2.RenderOptions>;

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

export class GameItemSheet<C extends Context = Context> extends HandlebarsApplicationMixin(ItemSheetV2)<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["pkp", "pkp-sheet", "pkp-item-sheet"],
    position: { width: 420, height: 460 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = {
    item: {
      template: templatePath("sheets/item"),
      templates: ["picture", "pip-picker"].map((name) => templatePath(`sheets/${name}`)),
    },
    prose: { template: templatePath("sheets/prose") },
  };

  /** The sheet is registered for our types alone. */
  get #item(): GameItem {
    return this.document as GameItem;
  }

  protected override _configureRenderOptions(options: Options): void {
    super._configureRenderOptions(options as never);
    if (this.rendered && this.isEditable) options.parts = sparingOpenEditor(options.parts, this.element);
  }

  protected override async _prepareContext(options: never): Promise<C> {
    const item = this.#item;
    const context = { ...(await super._prepareContext(options)), uid: this.id, name: item.name, img: item.img };
    if (item.limited) return { ...context, limited: true, editable: false };
    const { isNewer } = item.system;
    const editable = this.isEditable && !isNewer;
    const prose = await proseContext(item, "system.description", t("sheet.description"));
    return { ...context, ...itemContext(item), isNewer, editable, picking: editable, prose };
  }

  protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: never): void {
    super._preSyncPartState(id, fresh, prior, state);
    carryTyping(prior, fresh);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { actor, system } = this.#item;
    this.element.dataset.game = system.ruleset || actor?.type || "";
    this.element.addEventListener("keydown", clickOnKey);
  }

  protected override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    const control = changedControl(event);
    if (!control) super._onChangeForm(form, event);
    else if (this.isEditable) void saveControl(this, this.#item, control);
  }

  protected override _processFormData(
    _event: never,
    _form: never,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return pictureOnly(data);
  }
}
