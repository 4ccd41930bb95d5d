import { type Data, deepClone } from "../../utils.ts";
import { h, withHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormOptions, RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

/** Foundry finds the focused control again only by its id, which it does not escape, or its name. */
function selectorFor(element: Element | null): string | undefined {
  if (element?.id) return `#${element.id}`;
  const name = element?.getAttribute("name");
  return name ? `${element?.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

function mix(Base: typeof ApplicationV2): unknown {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${id}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const holder = withHTML(h("div"), html);
        const element = part.root ? holder : holder.firstElementChild;
        if (!(element instanceof HTMLElement) || (!part.root && holder.childElementCount > 1)) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = prior.contains(document.activeElement) ? selectorFor(document.activeElement) : undefined;
      state.scrollPositions = [];
      for (const selector of this.#part(id).scrollable ?? []) {
        const [before, after] = [prior, fresh].map((part) => (selector ? part.querySelector(selector) : part));
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions ?? []) element.scrollTo(left, top);
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}

type Mixed<Base extends typeof ApplicationV2> = Omit<Base, "prototype"> & {
  PARTS: Record<string, Part>;
  new (options?: Data): InstanceType<Base> & PartContext;
};

interface PartContext {
  _preparePartContext(id: string, context: Data, options: RenderOptions): Promise<Data>;
}

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(Base: Base): Mixed<Base> {
  return mix(Base) as Mixed<Base>;
}
