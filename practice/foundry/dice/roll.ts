import { MODE_KEY } from "../generation.ts";
import { CONFIG, deprecated, game, generation } from "../seat.ts";
import { getProperty, type Data } from "../utils.ts";
import { calculate } from "./arithmetic.ts";
import { DiceTerm } from "./dice-term.ts";
import { rollAnchor, rollHTML, tooltipHTML } from "./display.ts";
import { registerResult } from "./fulfilment.ts";
import { Parser } from "./parser.ts";
import { RollTerm, type Evaluation } from "./term.ts";
import { OperatorTerm } from "./terms.ts";

interface RollData {
  class: string;
  options: Data;
  dice: never[];
  formula: string;
  terms: Data[];
  total: number | undefined;
  evaluated: boolean;
}

const DATA_PATH = /@([\w.-]+)/g;

const operandsOf = (terms: RollTerm[]): RollTerm[] => terms.filter((term) => !(term instanceof OperatorTerm));

export class Roll {
  static registerResult = registerResult;

  data: Data;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;
  _root: Roll | undefined;
  _interactive = false;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = new.target.parse(formula, data);
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: Data): RollTerm[] {
    return new Parser(this.replaceFormulaData(formula, data, { missing: "0" })).parse();
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(DATA_PATH, (match, path) =>
      `${(getProperty(data, path) as string) ?? missing ?? match}`.trim(),
    );
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new this(formula.replace(DATA_PATH, "1")).evaluateSync({ strict: false }).total);
    } catch {
      return false;
    }
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static fromTerms(terms: RollTerm[], options?: Data): Roll {
    const evaluated = new Set(operandsOf(terms).map((term) => term._evaluated));
    if (evaluated.size > 1) throw new Error("Either all the terms of a roll are evaluated, or none.");
    const roll = Object.assign(new this(this.getFormula(terms), {}, options), { terms });
    return evaluated.has(true) ? roll.#settle() : roll;
  }

  /** Runs the constructor again, so the saved formula must parse. The roll's `data` is lost. */
  static fromData(saved: object): Roll {
    const data: RollData = JSON.parse(JSON.stringify(saved));
    const Saved = data.class === this.name ? this : CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Saved) throw new Error(`No roll class called ${data.class} is in CONFIG.Dice.rolls.`);
    const roll = new Saved(data.formula, {}, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    return data.evaluated ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? [...term.dice, term] : term.dice));
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    this._interactive = options.allowInteractive ?? true;
    for (const term of this.#begin()) await term.evaluate(options);
    return this.#settle();
  }

  evaluateSync({ strict = true, ...options }: Evaluation = {}): this {
    for (const term of this.#begin()) {
      if (RollTerm.isDeterministic(term, options)) void term.evaluate(options);
      else if (strict) throw new Error(`The term ${term.formula} is random, so it cannot be evaluated synchronously.`);
    }
    return this.#settle();
  }

  #begin(): RollTerm[] {
    if (this._evaluated) throw new Error(`The roll ${this.formula} has been evaluated already.`);
    this._evaluated = true;
    for (const term of this.terms) term._root = this._root ?? this;
    return this.terms.filter((term) => !term._evaluated);
  }

  #settle(): this {
    const valueOf = (term: RollTerm): number => (term._evaluated ? Number(term.total) : 0);
    this._total = calculate(this.terms.map((term) => (term instanceof OperatorTerm ? term.operator : valueOf(term))));
    this._evaluated = true;
    return this;
  }

  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  reroll(options?: Evaluation): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  toJSON(): RollData {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async getTooltip(): Promise<string> {
    return tooltipHTML(this);
  }

  async render({ flavor, isPrivate = false }: { flavor?: string; isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    return rollHTML(this, flavor, isPrivate);
  }

  toAnchor({ label }: { label?: string } = {}): HTMLAnchorElement {
    return rollAnchor(this, label);
  }

  async toMessage(given: Data = {}, options: Data = {}): Promise<unknown> {
    if (generation > 13 && options.rollMode) deprecated("The rollMode option of Roll#toMessage");
    const mode = options[MODE_KEY] ?? game.settings.get("core", MODE_KEY);
    if (!this._evaluated) await this.evaluate({ allowInteractive: mode !== "blind" && mode !== "blindroll" });
    const defaults = { author: game.user.id, content: String(this.total), sound: CONFIG.sounds.dice };
    const data = { ...defaults, ...given, rolls: [JSON.stringify(this)] };
    return options.create === false ? data : CONFIG.ChatMessage.documentClass.create(data, { [MODE_KEY]: mode });
  }
}
