import { cleanHTML, h, iconButton, withHTML } from "../dom.ts";

/** A plain editor with the form behaviour of Foundry's: `value` is the raw HTML, and the children its enriched view. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #saved = "";
  #enriched: string | undefined;
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** While the editor is open, this is what has been typed so far. */
  get value(): string {
    return this.#editor ? cleanHTML(this.#editor.innerHTML) : this.#saved;
  }

  get open(): boolean {
    return this.#editor !== undefined;
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  connectedCallback(): void {
    if (this.#enriched !== undefined) return;
    this.#enriched = this.innerHTML;
    this.#saved = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#draw(!this.hasAttribute("toggled"));
  }

  formDisabledCallback(): void {
    if (this.#enriched !== undefined) this.#draw(this.open);
  }

  isDirty(): boolean {
    return this.#editor !== undefined && this.#editor.innerHTML !== this.#saved;
  }

  save(): void {
    const changed = this.isDirty();
    if (changed) this.#saved = this.value;
    if (this.hasAttribute("toggled")) this.#toggle(false);
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #toggle(open: boolean): void {
    this.#draw(open);
    (this.#editor ?? this.querySelector<HTMLElement>(".toggle"))?.focus();
  }

  #draw(open: boolean): void {
    const editing = open && !this.disabled;
    const content = h("div", { class: "editor-content" });
    withHTML(content, editing ? cleanHTML(this.value) : this.#enriched || cleanHTML(this.#saved));
    this.#editor = editing ? content : undefined;
    if (editing)
      Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: "Text", ariaMultiLine: "true" });
    const button = editing
      ? iconButton("floppy-disk", "Save text", { class: "icon-button save", onclick: () => this.save() })
      : iconButton("pen-to-square", "Edit text", { class: "icon-button toggle", onclick: () => this.#toggle(true) });
    button.hidden = this.disabled;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.replaceChildren(content, button);
  }
}
