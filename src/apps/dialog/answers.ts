import { fullPreview, isGiven, type FullPreview, type Question } from "../../actions/question.ts";
import type { Answer, Field, Input } from "../../rules/engine/form.ts";
import type { Cell } from "../../rules/map/data.ts";
import type { Phrase } from "../../rules/text/phrase.ts";
import { attempt, Refusal } from "../../rules/text/refusal.ts";

/** Whom and what a move is made with. Once one is on show, only the person may change it. */
const AIM = ["target", "targets", "weapon", "item"];

/** The answers in an open dialog, and what they come to. */
export class Answers {
  /** Only what was given or touched, so that the other answers follow their defaults. */
  readonly input: Record<string, Answer | undefined>;
  /** The last one that could be made. */
  preview: FullPreview;
  /** Why the question makes no sense now. An undo may bring it back. */
  lapsed: Phrase | undefined;
  readonly #question: Question<unknown>;
  readonly #wordFields = new Set<string>();

  /** @throws Refusal if the question cannot be asked. */
  constructor(question: Question<unknown>, input: Input) {
    this.#question = question;
    this.input = { ...input };
    this.preview = fullPreview(question, input);
  }

  /** What the person has typed in their own words. */
  get words(): Input {
    return Object.fromEntries(
      Object.entries(this.input).filter(([name, words]) => this.#wordFields.has(name) && isGiven(words)),
    );
  }

  /** The list of ticks that still shows some of those chosen, but has lost others, who cannot be unticked. */
  get shortenedList(): Field | undefined {
    const { fields, refusal } = this.preview;
    const list = fields.find(({ kind, value }) => kind === "several" && isGiven(value));
    return !this.lapsed && refusal?.key === "refusal.badTarget" ? list : undefined;
  }

  /** Takes the person's own change. Other answers that it has made impossible go back to their defaults. */
  set(name: string, answer: Answer): void {
    const { fields, unmatched: before } = this.preview;
    if (fields.some((field) => field.name === name && field.kind === "text")) this.#wordFields.add(name);
    if (name === "target" && isGiven(answer)) Object.assign(this.input, { column: undefined, row: undefined });
    this.input[name] = answer;
    this.#read();
    const outdated = this.preview.unmatched.filter((other) => !before.includes(other) && !AIM.includes(other));
    for (const other of outdated) delete this.input[other];
    if (outdated.length) this.#read();
  }

  /** Aims a burst at a cell, and so at no token. */
  aimAt({ column, row }: Cell): void {
    Object.assign(this.input, { column, row, target: "", targets: undefined });
    this.#read();
  }

  /** Follows a change that someone else has made. */
  refresh(): void {
    const shown = this.preview.input;
    this.#read();
    const differs = (name: string): boolean => String(shown[name]) !== String(this.preview.input[name]);
    const moved = AIM.filter((name) => name in shown && !isGiven(this.input[name]) && differs(name));
    for (const name of moved) this.input[name] = shown[name];
    if (moved.length) this.#read();
  }

  #read(): void {
    const preview = attempt(() => fullPreview(this.#question, this.input));
    this.lapsed = preview instanceof Refusal ? preview.reason : undefined;
    if (!(preview instanceof Refusal)) this.preview = preview;
  }
}
