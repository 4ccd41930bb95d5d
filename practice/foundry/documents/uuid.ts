import { isDocumentName, WORLD_TYPES } from "../../world/kinds.ts";
import type { Data } from "../objects.ts";
import { game } from "../seat.ts";
import type { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";

function descend(document: Document | undefined, [name, id, ...rest]: string[]): Document | null {
  if (!document || name === undefined) return document ?? null;
  return isDocumentName(name) && id ? descend(document.getEmbeddedDocument(name, id), rest) : null;
}

/** A document of the world, or one embedded in it. */
export function findDocument(uuid: string): Document | null {
  const [name, id, ...rest] = uuid.split(".");
  const type = WORLD_TYPES.find((candidate) => candidate === name);
  return type ? descend(worldCollection(type).get(id), rest) : null;
}

/** Of a compendium's document, this gives only the index entry. */
export function fromUuidSync(uuid: string | null | undefined): Document | Data | null {
  const [root, scope, pack, , id] = uuid?.split(".") ?? [];
  if (root !== "Compendium") return uuid ? findDocument(uuid) : null;
  return game.packs.get(`${scope}.${pack}`)?.index.get(id) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const [root, scope, pack, , id = "", ...rest] = uuid?.split(".") ?? [];
  if (root !== "Compendium") return uuid ? findDocument(uuid) : null;
  return descend(await game.packs.get(`${scope}.${pack}`)?.getDocument(id), rest);
}
