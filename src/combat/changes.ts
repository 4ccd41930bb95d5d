import * as v from "valibot";

const Values = v.record(v.string(), v.unknown());
/** A document's stored values, by dotted path. */
export type Values = v.InferOutput<typeof Values>;

const Point = v.object({ x: v.number(), y: v.number() });

export const Change = v.variant("kind", [
  /** Adds to an actor's or an item's numbers, so that taking it back spares a hand edit. */
  v.object({ kind: v.literal("count"), uuid: v.string(), by: v.record(v.string(), v.number()) }),
  v.object({ kind: v.literal("set"), uuid: v.string(), from: Values, to: Values }),
  /** Walks a token from the first point to the last. */
  v.object({ kind: v.literal("move"), uuid: v.string(), path: v.array(Point) }),
  /** Creates or deletes an actor's effect or item. One of `from` and `to` is null. */
  v.object({ kind: v.literal("document"), uuid: v.string(), from: v.nullable(Values), to: v.nullable(Values) }),
]);
/** What a command or an errand does to one document. */
export type Change = v.InferOutput<typeof Change>;

/** The path that stands for a whole embedded document, whose value is its data or null. */
export const WHOLE = "*";
/** The path of the ids of the commands and errands whose counts a document holds. It is written along with them. */
export const STAMPS = "flags.pin-keep-pool.stamp";
/** Enough for every command that can be undone, with errands in between. */
const MOST_STAMPS = 64;

export interface Write {
  uuid: string;
  values: Values;
  /** World time that passes with a write to a Combat. */
  seconds?: number;
  /** The points through which a token slides to its new place. */
  via?: v.InferOutput<typeof Point>[];
}

/** The documents, as far as changes are concerned. */
export interface Documents {
  has(uuid: string): boolean;
  read(uuid: string, path: string): unknown;
  /** The values to store so that these numbers move by these amounts, within their bounds. */
  counted(uuid: string, by: Record<string, number>): Values;
  /** Resolves when each write has landed, been vetoed or failed. No two are to one actor. */
  write(writes: readonly Write[]): Promise<void>;
}

/** A count lands only where its stamp is missing, and is lifted only where it is there. So each happens once. */
export interface Stamp {
  id: string;
  lift: boolean;
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function undoing(changes: readonly Change[]): Change[] {
  return changes.toReversed().map((change) => {
    if (change.kind === "move") return { ...change, path: change.path.toReversed() };
    if (change.kind !== "count") return { ...change, from: change.to, to: change.from } as Change;
    return { ...change, by: Object.fromEntries(Object.entries(change.by).map(([path, amount]) => [path, -amount])) };
  });
}

/** Makes one count of all those to a document, in the place of the first, since a document takes a stamp once. */
export function withCountsJoined(changes: readonly Change[]): Change[] {
  const counts = new Map<string, Record<string, number>>();
  const joined = changes.flatMap((change): Change[] => {
    if (change.kind !== "count") return [change];
    const first = !counts.has(change.uuid);
    const by = counts.get(change.uuid) ?? {};
    counts.set(change.uuid, by);
    for (const [path, amount] of Object.entries(change.by)) by[path] = (by[path] ?? 0) + amount;
    return first ? [{ ...change, by }] : [];
  });
  return joined.filter((change) => change.kind !== "count" || Object.values(change.by).some(Boolean));
}

/** The actor that holds this item or effect, or else the document itself. */
export function holderOf(uuid: string): string {
  return uuid.replace(/\.(Item|ActiveEffect)\.\w+$/, "");
}

function stampsOn(documents: Documents, uuid: string): string[] {
  const stamps = documents.read(uuid, STAMPS);
  return typeof stamps === "string" && stamps ? stamps.split(" ") : [];
}

/** Whether the change is still to be made. One to a document that is gone is not. */
export function isOwed(change: Change, { id, lift }: Stamp, documents: Documents): boolean {
  const { uuid } = change;
  if (change.kind === "document") {
    return documents.has(holderOf(uuid)) && documents.has(uuid) !== (change.to !== null);
  }
  if (!documents.has(uuid)) return false;
  if (change.kind === "count") return stampsOn(documents, uuid).includes(id) === lift;
  const { values } = writeFor(change, { id, lift }, documents);
  return Object.entries(values).some(([path, value]) => !same(documents.read(uuid, path), value));
}

function writeFor(change: Change, { id, lift }: Stamp, documents: Documents): Write {
  const { uuid } = change;
  if (change.kind === "move") return { uuid, values: { ...change.path.at(-1) }, via: change.path.slice(1, -1) };
  if (change.kind !== "count") return { uuid, values: change.kind === "set" ? change.to : { [WHOLE]: change.to } };
  const others = stampsOn(documents, uuid).filter((other) => other !== id);
  const stamps = lift ? others : [...others, id].slice(-MOST_STAMPS);
  return { uuid, values: { ...documents.counted(uuid, change.by), [STAMPS]: stamps.join(" ") } };
}

/** Deals things into waves that can each be written at once. An unlinked token's are all written through its one delta. */
export function inWaves<Thing extends { uuid: string }>(things: readonly Thing[]): Thing[][] {
  const waves: Thing[][] = [];
  const dealt = new Map<string, number>();
  for (const thing of things) {
    const holder = /^Scene\.\w+\.Token\.\w+/.exec(thing.uuid)?.[0] ?? holderOf(thing.uuid);
    const wave = dealt.get(holder) ?? 0;
    (waves[wave] ??= []).push(thing);
    dealt.set(holder, wave + 1);
  }
  return waves;
}

/** Makes those of the changes that are owed, in order for each actor, for as long as `mayGoOn`. */
export async function makeChanges(
  changes: readonly Change[],
  stamp: Stamp,
  documents: Documents,
  mayGoOn = (): boolean => true,
): Promise<void> {
  for (const wave of inWaves(changes)) {
    if (!mayGoOn()) return;
    const writes = wave.filter((change) => isOwed(change, stamp, documents));
    if (writes.length) await documents.write(writes.map((change) => writeFor(change, stamp, documents)));
  }
}
