import type { Phrase, Slot } from "./phrase.ts";

/** A language's strings, by their keys below `PKP`. */
export interface Language {
  has(key: string): boolean;
  template(key: string): string;
  format(key: string, words: Record<string, string>): string;
  list(entries: string[]): string;
}

/** These would turn round the text that follows a name. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/** The first of the key's forms that needs no secret slot: `…One` for a count of 1, the plain one, then `…Masked`. */
function sentenceOf({ key, slots = {} }: Phrase, language: Language): string | undefined {
  const words: Record<string, string> = {};
  const masked: string[] = [];
  for (const [name, slot] of Object.entries(slots)) {
    const wording = wordingOf(slot, language);
    if (wording === undefined) masked.push(`{${name}}`);
    else words[name] = wording;
  }
  const needsNoSecret = (form: string): boolean => !masked.some((slot) => language.template(form).includes(slot));
  const usual = slots.count === 1 && language.has(`${key}One`) ? `${key}One` : key;
  if (needsNoSecret(usual)) return language.format(usual, words);
  const other = `${key}Masked`;
  return language.has(other) && needsNoSecret(other) ? language.format(other, words) : undefined;
}

/** A slot as plain text. Undefined if it cannot be said without a secret; a list leaves out what cannot. */
export function wordingOf(slot: Slot, language: Language): string | undefined {
  if (typeof slot !== "object") return String(slot).replace(DIRECTION_CONTROLS, "");
  if (!Array.isArray(slot)) return "secret" in slot ? undefined : sentenceOf(slot, language);
  const entries = slot.flatMap((entry) => wordingOf(entry, language) ?? []);
  return entries.length || !slot.length ? language.list(entries) : undefined;
}
