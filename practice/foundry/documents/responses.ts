/** Every seat's half of a write: changing its own copy, and then telling whoever listens. */
import { applyEmbedded, patch } from "../../world/apply.ts";
import { COLLECTION_OF, type Source, type Write } from "../../world/kinds.ts";
import { Hooks } from "../hooks.ts";
import { game } from "../seat.ts";
import type { Document, Operation } from "./document.ts";
import { getDocumentClass, worldCollection } from "./registry.ts";
import { TokenDocument } from "./token.ts";
import { findDocument } from "./uuid.ts";

const EVENT_NAMES = { create: "Create", update: "Update", delete: "Delete" } as const;

/** One faulty document or callback is logged, and the seat carries on. */
function safely(step: () => void): void {
  try {
    step();
  } catch (error) {
    console.error(error);
  }
}

export function addToWorld(type: Write["type"], source: Source): void {
  safely(() => worldCollection(type).set(source._id, new (getDocumentClass(type))(source)));
}

function changeWorld({ action, type, entries }: Write): void {
  const collection = worldCollection(type);
  for (const entry of entries) {
    const document = collection.get(entry._id);
    if (action === "create") addToWorld(type, entry);
    else if (action === "delete") collection.delete(entry._id);
    else if (document) {
      patch(document._source, entry, type);
      safely(() => document.reset());
    }
  }
}

function changeEmbedded(parent: Document, write: Write): void {
  const token = [parent, parent.parent, parent.parent?.parent].find((document) => document instanceof TokenDocument);
  if (token) return token.changeActor(write);
  applyEmbedded(parent._source, write);
  // An item's effects change its actor too.
  (parent.parent ?? parent).reset();
}

function announce(document: Document, entry: Source, write: Write, options: Operation, userId: string): void {
  const { action, type } = write;
  if (action === "create") safely(() => document._onCreate(entry, options, userId));
  else if (action === "update") safely(() => document._onUpdate(entry, options, userId));
  else safely(() => document._onDelete(options, userId));
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [entry] : []), options, userId);
}

export function receiveWrite(write: Write, userId: string): Document[] {
  const { action, type, parentUuid, entries } = write;
  const parent = parentUuid === null ? null : findDocument(parentUuid);
  if (parentUuid !== null && !parent) return [];

  const find = (): (Document | undefined)[] =>
    entries.map(({ _id }) => (parent ? parent.getEmbeddedDocument(type, _id) : worldCollection(type).get(_id)));
  const before = find();
  if (parent) safely(() => changeEmbedded(parent, write));
  else changeWorld(write);
  const found = action === "delete" ? before : find();

  const options: Operation = { ...write.options, parent };
  entries.forEach((entry, index) => found[index] && announce(found[index], entry, write, options, userId));

  const documents = found.filter((document) => document !== undefined);
  const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  const event = EVENT_NAMES[action];
  for (let ancestor = parent; parent && ancestor; ancestor = ancestor.parent) {
    const notify = ancestor[`_on${event}DescendantDocuments`].bind(ancestor);
    safely(() => notify(parent, COLLECTION_OF[type], documents, data, options, userId));
  }
  if (!parent && options.render) {
    worldCollection(type).render(false, { renderContext: `${action}${type}`, renderData: data });
  }
  void getDocumentClass(type)[`_on${event}Operation`](documents, options, game.users.get(userId) ?? game.user);
  return documents;
}
