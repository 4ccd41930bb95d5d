import type { Range } from "../../rules/character.ts";

/** A number drawn as pips, which in edit mode are radio buttons. */
interface Pips {
  /** Unique within the sheet. */
  key: string;
  label: string;
  /** The field that a click writes. */
  path: string;
  value: number;
  pips: { value: number; on: boolean; checked: boolean; disabled: boolean }[];
}

export function pips(field: Omit<Pips, "pips">, [min, max]: Range, cap = max): Pips {
  const first = Math.min(min, 1);
  const values = Array.from({ length: max - first + 1 }, (_, index) => first + index);
  return {
    ...field,
    pips: values.map((value) => ({
      value,
      on: value > 0 && value <= field.value,
      checked: value === field.value,
      disabled: value < min || value > cap,
    })),
  };
}
