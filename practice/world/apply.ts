/** How an accepted write changes stored data. The server and every seat run this on their own copies. */
import { type Data, deepClone, isPlainObject } from "../foundry/objects.ts";
import { byId, childrenOf, COLLECTION_OF, type DocumentName, EMBEDDED_IN, type Source, type Write } from "./kinds.ts";

type Change = Pick<Write, "action" | "type" | "entries">;

/** Objects merge, arrays are replaced whole, `-=key` deletes and `==key` replaces. */
export function merge(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const before = target[key];
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlainObject(value)) target[key] = merge(isPlainObject(before) ? before : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** Merges a document's changes, in which embedded documents are matched by id. */
export function patch(source: Data, changes: Data, type: DocumentName): void {
  const own = { ...changes };
  for (const child of EMBEDDED_IN[type] ?? []) {
    if (!(COLLECTION_OF[child] in own)) continue;
    applyEmbedded(source, { action: "update", type: child, entries: childrenOf(own, child) });
    delete own[COLLECTION_OF[child]];
  }
  merge(source, own);
}

export function applyTo(sources: Map<string, Source>, { action, type, entries }: Change): void {
  for (const entry of entries) {
    const source = sources.get(entry._id);
    if (action === "delete") sources.delete(entry._id);
    else if (action === "update" && source) patch(source, entry, type);
    else sources.set(entry._id, deepClone(entry));
  }
}

export function applyEmbedded(parent: Data, change: Change): void {
  const sources = byId(childrenOf(parent, change.type));
  applyTo(sources, change);
  parent[COLLECTION_OF[change.type]] = [...sources.values()];
}
