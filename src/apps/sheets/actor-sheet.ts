import { openRules } from "../../actions/open-rules.ts";
import { rollFromSheet } from "../../actions/sheet-roll.ts";
import { rest, type CharacterActor } from "../../data/actor.ts";
import type { GameItem } from "../../data/item.ts";
import { gameName } from "../../data/items/fit.ts";
import { templatePath } from "../../foundry/system.ts";
import { t, text } from "../../foundry/text.ts";
import { ITEM_TYPES } from "../../rules/character.ts";
import { characterContext, isBlankCharacter } from "./character-context.ts";
import { changedControl, clickOnKey, pictureOnly, saveControl } from "./controls.ts";
import { ratingDragData } from "./hotbar.ts";
import { inventoryContext } from "./inventory-context.ts";
import { addItem, deleteItem, openItem } from "./item-actions.ts";
import { proseContext, sparingOpenEditor } from "./prose.ts";
import { carryTyping } from "./typing.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = Partial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

const TABS = ["character", "notes"];

/** One sheet for every game, drawn from that game's `SheetRules`. */
export class CharacterSheet<C extends Context = Context> extends HandlebarsApplicationMixin(ActorSheetV2)<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["pkp", "pkp-sheet", "pkp-actor-sheet"],
    position: { width: 560, height: 620 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      addItem: CharacterSheet.#onAddItem,
      deleteItem: CharacterSheet.#onDeleteItem,
      openItem: CharacterSheet.#onOpenItem,
      openRules: CharacterSheet.#onOpenRules,
      rest: CharacterSheet.#onRest,
      roll: CharacterSheet.#onRoll,
      showTab: CharacterSheet.#onShowTab,
      stepTrack: CharacterSheet.#onStepTrack,
      toggleMode: CharacterSheet.#onToggleMode,
    },
  };

  static override PARTS = {
    header: { template: templatePath("sheets/actor-header"), templates: [templatePath("sheets/picture")] },
    character: {
      template: templatePath("sheets/character"),
      templates: ["pips", "pip-picker", "ratings", "inventory", "setup"].map((name) => templatePath(`sheets/${name}`)),
      scrollable: [""],
    },
    prose: { template: templatePath("sheets/prose") },
  };

  /** Undecided until the sheet opens. */
  #editing: boolean | undefined;
  #tab = "character";
  #steps = new foundry.utils.Semaphore(1);

  /** The sheet is registered for our types alone. */
  get character(): CharacterActor {
    return this.document as CharacterActor;
  }

  get #canChange(): boolean {
    return this.isEditable && !this.character.system.isNewer;
  }

  protected override _configureRenderOptions(options: Options): void {
    super._configureRenderOptions(options as never);
    if (this.rendered && this.#canChange) options.parts = sparingOpenEditor(options.parts, this.element);
  }

  protected override async _prepareContext(options: never): Promise<C> {
    const actor = this.character;
    const context = { ...(await super._prepareContext(options)), uid: this.id, name: actor.name, img: actor.img };
    if (actor.limited) return { ...context, limited: true, editable: false };
    const { rules, isNewer } = actor.system;
    this.#editing ??= isBlankCharacter(actor);
    const editing = this.#canChange && this.#editing;
    return {
      ...context,
      ...characterContext(actor),
      game: { name: text(gameName(rules.id)), icon: rules.icon },
      isNewer,
      editable: this.#canChange,
      editing,
      picking: editing,
      tabs: TABS.map((id) => ({ id, label: t(`sheet.tab.${id}`), active: id === this.#tab })),
      lists: inventoryContext(actor, editing),
      prose: await proseContext(actor, "system.notes", t("sheet.tab.notes")),
    };
  }

  protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: never): void {
    super._preSyncPartState(id, fresh, prior, state);
    carryTyping(prior, fresh);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    Object.assign(this.element.dataset, { game: this.character.type, showing: this.#tab });
    this.element.addEventListener("keydown", clickOnKey);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#editing = undefined;
  }

  protected override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    const control = changedControl(event);
    if (!control) return super._onChangeForm(form, event);
    const document = this.#itemAt(control) ?? ("onToken" in control.dataset ? this.character.token : this.character);
    if (document && this.isEditable) void saveControl(this, document, control);
  }

  protected override _processFormData(
    _event: never,
    _form: never,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return pictureOnly(data);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { rating } = (event.currentTarget as HTMLElement).dataset;
    if (!rating) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify(ratingDragData(this.character, rating)));
  }

  #itemAt(element: HTMLElement): GameItem | undefined {
    const id = element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    return this.character.system.items.find((item) => item.id === id);
  }

  static async #onRoll(this: CharacterSheet, event: PointerEvent, target: HTMLElement): Promise<void> {
    if (!this.#canChange) return;
    const { id, type } = this.#itemAt(target) ?? {};
    const rating = target.closest<HTMLElement>("[data-rating]")?.dataset.rating ?? "";
    const subject = !id ? { rating } : type === "skill" ? { skill: id } : { weapon: id };
    await rollFromSheet(this.character, subject, { skipDialog: event.shiftKey });
  }

  static async #onStepTrack(this: CharacterSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const { track = "", step } = target.dataset;
    const write = (): Promise<unknown> => {
      const value = (this.character.system.tracks[track]?.value ?? 0) + Number(step);
      return this.character.update({ system: { [track]: { value: Math.max(0, value) } } });
    };
    // Quick clicks each wait for the last, or they would all start from the same value.
    await this.#steps.add(write);
  }

  static async #onRest(this: CharacterSheet): Promise<void> {
    await rest(this.character);
  }

  static async #onToggleMode(this: CharacterSheet): Promise<void> {
    this.#editing = !this.#editing;
    await this.render();
  }

  static async #onShowTab(this: CharacterSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    this.#tab = target.dataset.show ?? this.#tab;
    await this.render({ parts: ["header"] });
  }

  static async #onOpenRules(this: CharacterSheet): Promise<void> {
    await openRules(this.character.system.rules.id);
  }

  static async #onAddItem(this: CharacterSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const type = ITEM_TYPES.find((known) => known === target.dataset.type);
    if (type) await addItem(this.character, type);
  }

  static async #onOpenItem(this: CharacterSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target);
    if (item) await openItem(item);
  }

  static async #onDeleteItem(this: CharacterSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target);
    if (item) await deleteItem(item);
  }
}
