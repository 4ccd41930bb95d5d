import { quirks } from "../../world/quirks.ts";
import { DataField, type FieldOptions, invalid } from "./field.ts";

type Choices = readonly unknown[] | object | (() => readonly unknown[] | object);

function checkChoice(choices: Choices | undefined, value: unknown, path: string): void {
  if (!choices) return;
  const listed: object = typeof choices === "function" ? choices() : choices;
  const allowed = Array.isArray(listed) ? listed.includes(value) : Object.hasOwn(listed, String(value));
  if (!allowed) invalid(path, `"${String(value)}" is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare integer?: boolean;
  declare positive?: boolean;
  declare choices?: Choices;

  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: number | null): number | null {
    if (value === null) return null;
    const rounded = this.integer ? Math.round(value) : value;
    if (quirks.has("numbersNotClamped")) return rounded;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _checkType(value: number, path: string): void {
    if (!Number.isFinite(value)) invalid(path, "must be a finite number");
    if (value < (this.min ?? value) || value > (this.max ?? value)) invalid(path, "is out of range");
    if (this.positive && value <= 0) invalid(path, "must be positive");
    checkChoice(this.choices, value, path);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices?: Choices;

  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override _emptyValue(): string | undefined {
    return this.blank ? "" : undefined;
  }

  protected override _cast(value: unknown): string {
    return this.trim ? String(value).trim() : String(value);
  }

  protected override _checkType(value: string, path: string): void {
    if (value !== "") checkChoice(this.choices, value, path);
    else if (!this.blank) invalid(path, "may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

/** Stored as JSON text, and shown parsed. */
export class JSONField extends DataField {
  protected override _cast(value: unknown): string {
    if (typeof value !== "string") return JSON.stringify(value);
    try {
      JSON.parse(value);
      return value;
    } catch {
      return JSON.stringify(value);
    }
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

/** Takes an id or a document, and stores the id. */
export class DocumentIdField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "object" ? Reflect.get(Object(value), "_id") : value;
  }

  protected override _checkType(value: unknown, path: string): void {
    if (typeof value !== "string" || !/^[a-zA-Z0-9]{16}$/.test(value)) invalid(path, "must be 16 letters and digits");
  }
}
