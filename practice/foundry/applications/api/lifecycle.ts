import { Hooks } from "../../hooks.ts";
import { ui } from "../../seat.ts";
import { type Data, Semaphore } from "../../utils.ts";
import { h, place, translate } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import { mergeOptions, type Options, type Position, type RenderOptions } from "./options.ts";
import { buildWindow, type WindowParts } from "./window-frame.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The open applications, by id. */
export const instances = new Map<string, Lifecycle>();

let lastId = 0;
let topLayer = 100;

/** The half of ApplicationV2 that renders, places and closes. */
export abstract class Lifecycle extends EventTarget {
  declare ["constructor"]: typeof ApplicationV2;
  readonly options: Options;
  position: Position;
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
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildWindow(this, frame);
    return frame;
  }

  _updateFrame(options: RenderOptions): void {
    const { title } = this.#window;
    if (title && options.window?.title !== undefined) title.textContent = options.window.title;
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

  abstract _prepareContext(options: RenderOptions): Promise<Data>;
  abstract _attachFrameListeners(): void;

  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}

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
}

export function closeFrontWindow(): void {
  const layer = (app: Lifecycle): number => Number(app.element.style.zIndex);
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  void windows.sort((a, b) => layer(b) - layer(a))[0]?.close({ closeKey: true });
}
