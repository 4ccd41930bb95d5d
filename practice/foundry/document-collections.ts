import type { DocumentName } from "../world/kinds.ts";
import { Collection } from "./collection.ts";
import { hide } from "./data/model.ts";
import type { Document, Operation } from "./documents/document.ts";
import type { RenderOptions, Viewer } from "./documents/interface.ts";
import { getDocumentClass } from "./documents/registry.ts";
import { type Data, deepClone, mergeObject } from "./objects.ts";
import type { CompendiumCollection } from "./packs.ts";
import { CONST, game } from "./seat.ts";

export class EmbeddedCollection<D extends Document> extends Collection<D> {
  declare readonly model: Document;

  constructor(
    readonly documentName: DocumentName,
    model: Document,
  ) {
    super();
    hide(this, { model });
  }

  /** Matches the documents to the parent's sources. The parent prepares them afterwards. */
  follow(sources: Data[]): void {
    const known = new Map(this.entries());
    const documentClass = getDocumentClass(this.documentName);
    const context = { parent: this.model, pack: this.model.pack, trusted: true, prepare: false };
    this.clear();
    for (const source of sources) {
      const id = String(source._id);
      const document = known.get(id);
      if (document) Object.assign(document, { _source: source })._initialize(context);
      this.set(id, document ?? (new documentClass(source, context) as D));
    }
  }
}

export class WorldCollection<D extends Document> extends Collection<D> {
  declare readonly apps: Viewer[];

  constructor(readonly documentName: DocumentName) {
    super();
    hide(this, { apps: [] });
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  render(force = false, options: RenderOptions = {}): void {
    for (const app of this.apps) app.render(force, { ...options });
  }

  fromCompendium(document: Document | Data, { keepId = false, clearOwnership = true } = {}): Data {
    const data = document instanceof this.documentClass ? document.toObject() : deepClone(document);
    if (document instanceof this.documentClass) mergeObject(data, { "_stats.compendiumSource": document.uuid });
    if (clearOwnership) data.ownership = { default: 0, [game.userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    if (!keepId) delete data._id;
    delete data.sort;
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Operation = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack ${pack.collection} has no document ${id}.`);
    return this.documentClass.create(mergeObject(this.fromCompendium(document, options), changes), options);
  }
}
