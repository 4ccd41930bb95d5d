import { keepResults, totalOf, type Result } from "./results.ts";
import type { Roll } from "./roll.ts";
import { RollTerm, type Evaluation, type TermData } from "./term.ts";

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  number: number;

  constructor(data: TermData & { number: number }) {
    super(data);
    this.number = data.number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  operator: string;

  constructor(data: TermData & { operator: string }) {
    super(data);
    this.operator = data.operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];

  roll: Roll;

  constructor(data: TermData & { roll: Roll }) {
    super(data);
    this.roll = data.roll;
  }

  override get _inner(): Roll[] {
    return [this.roll];
  }

  get term(): string {
    return this.roll.formula;
  }

  get expression(): string {
    return `(${this.term})`;
  }

  get total(): number | undefined {
    return this.roll.total;
  }
}

abstract class ListTerm extends RollTerm {
  rolls: Roll[];

  constructor(data: TermData & { rolls: Roll[] }) {
    super(data);
    this.rolls = data.rolls;
  }

  override get _inner(): Roll[] {
    return this.rolls;
  }

  get terms(): string[] {
    return this.rolls.map((roll) => roll.formula);
  }
}

export class FunctionTerm extends ListTerm {
  static override SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];

  fn: string;

  constructor(data: TermData & { fn: string; rolls: Roll[] }) {
    super(data);
    this.fn = data.fn;
  }

  get expression(): string {
    return `${this.fn}(${this.terms.join(",")})`;
  }

  get total(): number {
    const fn: unknown = Reflect.get(Math, this.fn);
    if (typeof fn !== "function") throw new Error(`There is no function called ${this.fn}.`);
    return fn(...this.rolls.map((roll) => roll.total));
  }
}

export class PoolTerm extends ListTerm {
  static override SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls", "results"];

  modifiers: string[];
  results: Result[];

  constructor(data: TermData & { rolls: Roll[]; modifiers: string[]; results?: Result[] }) {
    super(data);
    this.modifiers = data.modifiers;
    this.results = data.results ?? [];
  }

  get expression(): string {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }

  get total(): number {
    return totalOf(this.results);
  }

  override _evaluateSync(options: Evaluation): this {
    return super._evaluateSync(options).#score();
  }

  override async _evaluateAsync(options: Evaluation): Promise<this> {
    await super._evaluateAsync(options);
    return this.#score();
  }

  #score(): this {
    this.results = this.rolls.map((roll) => ({ result: roll.total ?? 0, active: true }));
    this.modifiers = this.modifiers.filter((modifier) => keepResults(this.results, modifier));
    return this;
  }
}
