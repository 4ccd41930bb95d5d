/** An unlinked token stores only how its actor differs from the base actor. */
import { type Data, deepClone } from "../foundry/objects.ts";
import { applyEmbedded, merge } from "./apply.ts";
import { byId, childrenOf, COLLECTION_OF, type DocumentName, EMBEDDED_IN, type Source, type Write } from "./kinds.ts";

const ACTOR_PARTS = EMBEDDED_IN.Actor ?? [];

export function syntheticSource(token: Data, base: Data): Source {
  const delta = (token.delta ?? {}) as Data;
  const source = merge(deepClone(base), delta);
  for (const type of ACTOR_PARTS) {
    const children = byId([...childrenOf(base, type), ...childrenOf(delta, type)]);
    source[COLLECTION_OF[type]] = deepClone([...children.values()].filter((child) => !child._tombstone));
  }
  return { ...source, _id: String(base._id) };
}

/** Records a write to the token's actor, or to one of that actor's items or effects, or to an item's effect. */
export function applyToDelta(token: Data, base: Data, { action, type, entries, parentUuid }: Write): void {
  const delta = (token.delta ??= {}) as Data;

  const change = (part: DocumentName, changes: Source[]): void => {
    const current = byId(childrenOf(syntheticSource(token, base), part));
    const adopted = changes.flatMap(({ _id }) => current.get(_id) ?? []);
    applyEmbedded(delta, { action: "create", type: part, entries: adopted });
    applyEmbedded(delta, { action: "update", type: part, entries: changes });
  };

  const itemId = /\.Item\.([^.]+)$/.exec(parentUuid ?? "")?.[1];
  if (itemId) {
    change("Item", [{ _id: itemId }]);
    applyEmbedded(byId(childrenOf(delta, "Item")).get(itemId) ?? {}, { action, type, entries });
  } else if (type === "Actor") {
    for (const { _id, ...changes } of entries) {
      for (const part of ACTOR_PARTS.filter((part) => COLLECTION_OF[part] in changes)) {
        change(part, childrenOf(changes, part));
        delete changes[COLLECTION_OF[part]];
      }
      merge(delta, changes);
    }
  } else if (action === "update") {
    change(type, entries);
  } else {
    applyEmbedded(delta, { action, type, entries });
    if (action === "create") return;
    const inherited = byId(childrenOf(base, type));
    const tombstones = entries.filter(({ _id }) => inherited.has(_id)).map(({ _id }) => ({ _id, _tombstone: true }));
    applyEmbedded(delta, { action: "create", type, entries: tombstones });
  }
}
