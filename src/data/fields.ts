import type { Range } from "../rules/character.ts";
import type { Slot } from "../rules/text/phrase.ts";
import { refuse } from "../rules/text/refusal.ts";
import { isBlank, readWholeNumber } from "../rules/text/whole-number.ts";

type WholeOptions = { required: true; nullable: false; integer: true; initial: number; min: number; max: number };
export type WholeField = foundry.data.fields.NumberField<WholeOptions>;
type WordField = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;

export function wholeField(initial: number, [min, max]: Range): WholeField {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

/** Has no bounds, because v14 would clamp to them in silence before our model could refuse. */
export function numberField(initial: number | null): foundry.data.fields.DataField.Any {
  return new foundry.data.fields.NumberField({ required: true, nullable: initial === null, integer: true, initial });
}

/** Has no `choices`, so that a value from a newer version still loads. */
export function wordField(initial = ""): WordField {
  return new foundry.data.fields.StringField({ required: true, blank: true, initial });
}

export function byId<Id extends string, T>(ids: readonly Id[], valueFor: (id: Id) => T): Record<string, T> {
  return Object.fromEntries(ids.map((id) => [id, valueFor(id)]));
}

/** Foundry would round a fraction and reset an empty field, so we read what was typed before it does. */
export function wholeNumber(typed: unknown, field: Slot): number {
  if (isBlank(typed)) refuse("sheet.refusal.empty", { field });
  return readWholeNumber(typed) ?? refuse("refusal.notWhole", { field, given: String(typed) });
}

export function numberWithin(typed: unknown, field: Slot, [min, max]: Range): number {
  const given = wholeNumber(typed, field);
  return given >= min && given <= max ? given : refuse("refusal.outOfRange", { field, given, min, max });
}

export function plainWord(word: string): string {
  return word.trim().toLowerCase();
}

/** The option that was meant, or "" if none was given. */
export function oneOf<Option extends string>(given: string, options: readonly Option[], field: Slot): Option | "" {
  if (!plainWord(given)) return "";
  const meant = options.find((option) => plainWord(option) === plainWord(given));
  return meant ?? refuse("refusal.notAnOption", { field, given });
}

/** Counts that only have to stay sane: quantities, money, prices and experience. */
export const COUNT_RANGE: Range = [0, 1_000_000_000];
