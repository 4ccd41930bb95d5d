import { CONFIG } from "../seat.ts";
import type { Roll } from "./roll.ts";
import type { RollTerm } from "./term.ts";
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm } from "./terms.ts";

const rollOf = (terms: RollTerm[]): Roll => CONFIG.Dice.rolls[0].fromTerms(terms);

/** Core's grammar. Where core might make a string term, as of `4k2`, this throws. */
export class Parser {
  readonly #formula: string;
  #at = 0;

  constructor(formula: string) {
    this.#formula = formula;
  }

  parse(): RollTerm[] {
    if (!this.#formula.trim()) return [];
    const terms = this.#expression();
    this.#expect(/$/y);
    return terms;
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#formula);
    if (match) this.#at = pattern.lastIndex;
    return match?.[1] ?? match?.[0];
  }

  #expect(pattern: RegExp): string {
    const taken = this.#take(pattern);
    if (taken !== undefined) return taken;
    throw new SyntaxError(`The formula "${this.#formula}" cannot be read from "${this.#formula.slice(this.#at)}" on.`);
  }

  #expression(): RollTerm[] {
    const terms: RollTerm[] = [];
    const operator = (pattern: RegExp): boolean => {
      const taken = this.#take(pattern);
      if (taken) terms.push(new OperatorTerm({ operator: taken }));
      return Boolean(taken);
    };
    do {
      while (operator(/\s*([+-])/y));
      this.#take(/\s*/y);
      const term = this.#term();
      const flavor = this.#take(/\[([^[\]]+)]/y);
      if (flavor) term.options.flavor = flavor;
      terms.push(term);
      this.#take(/\s*/y);
    } while (operator(/[-+*/%]/y));
    return terms;
  }

  #term(): RollTerm {
    const fn = this.#take(/([a-z]\w+)\(/iy);
    if (fn) return new FunctionTerm({ fn, rolls: this.#list(/\)/y) });
    if (this.#take(/{/y)) return new PoolTerm({ rolls: this.#list(/}/y), modifiers: this.#modifiers() });
    const count = /d/i.test(this.#formula[this.#at] ?? "") ? new NumericTerm({ number: 1 }) : this.#count();
    if (!this.#take(/d/iy)) return count;
    const [number, faces] = [count, this.#count()].map((n) => (n instanceof NumericTerm ? n.number : rollOf([n])));
    return new CONFIG.Dice.terms.d({ number, faces, modifiers: this.#modifiers() });
  }

  #count(): RollTerm {
    if (!this.#take(/\(/y)) return new NumericTerm({ number: Number(this.#expect(/\d+(?:\.\d+)?/y)) });
    const roll = rollOf(this.#expression());
    this.#expect(/\)/y);
    return new ParentheticalTerm({ roll });
  }

  #list(closing: RegExp): Roll[] {
    const rolls: Roll[] = [];
    do rolls.push(rollOf(this.#expression()));
    while (this.#take(/,/y));
    this.#expect(closing);
    return rolls;
  }

  #modifiers(): string[] {
    return this.#take(/[^\s(){}[\]+\-*/,]+/y)?.match(/[a-z]+[^a-z]*/gi) ?? [];
  }
}
