import { templatePath } from "../../foundry/system.ts";
import { changedControl, clickOnKey, saveControl, unsavedControls } from "./controls.ts";
import type { SheetContext } from "./frame-context.ts";
import { patchSheet } from "./patch.ts";

type ItemContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

/** Stands for any Handlebars document sheet, since Foundry's generic types are too deep for a mixin. */
declare class AnySheet<C extends ItemContext = ItemContext> extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
)<C> {}

/** The one group of tabs that a sheet has. */
export const TAB_GROUP = "primary";

export function sheetPartials(...names: string[]): string[] {
  return names.map((name) => templatePath(`sheets/${name}`));
}

/** What all our sheets and editors share: each control saves itself, and a redraw disturbs nobody's work. */
export function SheetMixin<Base>(base: Base): Base {
  class BaseSheet extends (base as typeof AnySheet) {
    static override DEFAULT_OPTIONS = {
      classes: ["pkp", "pkp-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    /** The update that saves a control. An editor whose controls are not plain fields has its own. */
    changesFor(path: string, value: unknown): Record<string, unknown> {
      return { [path]: value };
    }

    /** Foundry marks the chosen tab with a class, which a screen reader cannot hear. */
    override changeTab(
      tab: string,
      group: string,
      options?: foundry.applications.api.ApplicationV2.ChangeTabOptions,
    ): void {
      super.changeTab(tab, group, options);
      for (const link of this.element.querySelectorAll<HTMLElement>("[role=tab]")) {
        link.ariaSelected = String(link.dataset.tab === tab);
      }
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      super._replaceHTML(patchSheet(parts, content), content, options);
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      this.element.dataset.game = (context as SheetContext).game?.id ?? "";
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("keydown", clickOnKey);
      // No change is reported for text that is typed back to what it was, though the stored value may have moved.
      this.element.addEventListener("focusout", (event) => this.#save(event));
    }

    #save(event: Event): void {
      const control = changedControl(event);
      if (control && this.isEditable) void saveControl(this, control);
    }

    protected override _onChangeForm(form: FormConfiguration, event: Event): void {
      if ((event.target as HTMLElement).dataset.path) this.#save(event);
      else super._onChangeForm(form, event);
    }

    /** Foundry's picture chooser saves by submitting the form, so that is all a submission may write. */
    protected override _processFormData(
      _event: never,
      _form: never,
      { object }: foundry.applications.ux.FormDataExtended,
    ): { img?: unknown } {
      return object.img ? { img: object.img } : {};
    }

    protected override async _preClose(options: never): Promise<void> {
      await super._preClose(options);
      // Not awaited: a save may redraw the sheet, and a redraw waits for this close to end.
      if (this.isEditable) for (const control of unsavedControls(this.element)) void saveControl(this, control);
    }
  }
  return BaseSheet as Base;
}
