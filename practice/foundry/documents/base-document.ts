import { patch } from "../../world/apply.ts";
import { childrenOf, COLLECTION_OF, type DocumentName, EMBEDDED_IN } from "../../world/kinds.ts";
import type { EmbeddedCollection, WorldCollection } from "../document-collections.ts";
import { DataModel, hide, TypeDataModel, type UpdateOptions } from "../data/model.ts";
import { type Data, getProperty, isEmpty, isPlainObject, randomID } from "../objects.ts";
import { CONST, game } from "../seat.ts";
import { missing } from "../strict.ts";
import type { Document } from "./document.ts";
import type { RenderOptions, Viewer } from "./interface.ts";
import { getDocumentClass, worldCollection } from "./registry.ts";
import type { User } from "./user.ts";

type Level = keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS;

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** A document's identity, ownership and data. `Document` adds writing. */
export class BaseDocument extends DataModel {
  declare static documentName: DocumentName;

  declare _id: string;
  declare flags: Data;
  declare parent: Document | null;
  declare pack: string | null;
  declare apps: Record<string, Viewer>;
  declare collections: Record<string, EmbeddedCollection<Document>>;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  protected override _configure({ pack = null }: Data): void {
    hide(this, { pack, apps: {}, collections: {} });
  }

  override _initialize({ prepare = true }: Data = {}): void {
    super._initialize();
    if (prepare) this.prepareData();
  }

  get id(): string {
    return this._id;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get collection(): EmbeddedCollection<Document> | WorldCollection<Document> | undefined {
    return this.parent ? this.parent.collections[COLLECTION_OF[this.documentName]] : worldCollection(this.documentName);
  }

  getEmbeddedDocument(name: DocumentName, id: string): Document | undefined {
    return this.collections[COLLECTION_OF[name]]?.get(id);
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, flagPath(scope, key));
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? LEVELS.NONE;
    if (this.parent) return this.parent.getUserLevel(user);
    const { ownership } = this._source;
    return isPlainObject(ownership) ? Number(ownership[user.id] ?? ownership.default ?? LEVELS.NONE) : LEVELS.NONE;
  }

  testUserPermission(user: User, permission: Level | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  protected get _typeModel(): TypeDataModel | undefined {
    return "system" in this && this.system instanceof TypeDataModel ? this.system : undefined;
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child.prepareData());
  }

  prepareDerivedData(): void {}

  render(force = false, options: RenderOptions = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...options });
  }

  /** Entries of an embedded collection are compared one by one, by id. */
  override _difference(changes: Data, options: UpdateOptions): Data {
    const own = { ...changes };
    const embedded: Data = {};
    for (const name of EMBEDDED_IN[this.documentName] ?? []) {
      const entries = childrenOf(own, name).flatMap((entry) => {
        const child = this.getEmbeddedDocument(name, entry._id);
        if (!child)
          return new (getDocumentClass(name))({ ...entry, _id: entry._id ?? randomID() }, { parent: this })._source;
        const changed = child._difference(entry, options);
        return isEmpty(changed) ? [] : { ...changed, _id: child.id };
      });
      delete own[COLLECTION_OF[name]];
      if (entries.length > 0) embedded[COLLECTION_OF[name]] = entries;
    }
    // A model's migration sees partial changes too, as it does in Foundry.
    const model = this._typeModel?.constructor as typeof TypeDataModel | undefined;
    if (model && isPlainObject(own.system)) own.system = model.migrateData(own.system);
    return { ...super._difference(own, options), ...embedded };
  }

  protected override _commit(changed: Data): void {
    patch(this._source, changed, this.documentName);
  }
}

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not active.`);
  return `${scope}.${key}`;
}

// The guard sits behind the prototypes, so members that exist cost nothing extra to read.
const guard = new Proxy(DataModel.prototype, {
  get(target, key, receiver: BaseDocument): unknown {
    if (key in target || !Object.hasOwn(receiver, "_source")) return Reflect.get(target, key, receiver);
    return missing(receiver.documentName, key);
  },
  getPrototypeOf: () => DataModel.prototype,
});
Object.setPrototypeOf(BaseDocument.prototype, guard);
