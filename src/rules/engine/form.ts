import { LIMITS } from "../limits.ts";
import type { FieldName, Key } from "../text/keys.ts";
import { say, who, type Phrase, type Slot } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import { isBlank, plainCharacters, readWholeNumber } from "../text/whole-number.ts";
import type { Visibility } from "./visibility.ts";

export type Answer = string | number | boolean | null | readonly string[];
/** Answers as our own code writes them, where a misspelt name does not compile. */
export type Answers = { readonly [Name in FieldName]?: Answer | undefined };
/** Answers as they come from a dialog, a macro or the socket. */
export type Input = Readonly<Record<string, Answer | undefined>>;

/** A usual value of a number, offered beside its field. */
export interface Mark {
  value: number;
  label: Phrase;
}

export type Field = { name: FieldName; label: Phrase; value: Answer; folded?: boolean } & (
  | { kind: "several"; most: number; options: { value: string; label: Slot }[] }
  | { kind: "choice"; options: { value: string; label: Slot }[] }
  | { kind: "number"; min: number; max: number; marks: readonly Mark[] }
  | { kind: "text"; max: number }
  | { kind: "flag" }
);

/** What a dialog learns by asking a move its questions. */
export interface Draft {
  fields: Field[];
  /** Typed answers that would be refused, by field. */
  problems: Record<string, Phrase>;
  /** Fields whose answer is only a guess, so the person must see the dialog. */
  guessed: string[];
}

type Option = string | { id: string; name?: string };
export interface Named {
  id: string;
  name: string;
}
interface Bounds {
  min: number;
  max: number;
  marks?: readonly Mark[];
}

/** These are labelled `field.<name>` in every game; any other is `<game>.field.<name>`. */
const SHARED_FIELDS = new Set([
  "target",
  "targets",
  "modifier",
  "targetNumber",
  "weapon",
  "skill",
  "item",
  "anyDistance",
  "column",
  "row",
]);
/** A dialog may drop an answer that another has made impossible, but never whom or what a move is made with. */
const NEVER_REPLACED = new Set(["target", "targets", "weapon", "item"]);
const NONE = "";
const MODIFIER: Bounds = { min: -LIMITS.modifier, max: LIMITS.modifier };

const idOf = (option: Option): string => (typeof option === "string" ? option : option.id);
/** Text as it is compared: without regard to case or spaces. */
export const fold = (text: string): string => plainCharacters(text).replace(/\s+/g, "").toLowerCase();

/** The options that an answer names, by id or by name. */
function matchesOf<T extends Option>(given: Answer | undefined, options: readonly T[]): T[] {
  const exact = options.find((option) => idOf(option) === given);
  if (exact) return [exact];
  const typed = fold(String(given));
  const named = (option: Option): boolean => typeof option !== "string" && fold(option.name ?? "") === typed;
  return options.filter((option) => fold(idOf(option)) === typed || named(option));
}

export function fieldLabel(scope: string, name: string): Phrase {
  return say(SHARED_FIELDS.has(name) ? `field.${name}` : `${scope}.field.${name}`);
}

/**
 * A move asks its questions of a form, and gets typed answers back. Given a `draft`, the form records the questions
 * for a dialog and forgives bad answers; without one, it refuses them. So each question is written once.
 */
export class Form {
  readonly visibility: Visibility;
  /** How many of the input's entries have been asked for. */
  used = 0;
  readonly #scope: string;
  readonly #input: Input;
  readonly #draft: Draft | undefined;

  constructor(scope: string, input: Input, visibility: Visibility, draft?: Draft) {
    this.#scope = scope;
    this.#input = input;
    this.visibility = visibility;
    this.#draft = draft;
  }

  /** Whether to ask the questions that only a GM may answer. */
  get gm(): boolean {
    return this.visibility.viewer.gm;
  }

  /** Whether a dialog is listening. If not, a long list of options need only be made when an answer is not an id. */
  get drafting(): boolean {
    return this.#draft !== undefined;
  }

  /** An answer as it was given, without asking for it. */
  peek(name: FieldName): Answer | undefined {
    return this.#input[name];
  }

  /** An answer as it was given. No field is drawn for it. */
  take(name: FieldName): Answer | undefined {
    const given = this.#input[name];
    if (given !== undefined) this.used++;
    return given;
  }

  /** Says that a default is only a guess: a dialog shows it, and a command must give the answer itself. */
  guess(name: FieldName, reason: Phrase): void {
    if (!this.#draft) throw new Refusal(reason);
    this.#draft.guessed.push(name);
  }

  /** Whether the input holds this answer, for a question worth asking only then. */
  has(name: FieldName): boolean {
    const given = this.#input[name];
    return Array.isArray(given) ? given.length > 0 : !isBlank(given);
  }

  /** One of `options`, by id or name; unanswered, `initial` or the first. */
  pick<T extends Option>(name: FieldName, options: readonly T[], label: (option: T) => Slot, initial?: T): T {
    const fallback = initial ?? options[0];
    if (fallback === undefined) throw new Refusal(say("refusal.noOptions", { field: this.#label(name) }));
    const given = this.#takeOrDefault(name);
    const chosen = isBlank(given) ? fallback : (this.#match(name, given, options, label) ?? fallback);
    this.#recordChoice(name, options, label, chosen);
    return chosen;
  }

  /** One of `options`, with no default. Unanswered, it is refused with `reason`. */
  require<T extends Option>(name: FieldName, options: readonly T[], label: (option: T) => Slot, reason: Phrase): T {
    if (this.has(name)) return this.pick(name, options, label);
    this.take(name);
    return this.#demand(name, options, label, reason);
  }

  /** One of `options`, or none: a blank answer is none, and no answer is `initial`. */
  pickOrNone<T extends Option>(
    name: FieldName,
    options: readonly T[],
    label: (option: T) => Slot,
    initial?: T,
  ): T | undefined {
    const given = this.take(name);
    let chosen = given === undefined ? initial : undefined;
    if (!isBlank(given)) chosen = this.#match(name, given, options, label);
    if (options.length) this.#recordChoice(name, options, label, chosen, say("field.none"));
    return chosen;
  }

  /** One of the `others` whom the sender can see, or none. */
  targetOrNone<T extends Named>(others: readonly T[], initial?: T): T | undefined {
    const known = others.filter(({ id }) => this.visibility.sees(id));
    return this.pickOrNone("target", known, who, initial && known.includes(initial) ? initial : undefined);
  }

  /** From one to `most` of `options`, each by id or name. Unanswered, it is the `target`, or else `initial`. */
  several<T extends Option>(
    name: FieldName,
    options: readonly T[],
    label: (option: T) => Slot,
    most: number,
    initial: readonly T[],
  ): T[] {
    const lists = [this.list(name, LIMITS.combatants, false), this.list("target", 1, false)];
    // In a dialog, an empty list is a person who has unticked everyone.
    const given =
      lists.find(({ length }) => length) ?? (this.#draft && Array.isArray(this.peek(name)) ? [] : undefined);
    const found = given?.map((entry) => matchesOf(entry, options));
    const chosen = [...new Set(found?.flatMap((matches) => (matches.length === 1 ? matches : [])) ?? initial)];
    this.#draft?.fields.push({
      kind: "several",
      name,
      label: this.#label(name),
      most,
      value: chosen.map(idOf),
      options: this.#listed(options, label),
    });
    const wrong = found?.findIndex((matches) => matches.length !== 1) ?? -1;
    if (wrong >= 0) this.#refuse(name, this.#mismatch(name, given?.[wrong], found?.[wrong]?.length ?? 0));
    if (!chosen.length) this.#refuse(name, say("refusal.chooseTarget"));
    if (chosen.length > most) this.#refuse(name, say("refusal.tooManyTargets", { count: most }));
    return chosen;
  }

  /** A list. Text is ids with commas or spaces between them, or if it may be a name, one entry. No field is drawn. */
  list(name: FieldName, most: number, idsOnly = true): string[] {
    const given = this.take(name);
    const text = String(given ?? "");
    const entries = Array.isArray(given) ? given : idsOnly ? text.split(/[\s,]+/) : [text];
    if (entries.length > most) throw new Refusal(say("refusal.tooManyTargets", { count: most }));
    return entries.filter((entry) => !isBlank(entry));
  }

  /** A small whole number, drawn as a row of buttons. */
  count(name: FieldName, min: number, max: number, initial: number): number {
    if (!this.#draft) return this.number(name, { min, max }, initial);
    const counts = Array.from({ length: max - min + 1 }, (_, step) => String(min + step));
    return Number(this.pick(name, counts, String, String(initial)));
  }

  /** A typed whole number; blank, it is `initial`. */
  number<T extends number | undefined>(name: FieldName, { min, max, marks = [] }: Bounds, initial: T): number | T {
    // With no default, null is what a preview gives for the answer, and means none.
    const given = initial === undefined ? this.take(name) : this.#takeOrDefault(name);
    let value: number | T = initial;
    if (!isBlank(given)) {
      const typed = readWholeNumber(given);
      if (typed !== undefined && typed >= min && typed <= max) value = typed;
      else this.#reject(name, typed === undefined ? "refusal.notWhole" : "refusal.outOfRange", given, { min, max });
    }
    this.#draft?.fields.push({ kind: "number", name, label: this.#label(name), value: value ?? null, min, max, marks });
    return value;
  }

  /** The situational modifier that every roll takes, added to its total. */
  modifier(): number {
    return this.number("modifier", MODIFIER, 0);
  }

  text(name: FieldName, max: number, initial = ""): string {
    const given = this.take(name);
    const value = given === undefined ? initial : String(given ?? "").trim();
    if (value.length > max) this.#reject(name, "refusal.tooLong", "", { max, length: value.length });
    this.#draft?.fields.push({ kind: "text", name, label: this.#label(name), value, max });
    return value;
  }

  flag(name: FieldName, initial = false): boolean {
    const given = this.#takeOrDefault(name);
    if (!isBlank(given) && typeof given !== "boolean") this.#reject(name, "refusal.notFlag", given, {});
    const value = typeof given === "boolean" ? given : initial;
    this.#draft?.fields.push({ kind: "flag", name, label: this.#label(name), value });
    return value;
  }

  /** An answer that has a default. In a command, null is more likely a failed look-up than a wish for that default. */
  #takeOrDefault(name: FieldName): Answer | undefined {
    const given = this.take(name);
    if (given === null && !this.#draft) this.#reject(name, "refusal.isNull", given, {});
    return given;
  }

  #label(name: FieldName): Phrase {
    return fieldLabel(this.#scope, name);
  }

  #match<T extends Option>(
    name: FieldName,
    given: Answer | undefined,
    options: readonly T[],
    label: (option: T) => Slot,
  ): T | undefined {
    for (const option of options) if (idOf(option) === given) return option;
    const matches = matchesOf(given, options);
    if (matches.length === 1) return matches[0];
    const reason = this.#mismatch(name, given, matches.length);
    if (NEVER_REPLACED.has(name)) this.#demand(name, options, label, reason);
    this.guess(name, reason);
    return undefined;
  }

  #mismatch(name: FieldName, given: Answer | undefined, matches: number): Phrase {
    const slots = { field: this.#label(name), given: String(given).slice(0, LIMITS.name) };
    if (matches) return say("refusal.ambiguous", slots);
    return name === "target" || name === "targets" ? say("refusal.badTarget") : say("refusal.notAnOption", slots);
  }

  /** Shows a choice with nothing chosen, and asks no further until something is. */
  #demand<T extends Option>(name: FieldName, options: readonly T[], label: (option: T) => Slot, reason: Phrase): never {
    this.#recordChoice(name, options, label, undefined, say("field.choose"));
    return this.#refuse(name, reason);
  }

  #refuse(name: FieldName, reason: Phrase): never {
    this.guess(name, reason);
    throw new Refusal(reason);
  }

  #listed<T extends Option>(options: readonly T[], label: (option: T) => Slot): { value: string; label: Slot }[] {
    return options.map((option) => ({ value: idOf(option), label: this.visibility.revealSlot(label(option)) }));
  }

  /** `blank` labels a first option that stands for none of them. */
  #recordChoice<T extends Option>(
    name: FieldName,
    options: readonly T[],
    label: (option: T) => Slot,
    chosen: T | undefined,
    blank?: Phrase,
  ): void {
    if (!this.#draft) return;
    const listed = this.#listed(options, label);
    if (blank) listed.unshift({ value: NONE, label: blank });
    const value = chosen === undefined ? NONE : idOf(chosen);
    this.#draft.fields.push({ kind: "choice", name, label: this.#label(name), value, options: listed });
  }

  #reject(name: FieldName, key: Key, given: Answer | undefined, slots: Record<string, Slot>): void {
    const reason = say(key, { field: this.#label(name), given: String(given).slice(0, LIMITS.name), ...slots });
    if (!this.#draft) throw new Refusal(reason);
    this.#draft.problems[name] = reason;
  }
}
