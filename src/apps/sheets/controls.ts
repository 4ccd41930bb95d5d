import { wholeNumber } from "../../data/fields.ts";
import { explainingRefusals } from "../../foundry/text.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { hasSign, isBlank } from "../../rules/text/whole-number.ts";

/**
 * An input, a select or a rich-text editor. `data-path` names the field that it writes, in the sheet's document or in
 * the one that a `data-document` around it names. `data-kind` says how to read it.
 */
export type Control = HTMLElement & { value: string; type?: string; checked?: boolean };

/**
 * How a control is read. An `optional` number is 0 when empty. An `amount` with a sign is a change, as on a token's bar.
 * An `off` checkbox stores its opposite.
 */
export type Kind = "text" | "name" | "number" | "optional" | "amount" | "off";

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
function isHalfTyped(element: Element): boolean {
  return isTextField(element) && element.value !== element.defaultValue;
}

/** Text counts once: a browser reports it again when its field is removed, and `-3` would be taken twice. */
export function changedControl({ target, type }: Event): Control | undefined {
  const control = target as Control | null;
  if (!control?.dataset.path) return undefined;
  return (isTextField(control) ? isHalfTyped(control) : type === "change") ? control : undefined;
}

/** The controls whose text would be lost if the window closed now. */
export function unsavedControls(sheet: HTMLElement): Control[] {
  const open = [...sheet.querySelectorAll<Control>(`${TEXT_FIELD}, prose-mirror.active`)];
  return open.filter((control) => isHalfTyped(control) || !isTextField(control));
}

const writes = new foundry.utils.Semaphore(1);

/** Runs a write once the earlier ones have landed, or quick edits would all start from the same stored value. */
export async function queueWrite<T>(write: () => Promise<T>): Promise<T> {
  return writes.add(write);
}

/** The controls whose values are on their way to the server, and whether a redraw has passed them over. */
const saving = new Map<Element, { passedOver: boolean }>();

/** Whether a redraw must leave this control alone, since it holds something newer than what is stored. */
export function holdsNewerValue(shown: Element, fresh: Element): boolean {
  const save = saving.get(shown);
  if (save) return (save.passedOver = true);
  const isTyping = shown === shown.ownerDocument.activeElement && isHalfTyped(shown);
  if (isTyping) shown.setAttribute("value", fresh.getAttribute("value") ?? "");
  return isTyping;
}

/**
 * Writes the one field that changed. Submitting the whole form, as Foundry does, would also write back every other
 * value as it was last drawn. If nothing is written, the sheet goes back to showing what is stored.
 */
export async function saveControl(sheet: Sheet, control: Control): Promise<void> {
  const { path = "", kind } = control.dataset;
  const typed = control.type === "checkbox" ? Boolean(control.checked) !== (kind === "off") : control.value;
  if (isTextField(control)) control.defaultValue = control.value;
  const uuid = control.closest<HTMLElement>("[data-document]")?.dataset.document ?? sheet.document.uuid;
  const write = async (): Promise<unknown> => {
    // Looked up, since deleting a document closes its sheet.
    const document = (await fromUuid(uuid)) as Writable | null;
    const value = typeof typed === "string" ? read(typed, control, document) : typed;
    return document?.update(sheet.changesFor(path, value) as never);
  };
  const save = { passedOver: false };
  saving.set(control, save);
  const saved = await explainingRefusals(() => queueWrite(write)).finally(
    () => saving.get(control) === save && saving.delete(control),
  );
  if (!saved || save.passedOver) await sheet.render();
}

function read(typed: string, { dataset }: Control, document: Writable | null): string | number {
  const { path = "", label: field = "" } = dataset;
  switch (dataset.kind as Kind | undefined) {
    case "name":
      return typed.trim() || refuse("sheet.refusal.empty", { field });
    case "number":
      return wholeNumber(typed, field);
    case "optional":
      return isBlank(typed) ? 0 : wholeNumber(typed, field);
    case "amount":
      return (hasSign(typed) ? Number(foundry.utils.getProperty(document ?? {}, path)) : 0) + wholeNumber(typed, field);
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
