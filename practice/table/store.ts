import { isPlainObject } from "../foundry/objects.ts";
import { applyEmbedded, applyTo } from "../world/apply.ts";
import { applyToDelta, syntheticSource } from "../world/delta.ts";
import { byId, childrenOf, type DocumentName, isDocumentName } from "../world/kinds.ts";
import { type SavedWorld, type Source, WORLD_TYPES, type Write } from "../world/kinds.ts";

export interface Link {
  type: DocumentName;
  source: Source;
}

/** The server's copy of the world: plain data, with no knowledge of the system's models. */
export class Store {
  time: number;
  readonly #collections = new Map<DocumentName, Map<string, Source>>();

  constructor({ time, documents }: SavedWorld) {
    this.time = time;
    for (const type of WORLD_TYPES) this.#collections.set(type, byId(structuredClone(documents[type] ?? [])));
  }

  toJSON(): SavedWorld {
    const lists = [...this.#collections].map(([type, sources]) => [type, [...sources.values()]]);
    return { time: this.time, documents: Object.fromEntries(lists) };
  }

  get(type: DocumentName, id: unknown): Source | undefined {
    return this.#collections.get(type)?.get(String(id));
  }

  /** The documents of one type in the world, or under a parent. */
  children(type: DocumentName, parent?: Link): Map<string, Source> {
    if (!parent) return this.#collections.get(type) ?? new Map();
    if (parent.type !== "Token") return byId(childrenOf(parent.source, type));
    const base = this.get("Actor", parent.source.actorId);
    return byId(base ? [syntheticSource(parent.source, base)] : []);
  }

  /** The documents that a UUID passes through, outermost first. */
  path(uuid: string | null): Link[] {
    const links: Link[] = [];
    for (const [, type, id = ""] of uuid?.matchAll(/([^.]+)\.([^.]+)/g) ?? []) {
      const source = isDocumentName(type) && this.children(type, links.at(-1)).get(id);
      if (!source) throw new Error(`${uuid} does not exist.`);
      links.push({ type, source });
    }
    return links;
  }

  apply(write: Write): void {
    const path = this.path(write.parentUuid);
    const parent = path.at(-1)?.source;
    const token = path.find(({ type }) => type === "Token")?.source;
    if (token) applyToDelta(token, this.get("Actor", token.actorId) ?? {}, write);
    else if (parent) applyEmbedded(parent, write);
    else applyTo(this.children(write.type), write);

    const { combatTurn, worldTime } = write.options;
    if (parent && write.type === "Combatant" && typeof combatTurn === "number") parent.turn = combatTurn;
    if (write.type === "Combat" && isPlainObject(worldTime)) this.time += Number(worldTime.delta ?? 0);
  }
}
