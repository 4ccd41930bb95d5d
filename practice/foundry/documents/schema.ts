/** The fields that only core's documents use. */
import type { DocumentName } from "../../world/kinds.ts";
import { EmbeddedCollection } from "../document-collections.ts";
import { ArrayField, DataField, DocumentIdField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/container-fields.ts";
import type { TypeDataModel } from "../data/model.ts";
import { type Data, deepClone, isPlainObject, randomID } from "../objects.ts";
import { CONFIG, game } from "../seat.ts";
import type { Actor } from "./actor.ts";
import type { Document } from "./document.ts";
import { getDocumentClass, worldCollection } from "./registry.ts";

function modelFor(name: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return CONFIG[name].dataModels[String(type)];
}

class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  protected override _cleanType(value: Data, source?: Data): Data {
    const model = modelFor(this.documentName, source?.type);
    return model ? model.cleanData(model.migrateData(deepClone(value))) : deepClone(value);
  }

  protected override _checkType(value: Data, path: string, source?: Data): void {
    modelFor(this.documentName, source?.type)?.schema.check(value, path);
  }

  override initialize(value: Data, parent: Document): unknown {
    const model = modelFor(this.documentName, parent._source.type);
    return model ? new model(value, { parent, trusted: true }) : deepClone(value);
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(readonly documentName: DocumentName) {
    super(new DataField());
  }

  protected override _cleanType(value: unknown[]): Data[] {
    const model = getDocumentClass(this.documentName);
    return value
      .filter(isPlainObject)
      .map((data) => model.cleanData(model.migrateData({ ...data, _id: data._id ?? randomID() })));
  }

  protected override _checkType(value: Data[], path: string): void {
    const { schema } = getDocumentClass(this.documentName);
    for (const data of value) schema.check(data, `${path}.${String(data._id)}`);
  }

  /** The collection, and each document in it, outlives a reset of the parent. */
  override initialize(value: Data[], parent: Document): EmbeddedCollection<Document> {
    const collection = (parent.collections[this.name] ??= new EmbeddedCollection(this.documentName, parent));
    collection.follow(value);
    return collection;
  }
}

/** Stores an id and shows the world's document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: DocumentName,
    initial?: () => string,
  ) {
    super({ initial });
  }

  override initialize(id: string | null): Document | null {
    return worldCollection(this.documentName).get(id) ?? null;
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const integer = (initial = 0): NumberField => new NumberField({ nullable: false, integer: true, initial });
export const requiredName = (): StringField => new StringField({ required: true, blank: false });
const ownership = (): ObjectField => new ObjectField({ initial: { default: 0 } });

export interface Artwork {
  img: string;
  texture?: { src: string };
}

export function artwork(name: "Actor" | "Item"): StringField {
  const initial = (source: Data): string => (getDocumentClass(name) as typeof Actor).getDefaultArtwork(source).img;
  return new StringField({ required: true, initial });
}

export function identity(): Schema {
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() };
}

/** What every document in a sidebar directory has. */
export function directoryEntry(): Schema {
  return {
    ...identity(),
    name: requiredName(),
    folder: new DocumentIdField(),
    sort: integer(),
    ownership: ownership(),
  };
}

/** A subtype must be declared in the manifest, unless it is one of core's own. */
export function typeData(name: DocumentName, coreTypes: string[] = ["base"]): Schema {
  const choices = (): string[] => [...coreTypes, ...Object.keys(game.system.documentTypes[name] ?? {})];
  return { type: new StringField({ required: true, choices, initial: coreTypes[0] }), system: new TypeDataField(name) };
}
