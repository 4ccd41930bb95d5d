import { type Data, deepClone } from "../objects.ts";
import type { DataModel } from "./model.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?: (value: unknown) => boolean | void;
  label?: string;
  hint?: string;
  [option: string]: unknown;
}

export function invalid(path: string, reason: string): never {
  throw new Error(`Validation failed: ${path} ${reason}.`);
}

export class DataField {
  declare options: FieldOptions;
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  name = "";
  parent: DataField | null = null;

  constructor(options: FieldOptions = {}) {
    const { validate: _validator, ...settings } = options;
    Object.assign(this, new.target._defaults, settings, { options });
  }

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, label: "", hint: "" };
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  /** Coerces a value into a fresh copy of the right shape. `source` is the object that holds it. */
  clean(value: unknown, { source }: { source?: Data } = {}): unknown {
    const given = value === undefined || (value === null && !this.nullable) ? this.getInitialValue(source) : value;
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), source);
  }

  /** Throws when a cleaned value does not fit. */
  check(value: unknown, path: string, source?: Data): void {
    if (value === undefined) return this.required ? invalid(path, "may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : invalid(path, "may not be null");
    this._checkType(value, path, source);
    if (this.options.validate?.(value) === false) invalid(path, "is not a valid value");
  }

  /** The value that a model shows for a stored one. */
  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  protected _emptyValue(): unknown {
    return undefined;
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _source?: Data): unknown {
    return value;
  }

  protected _checkType(_value: unknown, _path: string, _source?: Data): void {}
}
