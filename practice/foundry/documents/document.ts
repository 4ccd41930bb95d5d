import type { DocumentName } from "../../world/kinds.ts";
import type { ModelContext } from "../data/model.ts";
import { type Data, mergeObject } from "../objects.ts";
import { game } from "../seat.ts";
import { BaseDocument } from "./base-document.ts";
import { userInterface, type Viewer } from "./interface.ts";
import { getDocumentClass } from "./registry.ts";
import { requestCreate, requestDelete, requestUpdate } from "./requests.ts";
import type { User } from "./user.ts";

export interface Operation {
  parent?: Document | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  render?: boolean;
  [option: string]: unknown;
}

type Verdict = Promise<boolean | void>;

export type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Operation,
  userId: string,
];

export class Document extends BaseDocument {
  static createDocuments(data: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestCreate(this.implementation, data, operation);
  }

  static updateDocuments(updates: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestUpdate(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestDelete(this.implementation, ids, operation);
  }

  static async create<D extends typeof Document>(
    this: D,
    data: object = {},
    operation: Operation = {},
  ): Promise<InstanceType<D> | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return (Array.isArray(data) ? created : created[0]) as InstanceType<D> | undefined;
  }

  async update(changes: object = {}, operation: Operation = {}): Promise<this | undefined> {
    const scope = { ...operation, parent: this.parent, pack: this.pack };
    const updated = await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], scope);
    return updated[0] as this | undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const scope = { ...operation, parent: this.parent, pack: this.pack };
    const deleted = await getDocumentClass(this.documentName).deleteDocuments([this.id], scope);
    return deleted[0] as this | undefined;
  }

  createEmbeddedDocuments(name: DocumentName, data: object[], operation: Operation = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: object[], operation: Operation = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, { ...operation, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], operation: Operation = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  /** An unsaved copy. */
  clone(changes: Data = {}, { keepId = false }: ModelContext = {}): this {
    const data = mergeObject(this.toObject(), { ...changes, _id: keepId ? this.id : null });
    return new (getDocumentClass(this.documentName))(data, { parent: this.parent, pack: this.pack }) as this;
  }

  get sheet(): Viewer | null {
    return userInterface.sheetFor(this);
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${String(this._source.name)}}`;
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  async _preCreate(data: Data, options: Operation, user: User): Verdict {
    return this._typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Operation, user: User): Verdict {
    return this._typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Operation, user: User): Verdict {
    return this._typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render(true);
    this._typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Operation, userId: string): void {
    if (options.render) this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this._typeModel?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Operation, userId: string): void {
    for (const app of Object.values(this.apps)) app.close();
    this._typeModel?._onDelete(options, userId);
  }

  static async _preCreateOperation(_documents: Document[], _operation: Operation, _user: User): Verdict {}
  static async _preUpdateOperation(_documents: Document[], _operation: Operation, _user: User): Verdict {}
  static async _preDeleteOperation(_documents: Document[], _operation: Operation, _user: User): Verdict {}
  static async _onCreateOperation(_documents: Document[], _operation: Operation, _user: User): Promise<void> {}
  static async _onUpdateOperation(_documents: Document[], _operation: Operation, _user: User): Promise<void> {}
  static async _onDeleteOperation(_documents: Document[], _operation: Operation, _user: User): Promise<void> {}

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantWrite("create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantWrite("update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantWrite("delete", event);
  }

  protected _onDescendantWrite(action: string, [, collection, , renderData, options]: DescendantEvent): void {
    if (options.render) this.render(false, { renderContext: `${action}${collection}`, renderData });
  }
}
