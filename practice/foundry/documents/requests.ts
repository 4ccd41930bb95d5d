/** The caller's half of a write: the steps that may change or cancel it, and then the request to the server. */
import type { Action, Source } from "../../world/kinds.ts";
import { quirks } from "../../world/quirks.ts";
import { requestWrite } from "../connection.ts";
import { normalise } from "../data/changes.ts";
import { TypeDataModel } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { type Data, expandObject, isEmpty, isPlainObject } from "../objects.ts";
import { game, generation } from "../seat.ts";
import type { Document, Operation } from "./document.ts";
import { worldCollection } from "./registry.ts";

type DocumentClass = typeof Document;

function withDefaults(action: Action, operation: Operation): Operation {
  if (operation.pack) throw new Error(`The compendium ${operation.pack} is locked.`);
  const defaults = action === "update" ? { diff: true, recursive: true } : {};
  return { action, parent: null, render: true, ...defaults, ...operation };
}

function existing({ documentName }: DocumentClass, id: unknown, { parent }: Operation): Document {
  const key = String(id);
  const document = parent ? parent.getEmbeddedDocument(documentName, key) : worldCollection(documentName).get(key);
  if (!document) throw new Error(`${documentName} "${key}" does not exist.`);
  return document;
}

/** From v14, `_preUpdate` no longer sees what was typed: numbers are already cast, rounded and clamped. */
function cleanSystem(document: Document, changes: Data): void {
  const model = "system" in document && document.system;
  if (model instanceof TypeDataModel && isPlainObject(changes.system))
    changes.system = model.schema.cleanChanges(changes.system);
}

async function send(action: Action, model: DocumentClass, entries: Data[], operation: Operation): Promise<Document[]> {
  const { parent, pack: _pack, data: _data, updates: _updates, ids: _ids, ...options } = operation;
  const parentUuid = parent?.uuid ?? null;
  return requestWrite({ action, type: model.documentName, parentUuid, entries: entries as Source[], options });
}

export async function requestCreate(model: DocumentClass, list: object[], given: Operation): Promise<Document[]> {
  const options = withDefaults("create", given);
  const documents: Document[] = [];
  for (const entry of list) {
    const data = entry instanceof model ? entry.toObject() : expandObject(entry);
    const document = new model(options.keepId ? data : { ...data, _id: null }, { parent: options.parent });
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${model.documentName}`, document, data, options, game.userId)) documents.push(document);
  }
  const operation = { ...options, data: documents.map(({ _source }) => _source) };
  if (isEmpty(documents) || (await model._preCreateOperation(documents, operation, game.user)) === false) return [];
  const sources = documents.map(({ _source }) => _source);
  return send("create", model, sources, operation);
}

export async function requestUpdate(model: DocumentClass, list: object[], given: Operation): Promise<Document[]> {
  const options = withDefaults("update", given);
  const documents: Document[] = [];
  const updates: Data[] = [];
  for (const entry of list) {
    const changes = normalise(entry);
    const document = existing(model, changes._id, options);
    if (generation > 13) cleanSystem(document, changes);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${model.documentName}`, document, changes, options, game.userId)) continue;
    const changed = document._difference(expandObject(changes), options);
    if (isEmpty(changed) && !quirks.has("emptyUpdatesWrite")) continue;
    documents.push(document);
    updates.push({ ...changed, _id: document.id });
  }
  const operation = { ...options, updates };
  if (isEmpty(documents) || (await model._preUpdateOperation(documents, operation, game.user)) === false) return [];
  return send("update", model, operation.updates, operation);
}

export async function requestDelete(model: DocumentClass, ids: string[], given: Operation): Promise<Document[]> {
  const options = withDefaults("delete", given);
  const documents: Document[] = [];
  for (const document of ids.map((id) => existing(model, id, options))) {
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${model.documentName}`, document, options, game.userId)) documents.push(document);
  }
  const operation = { ...options, ids: documents.map(({ id }) => id) };
  if (isEmpty(documents) || (await model._preDeleteOperation(documents, operation, game.user)) === false) return [];
  const entries = operation.ids.map((_id) => ({ _id }));
  return send("delete", model, entries, operation);
}
