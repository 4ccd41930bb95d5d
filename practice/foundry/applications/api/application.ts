import { Hooks } from "../../hooks.ts";
import { strict, ui } from "../../seat.ts";
import { type Data, Semaphore } from "../../utils.ts";
import { attempt, closest, h, place, translate } from "../dom.ts";
import { ContextMenu, type MenuEntry, menuEntry, type MenuOptions, showMenu } from "../ux/context-menu.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import type { FormOptions, HeaderControl, Options, Position, RenderOptions, TabsConfig } from "./options.ts";
import { mergeOptions } from "./options.ts";
import { buildWindow, type WindowParts } from "./window-frame.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The open applications, by id. */
export const instances = new Map<string, ApplicationV2>();

let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  declare ["constructor"]: typeof ApplicationV2;
  readonly options: Options;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #state = STATES.NONE;
  #element: HTMLElement | undefined;
  #window: WindowParts = {};
  #opener: Element | null = null;
  #queue = new Semaphore();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return translate(this.options.window.title);
  }

  /** As in Foundry, this is missing while the application is closed, whatever its type says. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get window(): WindowParts {
    return this.#window;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  _initializeApplicationOptions(options: Data): Options {
    const classes = [...this.constructor.inheritanceChain()].filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"));
    const layers = [...classes.reverse().map((type) => type.DEFAULT_OPTIONS), options, { uniqueId: String(++lastId) }];
    return layers.reduce(mergeOptions, {}) as Options;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() => this.#render(typeof options === "boolean" ? { ...more, force: options } : options));
  }

  async #render(requested: RenderOptions): Promise<this> {
    const options = { ...requested, isFirstRender: !this.#element };
    if (options.isFirstRender && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn(error instanceof Error ? error.message : String(error));
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
    return this;
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      const result = await this._renderHTML(context, options);
      if (options.isFirstRender) {
        this.#opener = document.activeElement;
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(result, this.#window.content ?? this.element, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.isFirstRender) this._insertElement(this.element);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force && this.hasFrame) this.bringToFront();
  }

  /** Tells listeners, and calls the hook of each class in the chain. */
  #announce(name: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(name));
    for (const type of this.constructor.inheritanceChain()) Hooks.callAll(name + type.name, this, ...args);
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      const hadFocus = this.element.contains(document.activeElement) || document.activeElement === document.body;
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus();
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  _tearDown(_options: Data): void {
    this.element.remove();
    this.#element = undefined;
    this.#window = {};
    instances.delete(this.id);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
    const { tab } = options;
    const [group = ""] = Object.keys(this.constructor.TABS);
    Object.assign(this.tabGroups, typeof tab === "string" ? { [group]: tab } : tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildWindow(this, frame);
    return frame;
  }

  _updateFrame(options: RenderOptions): void {
    const { title, controls } = this.#window;
    if (title && options.window?.title !== undefined) title.textContent = options.window.title;
    if (controls) controls.hidden = this.#headerMenu().length === 0;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  #headerMenu(): MenuEntry[] {
    return this._getHeaderControls()
      .filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible))
      .map(({ label, icon, action, onClick }) =>
        menuEntry(label, icon, (_target, event) =>
          onClick ? onClick(event) : this.#act(event, h("button", { "data-action": action })),
        ),
      );
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(this.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot be rendered, because it does not implement _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} cannot be rendered, because it does not implement _replaceHTML.`);
  }

  async _postRender(_context: Data, options: RenderOptions): Promise<void> {
    if (!options.isFirstRender || !this.hasFrame) return;
    (this.element.querySelector<HTMLElement>("[autofocus]") ?? this.element).focus();
  }

  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  setPosition(position: Position = {}): Position {
    const element = this.#element;
    if (!element || !this.options.window.positioned) return this.position;
    const { width, height, left, top } = Object.assign(this.position, position);
    element.style.width = typeof width === "number" ? `${width}px` : "";
    element.style.height = typeof height === "number" ? `${height}px` : "";
    const [x, y] = [(innerWidth - element.offsetWidth) / 2, (innerHeight - element.offsetHeight) / 2];
    return Object.assign(this.position, place(element, left ?? x, top ?? y));
  }

  bringToFront(): void {
    this.element.style.zIndex = String(++topLayer);
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    const inGroup = `[data-group="${group}"]`;
    if (!this.element.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
      throw new Error(`No element inside .tabs has the group "${group}" and the tab "${tab}".`);
    }
    for (const element of this.element.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _onClickTab(event: MouseEvent): void {
    const { tab, group } = closest(event, "[data-tab]")?.dataset ?? {};
    if (tab && group && event.button === 0) this.changeTab(tab, group);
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
    const { controls } = this.#window;
    controls?.addEventListener("click", () => showMenu(this.#headerMenu(), controls));
  }

  #act(event: MouseEvent, target: HTMLElement): unknown {
    const name = target.dataset.action ?? "";
    if (name === "close") return event.button === 0 && this.close();
    if (name === "tab") return this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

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

export function closeFrontWindow(): void {
  const layer = (app: ApplicationV2): number => Number(app.element.style.zIndex);
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  void windows.sort((a, b) => layer(b) - layer(a))[0]?.close({ closeKey: true });
}
