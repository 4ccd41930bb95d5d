import { Hooks } from "../../hooks.ts";
import { strict } from "../../strict.ts";
import type { Data } from "../../utils.ts";
import { attempt, closest } from "../dom.ts";
import { ContextMenu, type MenuEntry, type MenuOptions } from "../ux/context-menu.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { Lifecycle } from "./lifecycle.ts";
import type { FormOptions, RenderOptions } from "./options.ts";

const FORM_MEMBERS = ["style", "id", "dataset", "classList", "elements", "remove"];

interface TabsConfiguration {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Adds to the lifecycle what answers a person: actions, tabs, menus and forms. */
export class ApplicationV2 extends Lifecycle {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static TABS: Record<string, TabsConfiguration> = {};

  tabGroups: Record<string, string | null> = {};

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  get form(): HTMLFormElement | null {
    return [this.element, this.window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this.constructor.TABS[group] ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(prepared);
  }

  /** Moves the class `active`, and nothing else. */
  changeTab(tab: string, group: string, _options: Data = {}): void {
    const inGroup = `[data-group="${group}"]`;
    if (!this.element.querySelector(`.tabs > ${inGroup}[data-tab="${tab}"]`)) {
      throw new Error(`No tab "${tab}" was found in the group "${group}".`);
    }
    for (const element of this.element.querySelectorAll<HTMLElement>(`.tabs > ${inGroup}, .tab${inGroup}`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _onClickTab(event: MouseEvent): void {
    const { tab, group } = closest(event, "[data-tab]")?.dataset ?? {};
    if (tab && group && tab !== this.tabGroups[group]) this.changeTab(tab, group, { event });
  }

  override async _postRender(context: Data, options: RenderOptions): Promise<void> {
    await super._postRender(context, options);
    const hidden = FORM_MEMBERS.find((name) => this.form?.querySelector(`[name="${name}"]`));
    if (hidden) throw new Error(`A control named "${hidden}" hides the form's own ${hidden}, which Foundry needs.`);
  }

  _attachFrameListeners(): void {
    const onClick = (event: MouseEvent): void => {
      const target = closest(event, "[data-action]");
      if (target) this.#act(event, target);
    };
    this.element.addEventListener("click", onClick);
    this.element.addEventListener("auxclick", onClick);
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #act(event: MouseEvent, target: HTMLElement): unknown {
    const name = target.dataset.action ?? "";
    if (name === "close") return event.button === 0 && this.close();
    if (name === "tab") return event.button === 0 && this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _createContextMenu(
    getEntries: () => MenuEntry[],
    selector: string,
    {
      container = this.element,
      hookName,
      ...options
    }: MenuOptions & { container?: HTMLElement; hookName?: string } = {},
  ): ContextMenu | null {
    const entries = getEntries.call(this);
    if (hookName) Hooks.callAll(hookName, this, entries);
    return entries.length > 0 ? new ContextMenu(container, selector, entries, { jQuery: false, ...options }) : null;
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const saved = await attempt(() => handler?.call(this, event, form, new FormDataExtended(form)));
    if (saved && closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options?: Data): Promise<void> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form to submit.`);
    await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}

strict(ApplicationV2.prototype, "ApplicationV2");
