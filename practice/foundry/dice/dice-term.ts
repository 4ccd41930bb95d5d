import { CONFIG } from "../seat.ts";
import type { Data } from "../utils.ts";
import { fulfil } from "./fulfilment.ts";
import { totalOf, type Result } from "./results.ts";
import type { Roll } from "./roll.ts";
import { RollTerm, type Evaluation, type TermData } from "./term.ts";

interface DiceData extends TermData {
  number?: number | Roll;
  faces?: number | Roll;
  modifiers?: string[];
  results?: Result[];
}

const MOST_DICE = 999;

const valueOf = (count: number | Roll): number | undefined => (typeof count === "number" ? count : count.total);

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  static MODIFIERS: Record<string, string> = {};
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  _number: number | Roll;
  _faces: number | Roll;
  modifiers: string[];
  results: Result[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options }: DiceData = {}) {
    super({ options });
    this._number = number;
    this._faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  get number(): number | undefined {
    return valueOf(this._number);
  }

  get faces(): number | undefined {
    return valueOf(this._faces);
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  override get _inner(): Roll[] {
    return [this._faces, this._number].filter((count) => typeof count !== "number");
  }

  override get isDeterministic(): boolean {
    return false;
  }

  get expression(): string {
    const [number, faces] = [this._number, this._faces].map((n) => (typeof n === "number" ? n : n.formula));
    return `${number}d${faces}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    return this._evaluated ? totalOf(this.results) : undefined;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  /** Minimising and maximising apply no modifier. */
  override _evaluateSync(options: Evaluation): this {
    super._evaluateSync(options);
    const result = options.minimize ? 1 : (this.faces ?? 1);
    while (this.#lacksDice()) this.results.push({ result, active: true });
    return this;
  }

  override async _evaluateAsync(options: Evaluation): Promise<this> {
    await super._evaluateAsync(options);
    while (this.#lacksDice()) await this.roll();
    await this._evaluateModifiers();
    return this;
  }

  #lacksDice(): boolean {
    const wanted = Math.abs(this.number ?? 0);
    if (wanted > MOST_DICE) throw new Error(`One term cannot ask for more than ${MOST_DICE} dice.`);
    return this.results.length < wanted;
  }

  async roll(): Promise<Result> {
    const result = { result: (await fulfil(this)) ?? this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * (this.faces ?? 0));
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  /** Keywords that touch are one token: each applies without the number. Unknown ones vanish silently. */
  async _evaluateModifiers(): Promise<void> {
    const { MODIFIERS } = this.constructor as typeof DiceTerm;
    const longestFirst = Object.keys(MODIFIERS).sort((a, b) => b.length - a.length);
    const keywords = new RegExp(longestFirst.join("|"), "gy");
    for (const token of this.modifiers.splice(0)) {
      const letters = token.toLowerCase().replace(/[^a-z].*/, "");
      for (const keyword of letters.match(keywords) ?? []) {
        const modifier = keyword === letters ? token : keyword;
        const apply = Reflect.get(this, MODIFIERS[keyword] ?? "") as (modifier: string) => unknown;
        if ((await apply.call(this, modifier)) !== false) this.modifiers.push(modifier.toLowerCase());
      }
    }
  }

  getResultLabel({ result }: Result): string {
    return String(result);
  }

  getResultCSS({ discarded, exploded }: Result): (string | null)[] {
    const kind = this.constructor.name.toLowerCase();
    return [kind, this.denomination, discarded ? "discarded" : null, exploded ? "exploded" : null];
  }

  override toJSON(): Data {
    return { ...super.toJSON(), number: this._number, faces: this._faces };
  }
}
