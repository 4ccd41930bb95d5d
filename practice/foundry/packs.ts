import { fetchJSON } from "../world/fetch.ts";
import { byId, type DocumentName, type Source } from "../world/kinds.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./documents/document.ts";
import { getDocumentClass } from "./documents/registry.ts";
import type { User } from "./documents/user.ts";
import type { Data } from "./objects.ts";
import { CONST, game, strict } from "./seat.ts";

export interface PackManifest {
  name: string;
  label: string;
  type: DocumentName;
  ownership?: Partial<Record<keyof typeof CONST.USER_ROLES, keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS>>;
}

const USUAL_OWNERSHIP: NonNullable<PackManifest["ownership"]> = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A locked pack. It holds only the documents that have been asked for. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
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

  get visible(): boolean {
    return this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  /** The highest level given to the user's role or to one below it. */
  getUserLevel(user: User = game.user): number {
    const ownership = new Map(Object.entries(this.metadata.ownership ?? USUAL_OWNERSHIP));
    const roles = Object.entries(CONST.USER_ROLES).filter(([, rank]) => rank <= user.role);
    return Math.max(...roles.map(([role]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[ownership.get(role) ?? "NONE"]));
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
