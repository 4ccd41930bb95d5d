import { openRules } from "../../actions/open-rules.ts";
import type { CharacterActor } from "../../data/actor.ts";
import { isGameItem, type GameItem } from "../../data/item.ts";
import { templatePath } from "../../foundry/system.ts";
import { explainingRefusals } from "../../foundry/text.ts";
import { ITEM_TYPES } from "../../rules/character.ts";
import type { Input } from "../../rules/engine/form.ts";
import { clamp } from "../../rules/text/whole-number.ts";
import { rest } from "../campaign/errands.ts";
import { SheetMixin, sheetPartials, TAB_GROUP } from "./base-sheet.ts";
import { queueWrite } from "./controls.ts";
import { EFFECT_ACTIONS } from "./effect-actions.ts";
import { ratingDragData } from "./hotbar.ts";
import { addItem, confirmDeletion, openItem } from "./item-actions.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

const STAT_BLOCK_SIZE = { width: 480, height: 580 };

/** One sheet for every game, drawn from that game's `SheetRules`. */
export class CharacterSheet<C extends Context = Context> extends SheetMixin(
  HandlebarsApplicationMixin(ActorSheetV2),
)<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["pkp-actor-sheet"],
    position: { width: 640, height: 680 },
    actions: {
      ...EFFECT_ACTIONS,
      addItem: CharacterSheet.#onAddItem,
      deleteItem: CharacterSheet.#onDeleteItem,
      firstAid: CharacterSheet.#onFirstAid,
      openItem: CharacterSheet.#onOpenItem,
      openRules: CharacterSheet.#onOpenRules,
      rest: CharacterSheet.#onRest,
      roll: CharacterSheet.#onRoll,
      stepTrack: CharacterSheet.#onStepTrack,
      toggleMode: CharacterSheet.#onToggleMode,
      use: CharacterSheet.#onUse,
    },
  };

  static override PARTS = {
    header: { template: templatePath("sheets/actor-header"), templates: sheetPartials("picture", "tabs") },
    character: {
      template: templatePath("sheets/character"),
      templates: sheetPartials("pips", "pip-picker", "ratings", "numbers", "inventory", "effects", "field", "setup"),
      scrollable: [""],
    },
    prose: { template: templatePath("sheets/prose") },
  };

  static override TABS = {
    [TAB_GROUP]: { tabs: [{ id: "character" }, { id: "notes" }], initial: "character", labelPrefix: "PKP.sheet.tab" },
  };

  /** Undecided until the sheet opens. */
  #editing: boolean | undefined;

  /** The sheet is registered for our types alone. */
  get character(): CharacterActor {
    return this.document as CharacterActor;
  }

  get #canChange(): boolean {
    return this.isEditable && !this.character.system.isNewer;
  }

  protected override _initializeApplicationOptions(
    options: never,
  ): foundry.applications.sheets.ActorSheetV2.Configuration {
    const configuration = super._initializeApplicationOptions(options);
    if (!configuration.document.hasPlayerOwner) Object.assign(configuration.position, STAT_BLOCK_SIZE);
    return configuration;
  }

  protected override async _prepareContext(options: never): Promise<C> {
    const actor = this.character;
    const { characterContext, isBlankCharacter } = await import("./character-context.ts");
    this.#editing ??= isBlankCharacter(actor);
    const mode = { editable: this.#canChange, editing: this.#canChange && this.#editing };
    const frame = { uid: this.id, tabs: this._prepareTabs(TAB_GROUP) };
    return { ...(await super._prepareContext(options)), ...(await characterContext(actor, { ...frame, ...mode })) };
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#editing = undefined;
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const dragged = event.currentTarget as HTMLElement;
    const { rating, action } = dragged.dataset;
    const usable = action === "use" && this.#itemAt(dragged);
    const data = rating ? ratingDragData(this.character, rating) : usable && { ...usable.toDragData(), asUse: true };
    if (!data) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  /** Anyone who can open the sheet may hand its character something. */
  protected override _canDragDrop(selector: string): boolean {
    return !this.character.pack || super._canDragDrop(selector);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!isGameItem(item) || item.parent?.uuid === this.character.uuid) return super._onDropItem(event, item);
    const { dropItem } = await import("./drop-item.ts");
    let copied: Item.Implementation | null = null;
    const copy = async (): Promise<unknown> => (copied = await super._onDropItem(event, item));
    await explainingRefusals(() => queueWrite(() => dropItem(this.character, item, copy)));
    return copied;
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
    await this.#roll(subject, event);
  }

  async #roll(subject: Input, { shiftKey }: PointerEvent): Promise<void> {
    const { rollFromSheet } = await import("../../actions/sheet-roll.ts");
    await rollFromSheet(this.character, subject, { skipDialog: shiftKey });
  }

  static async #onUse(this: CharacterSheet, event: PointerEvent, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target)?.id;
    if (item && this.#canChange) await this.#roll({ item }, event);
  }

  static async #onStepTrack(this: CharacterSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const { track = "", step } = target.dataset;
    const write = (): Promise<unknown> => {
      const { value = 0, max = 0 } = this.character.system.tracks[track] ?? {};
      return this.character.update({ system: { [track]: { value: clamp(value + Number(step), 0, max) } } });
    };
    await queueWrite(write);
  }

  static async #onRest(this: CharacterSheet): Promise<void> {
    await explainingRefusals(() => rest({ actor: this.character.uuid }));
  }

  static async #onFirstAid(this: CharacterSheet): Promise<void> {
    const { offerFirstAid } = await import("../campaign/choose.ts");
    await explainingRefusals(() => offerFirstAid(this.character));
  }

  static async #onToggleMode(this: CharacterSheet): Promise<void> {
    this.#editing = !this.#editing;
    await this.render();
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
    if (item) await confirmDeletion(item);
  }
}
