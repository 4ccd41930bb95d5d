import { LIMITS } from "../limits.ts";
import { say, who, type Phrase, type Slot } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import { isBlank, readWholeNumber } from "../text/whole-number.ts";
import type { Visibility } from "./visibility.ts";

export type Answer = string | number | boolean | null;
export type Input = Readonly<Record<string, Answer | undefined>>;

/** A usual value of a number, offered beside its field. */
export interface Mark {
  value: number;
  label: Phrase;
}

export type Field = { name: string; label: Phrase; value: Answer } & (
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
const SHARED_FIELDS = new Set(["target", "modifier", "targetNumber", "weapon", "skill"]);
const NONE = "";
const MODIFIER: Bounds = { min: -LIMITS.modifier, max: LIMITS.modifier };

const idOf = (option: Option): string => (typeof option === "string" ? option : option.id);
/** Text as it is compared: without regard to case or spaces. */
export const fold = (text: string): string => text.normalize("NFKC").replace(/\s+/g, "").toLowerCase();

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

  /** Whether the input holds this answer, for a question worth asking only then. */
  has(name: string): boolean {
    return !isBlank(this.#input[name]);
  }

  /** One of `options`, by id or name; unanswered, `initial` or the first. */
  pick<T extends Option>(name: string, options: readonly T[], label: (option: T) => Slot, initial?: T): T {
    const fallback = initial ?? options[0];
    if (fallback === undefined) throw new Refusal(say("refusal.noOptions", { field: this.#label(name) }));
    const given = this.#take(name);
    const chosen = (isBlank(given) ? undefined : this.#match(name, given, options)) ?? fallback;
    this.#recordChoice(name, options, label, chosen, false);
    return chosen;
  }

  /** One of `options`, or none: a blank answer is none, and no answer is `initial`. */
  pickOrNone<T extends Option>(
    name: string,
    options: readonly T[],
    label: (option: T) => Slot,
    initial?: T,
  ): T | undefined {
    const given = this.#take(name);
    let chosen = given === undefined ? initial : undefined;
    if (!isBlank(given)) chosen = this.#match(name, given, options);
    if (options.length) this.#recordChoice(name, options, label, chosen, true);
    return chosen;
  }

  /** One of the `people` whom the sender can see, or whom `sensed` says they are in touch with though hidden. */
  target<T extends Named>(people: readonly T[], initial?: T, sensed?: (person: T) => boolean): T {
    const known = this.#known(people, sensed);
    if (!known.length) throw new Refusal(say("refusal.noTarget"));
    const usual = initial && known.includes(initial) ? initial : undefined;
    if (!usual && known.length > 1 && isBlank(this.#input.target)) this.#guess("target", say("refusal.chooseTarget"));
    return this.pick("target", known, who, usual);
  }

  targetOrNone<T extends Named>(people: readonly T[], initial?: T): T | undefined {
    const known = this.#known(people);
    return this.pickOrNone("target", known, who, initial && known.includes(initial) ? initial : undefined);
  }

  /** A small whole number, drawn as a row of buttons. */
  count(name: string, min: number, max: number, initial: number): number {
    if (!this.#draft) return this.number(name, { min, max }, initial);
    const counts = Array.from({ length: max - min + 1 }, (_, step) => String(min + step));
    return Number(this.pick(name, counts, String, String(initial)));
  }

  /** A typed whole number; blank, it is `initial`. */
  number<T extends number | undefined>(name: string, { min, max, marks = [] }: Bounds, initial: T): number | T {
    const given = this.#take(name);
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

  text(name: string, max: number, initial = ""): string {
    const given = this.#take(name);
    const value = given === undefined ? initial : String(given ?? "").trim();
    if (value.length > max) this.#reject(name, "refusal.tooLong", "", { max, length: value.length });
    this.#draft?.fields.push({ kind: "text", name, label: this.#label(name), value, max });
    return value;
  }

  flag(name: string, initial = false): boolean {
    const given = this.#take(name);
    if (!isBlank(given) && typeof given !== "boolean") this.#reject(name, "refusal.notFlag", given, {});
    const value = typeof given === "boolean" ? given : initial;
    this.#draft?.fields.push({ kind: "flag", name, label: this.#label(name), value });
    return value;
  }

  #take(name: string): Answer | undefined {
    const given = this.#input[name];
    if (given !== undefined) this.used++;
    return given;
  }

  #label(name: string): Phrase {
    return say(SHARED_FIELDS.has(name) ? `field.${name}` : `${this.#scope}.field.${name}`);
  }

  #known<T extends Named>(people: readonly T[], sensed?: (person: T) => boolean): readonly T[] {
    return this.gm ? people : people.filter((person) => this.visibility.sees(person.id) || sensed?.(person));
  }

  #match<T extends Option>(name: string, given: Answer | undefined, options: readonly T[]): T | undefined {
    for (const option of options) if (idOf(option) === given) return option;
    const typed = fold(String(given));
    const named = (option: Option): boolean => typeof option !== "string" && fold(option.name ?? "") === typed;
    const matches = options.filter((option) => fold(idOf(option)) === typed || named(option));
    if (matches.length === 1) return matches[0];
    const key = matches.length ? "refusal.ambiguous" : name === "target" ? "refusal.badTarget" : "refusal.notAnOption";
    this.#guess(name, say(key, { field: this.#label(name), given: String(given).slice(0, LIMITS.name) }));
    return undefined;
  }

  #recordChoice<T extends Option>(
    name: string,
    options: readonly T[],
    label: (option: T) => Slot,
    chosen: T | undefined,
    optional: boolean,
  ): void {
    if (!this.#draft) return;
    const listed = options.map((option) => ({ value: idOf(option), label: this.visibility.revealSlot(label(option)) }));
    if (optional) listed.unshift({ value: NONE, label: say("field.none") });
    const value = chosen === undefined ? NONE : idOf(chosen);
    this.#draft.fields.push({ kind: "choice", name, label: this.#label(name), value, options: listed });
  }

  #guess(name: string, reason: Phrase): void {
    if (!this.#draft) throw new Refusal(reason);
    this.#draft.guessed.push(name);
  }

  #reject(name: string, key: string, given: Answer | undefined, slots: Record<string, Slot>): void {
    const reason = say(key, { field: this.#label(name), given: String(given).slice(0, LIMITS.name), ...slots });
    if (!this.#draft) throw new Refusal(reason);
    this.#draft.problems[name] = reason;
  }
}
