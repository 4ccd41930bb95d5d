import { merge } from "../../world/apply.ts";
import { type Data, deepClone, expandObject } from "../objects.ts";
import { difference, normalise, plainKey } from "./changes.ts";
import { type Schema, SchemaField } from "./container-fields.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** The data is already clean and belongs to the parent's source, so it is used as it is. */
  trusted?: boolean;
  [option: string]: unknown;
}

export interface UpdateOptions {
  diff?: boolean;
  recursive?: boolean;
  dryRun?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Adds properties that copying and serialising leave out. */
export function hide(target: object, properties: Data): void {
  for (const key in properties) Object.defineProperty(target, key, { value: properties[key], writable: true });
}

export class DataModel {
  declare _source: Data;
  declare parent: DataModel | null;

  constructor(data: object = {}, { parent = null, trusted = false, ...options }: ModelContext = {}) {
    const model = new.target;
    hide(this, { parent, _source: trusted ? data : model.cleanData(model.migrateData(expandObject(data))) });
    this._configure(options);
    if (!trusted) this.validate();
    this._initialize(options);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_options: Data): void {}

  _initialize(_options?: Data): void {
    const shown = this as unknown as Data;
    for (const [name, field] of this.schema.entries()) shown[name] = field.initialize(this._source[name], this);
  }

  reset(): void {
    this._initialize();
  }

  /** Throws unless the source, or the source with `changes`, is valid. */
  validate({ changes }: { changes?: object; [option: string]: unknown } = {}): boolean {
    if (changes) this.updateSource(changes, { dryRun: true });
    else this.schema.check(this._source, this.constructor.name);
    return true;
  }

  /** Changes this copy alone, and returns the difference. */
  updateSource(changes: object = {}, options: UpdateOptions = {}): Data {
    const changed = this._difference(normalise(changes), options);
    if (options.dryRun) return changed;
    this._commit(changed);
    this.reset();
    return changed;
  }

  _difference(changes: Data, { diff = true, recursive = true }: UpdateOptions): Data {
    const entries = Object.entries(changes).filter(([, value]) => value !== undefined);
    const asked = Object.fromEntries(entries.map(([key, value]) => [recursive ? key : `==${key}`, value]));
    const names = new Set(Object.keys(asked).map(plainKey));
    const touched = this.schema.entries().filter(([name]) => names.has(name));
    const after = { ...this._source };
    for (const [name] of touched) after[name] = deepClone(after[name]);
    merge(after, asked);

    const cleaned = { ...this._source };
    for (const [name, field] of touched) {
      cleaned[name] = field.clean(after[name], { source: after });
      field.check(cleaned[name], `${this.constructor.name}.${name}`, after);
    }
    return difference(this._source, cleaned, asked, diff);
  }

  protected _commit(changed: Data): void {
    merge(this._source, changed);
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The model of a document's `system`. The document calls each of these from its own method of the same name. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(..._args: unknown[]): Promise<boolean | void> {}
  async _preUpdate(..._args: unknown[]): Promise<boolean | void> {}
  async _preDelete(..._args: unknown[]): Promise<boolean | void> {}
  _onCreate(..._args: unknown[]): void {}
  _onUpdate(..._args: unknown[]): void {}
  _onDelete(..._args: unknown[]): void {}
}
