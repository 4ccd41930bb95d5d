/** The document types of a world, as both the server and the seats know them. */
import type { Data } from "../foundry/objects.ts";

export const COLLECTION_OF = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Level: "levels",
  Macro: "macros",
  Scene: "scenes",
  Setting: "settings",
  Token: "tokens",
  User: "users",
  Wall: "walls",
} as const;

export type DocumentName = keyof typeof COLLECTION_OF;

/** In the order a seat loads them: each may read those before it. */
export const WORLD_TYPES = [
  "Setting",
  "User",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
] as const;

export type WorldType = (typeof WORLD_TYPES)[number];

export const EMBEDDED_IN: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  Scene: ["Token", "Wall", "Level"],
};

export interface Source extends Data {
  _id: string;
}

export interface SavedWorld {
  time: number;
  documents: Partial<Record<WorldType, Source[]>>;
}

export type Action = "create" | "update" | "delete";

export interface Write {
  action: Action;
  type: DocumentName;
  /** For an unlinked token's actor, this is the token. */
  parentUuid: string | null;
  /** Whole documents, differences or bare ids, according to the action. */
  entries: Source[];
  options: Data;
}

export function isDocumentName(name: unknown): name is DocumentName {
  return typeof name === "string" && Object.hasOwn(COLLECTION_OF, name);
}

export function childrenOf(parent: Data, type: DocumentName): Source[] {
  return (parent[COLLECTION_OF[type]] ?? []) as Source[];
}

export function byId(sources: Source[]): Map<string, Source> {
  return new Map(sources.map((source) => [source._id, source]));
}
