import type { Range } from "../../rules/character.ts";
import type { Kind } from "./controls.ts";

/** One labelled control, as `field.hbs` draws it. It has one of the last four properties. */
export interface Field extends Labelled {
  kind?: Kind;
  text?: { value: string | number; placeholder: string };
  options?: Option[];
  toggle?: { on: boolean };
  pips?: Pip[];
}

export interface Labelled {
  /** Unique within the sheet. */
  key: string;
  label: string;
  /** The field that it writes. */
  path: string;
  hint?: string | undefined;
}

export interface Option {
  value: string | number;
  label: string;
  selected?: boolean;
}

interface Pip {
  value: number;
  on: boolean;
  checked: boolean;
  disabled: boolean;
}

/** A number drawn as pips, which in edit mode are radio buttons. */
export interface PipsField extends Field {
  value: number;
  /** It can also be typed, to pass the last pip. */
  typed: boolean;
}

export function textField(field: Labelled, kind: Kind, value: string | number, placeholder = ""): Field {
  return { ...field, kind, text: { value, placeholder } };
}

export function selecting(options: readonly Option[], chosen: string | number): Option[] {
  return options.map((option) => ({ ...option, selected: option.value === chosen }));
}

export function selectField(field: Labelled, chosen: string, options: readonly Option[]): Field {
  return { ...field, options: selecting(options, chosen) };
}

export function switchField(field: Labelled, on: boolean): Field {
  return { ...field, toggle: { on } };
}

export function pipsField(field: Labelled, value: number, [min, max]: Range, typed: boolean, cap = max): PipsField {
  const first = Math.min(min, 1);
  const pips = Array.from({ length: max - first + 1 }, (_, index) => first + index).map((pip) => ({
    value: pip,
    on: pip > 0 && pip <= value,
    checked: pip === value,
    disabled: pip < min || pip > cap,
  }));
  return { ...field, value, typed, pips };
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number);
}
