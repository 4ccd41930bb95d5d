/** What Foundry's server lets a player write. Where no source says, the write is refused. */
import { type Data, getProperty } from "../foundry/objects.ts";
import { childrenOf, type Source, type Write } from "../world/kinds.ts";
import type { Link, Store } from "./store.ts";

const OWNER = 3;
const ASSISTANT_GM = 3;
const LOCKED = 2;

const isDoor = (wall: Source): boolean => wall.door === 1;

function changesOnly(entry: Source, keys: string[]): boolean {
  return Object.keys(entry).every((key) => key === "_id" || keys.includes(key.replace(/^==/, "")));
}

function owns(user: Source, document: Data | undefined): boolean {
  return (getProperty(document, `ownership.${user._id}`) ?? getProperty(document, "ownership.default")) === OWNER;
}

function ownsCombatant(store: Store, user: Source, combatant: Source | undefined): boolean {
  const tokens = childrenOf(store.get("Scene", combatant?.sceneId) ?? {}, "Token");
  const token = tokens.find(({ _id }) => _id === combatant?.tokenId);
  return owns(user, store.get("Actor", (token ?? combatant)?.actorId));
}

function mayUpdateCombatant(store: Store, user: Source, combatant: Source | undefined, changes: Source): boolean {
  return ownsCombatant(store, user, combatant) && changesOnly(changes, ["initiative", "flags"]);
}

/** `target` is the stored document, or the new one's data. */
export function mayWrite(
  store: Store,
  user: Source,
  write: Write,
  entry: Source,
  target: Source,
  parent?: Link,
): boolean {
  if (Number(user.role) >= ASSISTANT_GM) return true;
  const updating = write.action === "update";
  if (updating && ["ownership", "==ownership", "author"].some((key) => key in entry)) return false;

  switch (write.type) {
    case "ChatMessage":
    case "Macro":
      return target.author === user._id;
    case "Setting":
      return target.user === user._id;
    case "User":
      return updating && target._id === user._id && changesOnly(entry, ["hotbar", "flags", "character", "color"]);
    case "Token":
      return updating && owns(user, store.get("Actor", target.actorId));
    case "Wall":
      return updating && changesOnly(entry, ["ds"]) && isDoor(target) && target.ds !== LOCKED && entry.ds !== LOCKED;
    case "Combatant":
      return updating ? mayUpdateCombatant(store, user, target, entry) : ownsCombatant(store, user, target);
    case "Combat": {
      const combatants = store.children("Combatant", { type: "Combat", source: target });
      const allowed = (changes: Source): boolean =>
        mayUpdateCombatant(store, user, combatants.get(changes._id), changes);
      return (
        updating && changesOnly(entry, ["round", "turn", "combatants"]) && childrenOf(entry, "Combatant").every(allowed)
      );
    }
    case "ActiveEffect":
      // An owned item's effects belong to whoever owns its actor.
      return owns(user, (store.path(write.parentUuid).find(({ type }) => type === "Actor") ?? parent)?.source);
    default:
      return parent && parent.type !== "Token" ? owns(user, parent.source) : updating && owns(user, target);
  }
}
