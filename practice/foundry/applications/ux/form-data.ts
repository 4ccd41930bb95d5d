import type { Data } from "../../utils.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field: Field): unknown {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined);
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(option.value, type));
  }
  if (!(field instanceof HTMLInputElement) || field.type !== "checkbox") return cast(field.value, type);
  if (!field.hasAttribute("value") || type === "Boolean") return field.checked;
  return field.checked ? cast(field.value, type) : null;
}

function valueOfGroup(fields: Field[]): unknown {
  if (fields.every((field) => field.type === "radio")) {
    const chosen = fields.find((field) => field.matches(":checked"));
    return chosen ? valueOf(chosen) : null;
  }
  return fields.length > 1 ? fields.map(valueOf) : fields.map(valueOf)[0];
}

export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    // Core looks each control up on `form.elements`, and finds the collection's own member instead (its issue 13158).
    const clash = [...form.querySelectorAll("[name]")].find(
      (control) => (control.getAttribute("name") ?? "") in HTMLFormControlsCollection.prototype,
    );
    if (clash) throw new TypeError(`Foundry cannot read a form with a control named "${clash.getAttribute("name")}".`);
    const fields = [...form.querySelectorAll<Field>(":is(input, select, textarea, prose-mirror)[name]")].filter(
      (field) => (disabled || !field.matches(":disabled")) && (readonly || !field.hasAttribute("readonly")),
    );
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) this.object[name] = valueOfGroup(group);
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] ??= image.getAttribute("src");
    }
    for (const [name, value] of Object.entries(this.object)) this.set(name, String(value));
  }
}
