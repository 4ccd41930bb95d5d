import type { Combat } from "../../documents/index.ts";
import { type Data, deepClone, isPlainObject } from "../../utils.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    resizable: boolean;
    contentTag: keyof HTMLElementTagNameMap;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions {
  renderContext?: string;
  renderData?: unknown;
  combat?: Combat | null;
  pageId?: string;
  anchor?: string;
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

/** Arrays are joined, objects merged, and anything else replaced. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const before = target[key];
    if (Array.isArray(before) && Array.isArray(value)) before.push(...deepClone(value));
    else if (isPlainObject(before) && isPlainObject(value)) mergeOptions(before, value);
    else target[key] = deepClone(value);
  }
  return target;
}
