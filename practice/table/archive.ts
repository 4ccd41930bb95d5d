/** Keeps worlds in the browser as a snapshot and the writes made since, so a write costs only its own size. */
import { randomID } from "../foundry/objects.ts";
import type { SavedWorld, Write } from "../world/kinds.ts";
import { Store } from "./store.ts";

interface Snapshot {
  /** Two tabs on one world write separate logs, and the one opened last is kept. */
  log: string;
  world: SavedWorld;
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

function under(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export class Archive {
  readonly #database: IDBDatabase;
  readonly #name: string;
  #log = "";
  #length = 0;

  private constructor(database: IDBDatabase, name: string) {
    this.#database = database;
    this.#name = name;
  }

  static async open(name: string): Promise<Archive> {
    const request = indexedDB.open("practice-table");
    request.onupgradeneeded = (): void => void request.result.createObjectStore("worlds");
    return new Archive(await result(request), name);
  }

  async load(): Promise<SavedWorld | undefined> {
    const snapshot = await result<Snapshot | undefined>(this.#records("readonly").get([this.#name]));
    if (!snapshot) return undefined;
    const store = new Store(snapshot.world);
    const writes = await result<Write[]>(this.#records("readonly").getAll(under(this.#name, snapshot.log)));
    for (const write of writes) store.apply(write);
    return store.toJSON();
  }

  /** Resolves once it is stored. Writes may be appended before then. */
  restartFrom(world: SavedWorld): Promise<void> {
    this.#log = randomID();
    const records = this.#records("readwrite");
    records.delete(under(this.#name));
    records.put({ log: this.#log, world } satisfies Snapshot, [this.#name]);
    const { transaction } = records;
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = (): void => resolve();
      transaction.onabort = (): void => reject(transaction.error);
    });
  }

  append(write: Write): void {
    const records = this.#records("readwrite");
    records.put(write, [this.#name, this.#log, this.#length++]);
    records.transaction.commit();
  }

  #records(mode: IDBTransactionMode): IDBObjectStore {
    return this.#database.transaction("worlds", mode, { durability: "relaxed" }).objectStore("worlds");
  }
}
