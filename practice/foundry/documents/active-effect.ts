import type { Schema } from "../data/container-fields.ts";
import { ArrayField, BooleanField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { identity, requiredName, text } from "./schema.ts";

/** Only statuses: these effects change nothing and never expire. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;

  declare name: string;
  declare img: string;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      img: text(),
      disabled: new BooleanField(),
      statuses: new ArrayField(text()),
    };
  }

  get active(): boolean {
    return !this.disabled;
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }
}
