import { type DocumentName, type SavedWorld, WORLD_TYPES, type WorldType } from "../world/kinds.ts";
import type { Welcome } from "../world/protocol.ts";
import { Collection } from "./collection.ts";
import { WorldCollection } from "./document-collections.ts";
import { CombatEncounters } from "./documents/combat.ts";
import type { Actor, ChatMessage, Combat, Item, JournalEntry, Macro, User } from "./documents/index.ts";
import { addToWorld } from "./documents/responses.ts";
import { Scenes } from "./documents/scene.ts";
import { Users } from "./documents/user.ts";
import { Localization } from "./i18n.ts";
import type { CompendiumCollection, PackManifest } from "./packs.ts";
import { game, generation, strict } from "./seat.ts";
import { ClientSettings } from "./settings.ts";
import { Socket } from "./socket.ts";

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: (string | { src: string; layer?: string | null })[];
  languages: { lang: string; path: string }[];
  documentTypes: Partial<Record<DocumentName, Record<string, object>>>;
  packs: PackManifest[];
  socket?: boolean;
  initiative?: string;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Game {
  ready: boolean;
  version: string;
  release: { generation: number; build: number; version: string };
  system: Manifest;
  modules: Collection<never>;
  /** Dice So Nice is not installed. */
  dice3d: undefined;
  clipboard: { copyPlainText(text: string): Promise<void> };
  i18n: Localization;
  settings: ClientSettings;
  socket: Socket;
  time: { worldTime: number };
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: CombatEncounters;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  messages: WorldCollection<ChatMessage>;
  packs: Collection<CompendiumCollection>;
  readonly combat: Combat | null;
}

/** Works over plain HTTP, where there is no `navigator.clipboard`. */
async function copyPlainText(text: string): Promise<void> {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", onCopy);
  document.execCommand("copy");
  document.removeEventListener("copy", onCopy);
}

/** The members that exist by `init`. */
export function startGame(system: Manifest, { userId, world }: Welcome): void {
  const build = generation === 13 ? 351 : 367;
  const version = `${generation}.${build}`;
  Object.assign(game, {
    ready: false,
    version,
    release: strict({ generation, build, version }, "game.release"),
    system,
    modules: new Collection<never>(),
    dice3d: undefined,
    clipboard: strict({ copyPlainText }, "game.clipboard"),
    i18n: strict(new Localization(), "game.i18n"),
    settings: strict(new ClientSettings(), "game.settings"),
    socket: strict(new Socket(), "game.socket"),
    time: strict({ worldTime: world.time }, "game.time"),
    userId,
  } satisfies Partial<Game>);
}

export function loadDocuments(world: SavedWorld, types: WorldType[]): void {
  for (const type of types) for (const source of world.documents[type] ?? []) addToWorld(type, source);
}

/** The members that exist by `setup`. */
export function openWorld({ world, userId, activeUserIds }: Welcome): void {
  const collections = {
    users: new Users("User"),
    actors: new WorldCollection<Actor>("Actor"),
    items: new WorldCollection<Item>("Item"),
    scenes: new Scenes("Scene"),
    combats: new CombatEncounters("Combat"),
    journal: new WorldCollection<JournalEntry>("JournalEntry"),
    macros: new WorldCollection<Macro>("Macro"),
    messages: new WorldCollection<ChatMessage>("ChatMessage"),
  } satisfies Partial<Game>;
  for (const [name, collection] of Object.entries(collections))
    Reflect.set(game, name, strict(collection, `game.${name}`));
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });

  loadDocuments(world, ["User"]);
  for (const user of game.users) {
    user.active = activeUserIds.includes(user.id);
    if (user.id === userId) game.user = user;
  }
  loadDocuments(
    world,
    WORLD_TYPES.filter((type) => type !== "User" && type !== "Setting"),
  );
}
