import { CONFIG } from "../seat.ts";
import { deepClone, type Data } from "../utils.ts";
import type { DiceTerm } from "./dice-term.ts";
import type { Roll } from "./roll.ts";

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
  strict?: boolean;
}

export interface TermData {
  options?: { flavor?: string | undefined } | undefined;
}

export type TermClass = new (data: never) => RollTerm;

export abstract class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  options: NonNullable<TermData["options"]>;
  _evaluated = false;
  _root: Roll | undefined;

  constructor({ options = {} }: TermData = {}) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  /** The rolls that this term encloses. */
  get _inner(): Roll[] {
    return [];
  }

  get dice(): DiceTerm[] {
    return this._inner.flatMap((roll) => roll.dice);
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return this._inner.every((roll) => roll.isDeterministic);
  }

  static isDeterministic(term: RollTerm, { minimize, maximize }: Evaluation = {}): boolean {
    return Boolean(minimize || maximize || term.isDeterministic);
  }

  evaluate(options: Evaluation = {}): this | Promise<this> {
    if (this._evaluated) throw new Error(`The term ${this.formula} has been evaluated already.`);
    this._evaluated = true;
    for (const roll of this._inner) roll._root = this._root;
    return this._evaluate(options);
  }

  _evaluate(options: Evaluation): this | Promise<this> {
    return RollTerm.isDeterministic(this, options) ? this._evaluateSync(options) : this._evaluateAsync(options);
  }

  _evaluateSync(options: Evaluation): this {
    for (const roll of this._inner) roll.evaluateSync(options);
    return this;
  }

  async _evaluateAsync(options: Evaluation): Promise<this> {
    for (const roll of this._inner) await roll.evaluate(options);
    return this;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = SERIALIZE_ATTRIBUTES.map((key) => [key, Reflect.get(this, key)]);
    return { class: name, options: this.options, evaluated: this._evaluated, ...Object.fromEntries(attributes) };
  }

  /** A class that is not among `termTypes` silently becomes a plain Die. */
  static fromData(data: Data): RollTerm {
    const { termTypes } = CONFIG.Dice;
    const Term = termTypes[String(data.class)] ?? termTypes.Die;
    const revived = Object.entries(deepClone(data)).map(([key, value]) => [key, reviveRolls(value)]);
    const term = new Term(Object.fromEntries(revived) as never);
    term._evaluated = data.evaluated !== false;
    return term;
  }
}

function reviveRolls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(reviveRolls);
  const isRoll = typeof value === "object" && value !== null && "formula" in value;
  return isRoll ? CONFIG.Dice.rolls[0].fromData(value) : value;
}
