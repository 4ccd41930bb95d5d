/** Finds documents' classes and collections by name, without importing them. */
import { COLLECTION_OF, type DocumentName } from "../../world/kinds.ts";
import type { WorldCollection } from "../document-collections.ts";
import { CONFIG, game } from "../seat.ts";
import type { Document } from "./document.ts";

export function getDocumentClass(name: DocumentName): typeof Document {
  return CONFIG[name].documentClass;
}

export function worldCollection(name: DocumentName): WorldCollection<Document> {
  return name === "Setting" ? game.settings.stored : Reflect.get(game, COLLECTION_OF[name]);
}
