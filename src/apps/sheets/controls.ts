import { wholeNumber } from "../../data/fields.ts";
import { explainingRefusals } from "../../foundry/text.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { hasSign, isBlank } from "../../rules/text/whole-number.ts";

/**
 * An input, a select or a rich-text editor. `data-path` names the field that it writes, in the sheet's document or in
 * the one that a `data-document` around it names. `data-kind` says how to read it.
 */
export type Control = HTMLElement & { value: string; type?: string; checked?: boolean };

interface Writable {
  uuid: string;
  update(changes: never): Promise<unknown>;
}

interface Sheet {
  document: Writable;
  render(): unknown;
  changesFor(path: string, value: unknown): Record<string, unknown>;
}

const TEXT_FIELD = "input[type=text][data-path]:enabled";

function isTextField(element: Element): element is HTMLInputElement {
  // Not `instanceof`: a sheet in a window of its own has that window's classes.
  return element.matches(TEXT_FIELD);
}

/** A field's `defaultValue` is what was drawn, or last handed in. */
export function isHalfTyped(element: Element): boolean {
  return isTextField(element) && element.value !== element.defaultValue;
}

export function changedControl(event: Event): Control | undefined {
  const target = event.target as Control | null;
  return target?.dataset.path ? target : undefined;
}

/** The controls whose text would be lost if the window closed now. */
export function unsavedControls(sheet: HTMLElement): Control[] {
  const open = [...sheet.querySelectorAll<Control>(`${TEXT_FIELD}, prose-mirror.active`)];
  return open.filter((control) => isHalfTyped(control) || !isTextField(control));
}

/**
 * Writes the one field that changed. Submitting the whole form, as Foundry does, would also write back every other
 * value as it was last drawn. If nothing is written, the sheet goes back to showing what is stored.
 */
export async function saveControl(sheet: Sheet, control: Control): Promise<void> {
  const { path = "" } = control.dataset;
  const typed = control.type === "checkbox" ? Boolean(control.checked) : control.value;
  if (isTextField(control)) control.defaultValue = control.value;
  const uuid = control.closest<HTMLElement>("[data-document]")?.dataset.document ?? sheet.document.uuid;
  // Looked up, since deleting a document closes its sheet.
  const document = (await fromUuid(uuid)) as Writable | null;
  const saved = await explainingRefusals(() => {
    const value = typeof typed === "string" ? read(typed, control, document) : typed;
    return document?.update(sheet.changesFor(path, value) as never);
  });
  if (!saved) await sheet.render();
}

function read(typed: string, { dataset }: Control, document: Writable | null): string | number | null {
  const { path = "", kind, label: field = "" } = dataset;
  switch (kind) {
    case "name":
      return typed.trim() || refuse("sheet.refusal.empty", { field });
    case "number":
      return wholeNumber(typed, field);
    case "bonus":
      return isBlank(typed) ? 0 : wholeNumber(typed, field);
    case "amount": {
      // As on a token's bar, a sign makes it a change.
      return (hasSign(typed) ? Number(foundry.utils.getProperty(document ?? {}, path)) : 0) + wholeNumber(typed, field);
    }
    default:
      return typed;
  }
}

/** Foundry disables a read-only sheet's buttons, and wants its picture to be an image, so some controls are neither. */
export function clickOnKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!["Enter", " "].includes(event.key) || !target.matches("[data-action][tabindex]")) return;
  event.preventDefault();
  event.stopPropagation();
  target.click();
}
