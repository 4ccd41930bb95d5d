import { BONUS_RANGE } from "../../data/actors/schema.ts";
import { wholeNumber } from "../../data/fields.ts";
import { explainingRefusals } from "../../foundry/text.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { isBlank } from "../../rules/text/whole-number.ts";
import { finishTyping } from "./typing.ts";

/** An input, a select or a rich-text editor, whose `data-path` names the field that it writes. */
type Control = HTMLElement & { value: string; type?: string; checked?: boolean };

interface Writable {
  update(changes: never): Promise<unknown>;
}

export function changedControl(event: Event): Control | undefined {
  // Not `instanceof`: a sheet in a window of its own has that window's classes.
  const target = event.target as Control | null;
  return target?.dataset.path ? target : undefined;
}

/**
 * Writes the one field that changed. Submitting the whole form, as Foundry does, would also write back every other
 * value as it was last drawn. If nothing is written, the sheet goes back to showing what is stored.
 */
export async function saveControl(sheet: { render(): unknown }, document: Writable, control: Control): Promise<void> {
  finishTyping(control);
  const changes = (): object => ({ [control.dataset.path ?? ""]: read(control, document) });
  const saved = await explainingRefusals(() => document.update(changes() as never));
  if (!saved) await sheet.render();
}

function read(control: Control, document: object): unknown {
  const { path = "", kind, label: field = "" } = control.dataset;
  const { value } = control;
  if (control.type === "checkbox") return control.checked;
  switch (kind) {
    case "name":
      return value.trim() || refuse("sheet.refusal.empty", { field });
    case "number":
      return wholeNumber(value, field);
    case "bonus": {
      const [min, max] = BONUS_RANGE;
      const given = isBlank(value) ? 0 : wholeNumber(value, field);
      return given >= min && given <= max ? given : refuse("refusal.outOfRange", { field, given, min, max });
    }
    case "amount": {
      // As on a token's bar, a sign makes it a change.
      const from = /^\s*[+\-−–＋－]/.test(value) ? Number(foundry.utils.getProperty(document, path)) : 0;
      return from + wholeNumber(value, field);
    }
    default:
      return value;
  }
}

/** Foundry's picture chooser saves by submitting the form, so that is all a submission may write. */
export function pictureOnly({ object }: foundry.applications.ux.FormDataExtended): object {
  return object.img ? { img: object.img } : {};
}

/** Foundry disables a read-only sheet's buttons, and wants its picture to be an image, so some controls are neither. */
export function clickOnKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!["Enter", " "].includes(event.key) || !target.matches("[data-action][tabindex]")) return;
  event.preventDefault();
  event.stopPropagation();
  target.click();
}
