import { type Data, deepClone, isPlainObject } from "../objects.ts";
import { plainKey } from "./changes.ts";
import { DataField, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;

function mapValues(object: Data, transform: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));
}

function adopt(parent: DataField, field: DataField, name: string): DataField {
  if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
  return Object.assign(field, { parent, name });
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): Data {
    return {};
  }

  protected override _cast(value: unknown): Data {
    return isPlainObject(value) ? value : {};
  }

  protected override _cleanType(value: Data, _source?: Data): Data {
    return deepClone(value);
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Schema;
  readonly #entries: [string, DataField][];

  constructor(fields: Schema, options?: FieldOptions) {
    super(options);
    this.fields = fields;
    this.#entries = Object.entries(fields).map(([name, field]) => [name, adopt(this, field, name)]);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return this.#entries;
  }

  /** Cleans the values that are given, and fills in no others. */
  cleanChanges(changes: Data): Data {
    const cleaned = Object.entries(changes).flatMap(([key, value]) => {
      const field = this.fields[key];
      if (key !== plainKey(key) || value === undefined) return [[key, value]];
      if (!field) return [];
      const isPartial = field instanceof SchemaField && isPlainObject(value);
      return [[key, isPartial ? field.cleanChanges(value) : field.clean(value)]];
    });
    return Object.fromEntries(cleaned);
  }

  /** Keys outside the schema are dropped without a word. */
  protected override _cleanType(value: Data): Data {
    const source = { ...value };
    const cleaned: Data = {};
    for (const [name, field] of this.#entries) {
      source[name] = field.clean(value[name], { source });
      if (source[name] !== undefined) cleaned[name] = source[name];
    }
    return cleaned;
  }

  protected override _checkType(value: Data, path: string): void {
    for (const [name, field] of this.#entries) field.check(value[name], `${path}.${name}`, value);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlainObject(value)) return value;
    const shown: Data = {};
    for (const [name, field] of this.#entries) shown[name] = field.initialize(value[name], model);
    return shown;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  protected override _cleanType(value: Data): Data {
    return mapValues(value, (entry) => this.element.clean(entry));
  }

  protected override _checkType(value: Data, path: string): void {
    for (const [key, entry] of Object.entries(value)) this.element.check(entry, `${path}.${key}`);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super({ required: true, ...options });
    this.element = adopt(this, element, "element");
  }

  protected override _emptyValue(): unknown[] {
    return [];
  }

  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    // A form submits an array as an object with numbered keys.
    const numbered = isPlainObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key));
    return numbered ? Object.values(value) : [value];
  }

  protected override _cleanType(value: unknown[]): unknown[] {
    return value.map((entry) => this.element.clean(entry));
  }

  protected override _checkType(value: unknown[], path: string): void {
    value.forEach((entry, index) => this.element.check(entry, `${path}.${index}`));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }
}

/** Stored as an array. */
export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
