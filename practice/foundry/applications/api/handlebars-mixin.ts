import { missing } from "../../strict.ts";
import { type Data, deepClone } from "../../utils.ts";
import { h, withHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
}

const PART_OPTIONS = ["template", "templates", "scrollable"];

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
      for (const key of Object.keys(part)) if (!PART_OPTIONS.includes(key)) missing(`PARTS.${id}`, key);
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
        const element = holder.firstElementChild;
        if (!(element instanceof HTMLElement) || holder.childElementCount > 1) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        element.dataset.applicationPart = id;
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, fresh, prior, state);
          prior.replaceWith(fresh);
          this._syncPartState(id, fresh, prior, state);
        } else content.append(fresh);
        this._attachPartListeners(id, fresh, options);
        this.#parts[id] = fresh;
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

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}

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
