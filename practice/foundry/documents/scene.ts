import { type EmbeddedCollection, WorldCollection } from "../document-collections.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { directoryEntry, EmbeddedCollectionField } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare name: string;
  declare active: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return {
      ...directoryEntry(),
      active: new BooleanField(),
      navigation: new BooleanField(),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get viewed(): Scene | undefined {
    return this.active;
  }
}
