import type { EmbeddedCollection } from "../document-collections.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, HTMLField, SchemaField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { directoryEntry, EmbeddedCollectionField, identity, integer, requiredName, typeData } from "./schema.ts";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;

  declare name: string;
  declare sort: number;
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...directoryEntry(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;

  declare name: string;
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { content: string; format: number };

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typeData("JournalEntryPage", ["text"]),
      name: requiredName(),
      sort: integer(),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: integer(1) }),
      text: new SchemaField({ content: new HTMLField(), format: integer(1) }),
    };
  }
}
