import type { Schema } from "../data/container-fields.ts";
import { DocumentIdField, JSONField } from "../data/fields.ts";
import type { Data } from "../objects.ts";
import { game } from "../seat.ts";
import { Document, type Operation } from "./document.ts";
import { requiredName } from "./schema.ts";

export class Setting extends Document {
  static override documentName = "Setting" as const;

  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override defineSchema(): Schema {
    return { _id: new DocumentIdField(), key: requiredName(), value: new JSONField(), user: new DocumentIdField() };
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    this.#announce(options, userId);
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.#announce(options, userId);
  }

  #announce(options: Operation, userId: string): void {
    if ((this.user ?? game.userId) !== game.userId) return;
    game.settings.settings.get(this.key)?.onChange?.(this.value, options, userId);
  }
}
