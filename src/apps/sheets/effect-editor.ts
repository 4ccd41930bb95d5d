import { isCharacter } from "../../data/actor.ts";
import { changeKey } from "../../data/effects/convert.ts";
import { isGameItem } from "../../data/item.ts";
import { changesData, storedChanges, type StoredChange } from "../../foundry/compat.ts";
import { templatePath } from "../../foundry/system.ts";
import { ratingIds } from "../../rules/character.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { SheetMixin, sheetPartials } from "./base-sheet.ts";
import { queueWrite } from "./controls.ts";
import { effectChanges } from "./effect-changes.ts";
import { effectContext } from "./effect-editor-context.ts";

type Context = foundry.applications.api.DocumentSheetV2.RenderContext<ActiveEffect.Implementation>;

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Edits an effect in its game's own words. Core's form, with its data paths, stays the effect's `sheet`. */
export class EffectEditor<C extends Context = Context> extends SheetMixin(HandlebarsApplicationMixin(DocumentSheetV2))<
  ActiveEffect.Implementation,
  C
> {
  static override DEFAULT_OPTIONS = {
    classes: ["pkp-item-sheet", "pkp-effect-editor"],
    position: { width: 430, height: 570 },
    actions: { addChange: EffectEditor.#onAddChange, deleteChange: EffectEditor.#onDeleteChange },
  };

  static override PARTS = {
    effect: {
      template: templatePath("sheets/effect-editor"),
      templates: sheetPartials("picture", "field", "pip-picker"),
    },
  };

  get #rules(): GameBasics | undefined {
    const { parent } = this.document;
    if (parent instanceof Item) return isGameItem(parent) ? parent.system.rules : undefined;
    return isCharacter(parent) ? parent.system.rules : undefined;
  }

  changesFor(path: string, value: unknown): Record<string, unknown> {
    return effectChanges(this.document, path, value);
  }

  protected override async _prepareContext(options: never): Promise<C> {
    const rules = this.#rules;
    const context = rules && effectContext(this.document, rules, { uid: this.id, editable: this.isEditable });
    return { ...(await super._prepareContext(options)), ...context };
  }

  async #rewrite(edit: (changes: StoredChange[]) => StoredChange[]): Promise<void> {
    await queueWrite(() => this.document.update(changesData(edit(storedChanges(this.document)))));
  }

  static async #onAddChange(this: EffectEditor): Promise<void> {
    const [id = ""] = ratingIds(this.#rules?.sheet.groups ?? []);
    await this.#rewrite((changes) => [...changes, { key: changeKey({ of: "ratings", id }), type: "add", value: 1 }]);
  }

  static async #onDeleteChange(this: EffectEditor, _event: PointerEvent, target: HTMLElement): Promise<void> {
    await this.#rewrite((changes) => changes.toSpliced(Number(target.dataset.index), 1));
  }
}

export async function openEffectEditor(effect: ActiveEffect.Implementation): Promise<void> {
  const open = Object.values(effect.apps).find((app): app is EffectEditor => app instanceof EffectEditor);
  await (open ?? new EffectEditor({ document: effect })).render({ force: true });
}
