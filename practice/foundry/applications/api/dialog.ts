import type { Data } from "../../utils.ts";
import { cleanHTML, closest, h, icon, translate, withHTML } from "../dom.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import type { Options } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Config extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

type Shorthand = Config & Partial<Record<"ok" | "yes" | "no", Partial<Button>>>;

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  static wait({ rejectClose, render, close, ...config }: Config): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without an answer."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Shorthand = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Shorthand = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: Shorthand = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  declare readonly options: Options & { content: string; buttons: Button[] } & Pick<Config, "modal" | "submit">;

  override _initializeApplicationOptions({ content = "", ...config }: Config): Options {
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.hasAttributes())) {
      throw new Error("An element given as a dialog's content must be a <div> with no attributes.");
    }
    // An element is passed on as markup, so its listeners are lost.
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const options = super._initializeApplicationOptions({ ...config, content: html });
    const { buttons } = options as Config;
    if (!buttons?.length) throw new Error("A dialog needs at least one button.");
    for (const { action } of buttons) options.actions[action] = (event, target) => this._onSubmit(target, event);
    return options;
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content, buttons } = this.options;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) => {
      const { action, type = "submit", disabled } = button;
      const attributes = { type, disabled, class: button.class, autofocus: button === preferred };
      const label = h("span", {}, translate(button.label));
      return h("button", { ...attributes, "data-action": action }, button.icon && icon(button.icon), label);
    });
    const onkeydown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !closest(event, "input")) return;
      event.preventDefault();
      controls.find((control) => control.autofocus)?.click();
    };
    const onsubmit = (event: SubmitEvent): unknown => event.submitter && this._onSubmit(event.submitter, event);
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit, onkeydown },
      withHTML(h("div", { class: "dialog-content standard-form" }), content),
      h("footer", { class: "form-footer" }, ...controls),
    );
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
  }

  /** The browser's own validation never runs, so `min`, `max` and `required` stop nothing. */
  async _onSubmit(target: HTMLElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target as HTMLButtonElement, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
