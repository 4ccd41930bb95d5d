import { isPlainObject, randomID } from "../foundry/objects.ts";
import type { Source, Write } from "../world/kinds.ts";
import { quirks } from "../world/quirks.ts";
import { mayWrite } from "./permissions.ts";
import type { Store } from "./store.ts";

function asCreated(entry: Source, { options }: Write, user: Source): Source {
  const keepId = options.keepId && entry._id && !quirks.has("keepIdIgnored");
  const ownership = isPlainObject(entry.ownership) ? { ownership: { [user._id]: 3, ...entry.ownership } } : {};
  const _stats = { ...(entry._stats as object), createdTime: Date.now() };
  return { ...entry, ...ownership, _stats, _id: keepId ? entry._id : randomID() };
}

/** The write as it will be stored and broadcast. One entry that is not allowed refuses it all, by throwing. */
export function admit(store: Store, write: Write, userId: string): Write {
  const user = store.get("User", userId);
  if (!user) throw new Error(`User "${userId}" does not exist.`);
  const { action, type } = write;
  const parent = store.path(write.parentUuid).at(-1);
  const stored = store.children(type, parent);
  const entries = action === "create" ? write.entries.map((entry) => asCreated(entry, write, user)) : write.entries;

  const seen = new Set<string>();
  for (const entry of entries) {
    const id = entry._id;
    const target = action === "create" ? entry : stored.get(id);
    if (!target) throw new Error(`${type} "${id}" does not exist.`);
    if (action === "create" && (stored.has(id) || seen.has(id)) && !quirks.has("duplicateIdsOverwrite")) {
      throw new Error(`A ${type} with the id "${id}" already exists.`);
    }
    if (!mayWrite(store, user, write, entry, target, parent)) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} "${id}".`);
    }
    seen.add(id);
  }
  return { ...write, entries };
}
