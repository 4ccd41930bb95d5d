import { fetchJSON } from "../world/fetch.ts";
import { byId, type DocumentName, type Source } from "../world/kinds.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./documents/document.ts";
import { getDocumentClass } from "./documents/registry.ts";
import type { Data } from "./objects.ts";
import { game, strict } from "./seat.ts";

export interface PackManifest {
  name: string;
  label: string;
  type: DocumentName;
}

/** A locked pack. It holds only the documents that have been asked for. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
  readonly visible = true;
  readonly index = new Collection<Data>();
  readonly metadata: PackManifest & { id: string; packageName: string };
  readonly #sources: Map<string, Source>;

  constructor(manifest: PackManifest, sources: Source[]) {
    super();
    this.metadata = { ...manifest, id: `${game.system.id}.${manifest.name}`, packageName: game.system.id };
    this.#sources = byId(sources);
    for (const { _id, name, img, type } of sources) {
      this.index.set(_id, { _id, name, img, type, uuid: `Compendium.${this.collection}.${this.documentName}.${_id}` });
    }
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): DocumentName {
    return this.metadata.type;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    const source = this.#sources.get(id);
    if (source && !this.has(id)) {
      this.set(id, new (getDocumentClass(this.documentName))(source, { pack: this.collection }));
    }
    return this.get(id);
  }

  async getDocuments(query?: never): Promise<Document[]> {
    if (query) throw new Error("The practice table's packs take no query.");
    const documents = await Promise.all([...this.#sources.keys()].map((id) => this.getDocument(id)));
    return documents.filter((document) => document !== undefined);
  }
}

export async function loadPacks(): Promise<Collection<CompendiumCollection>> {
  const load = async (manifest: PackManifest): Promise<CompendiumCollection> =>
    strict(new CompendiumCollection(manifest, await fetchJSON(`packs/${manifest.name}.json`)), "CompendiumCollection");
  const packs = await Promise.all(game.system.packs.map(load));
  return new Collection(packs.map((pack) => [pack.collection, pack]));
}
