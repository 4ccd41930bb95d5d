/** Reads and writes Foundry's documents by UUID, for `changes.ts` and the referee. */
import { isCharacter } from "../data/actor.ts";
import { moveToken, positionOf } from "../map/tokens.ts";
import type { TimeEvent } from "../rules/engine/events.ts";
import { movedTracks, trackPath } from "./actors.ts";
import { holderOf, STAMPS, WHOLE, type Documents, type Values, type Write } from "./changes.ts";
import { currentReferee, isReferee } from "./referee/office.ts";

const { flattenObject, getProperty } = foundry.utils;

/** Goes with each write of ours, as the option `pkp`, which every client's hooks are given. */
export interface Mark {
  /** The name under which its window was the referee. An errand run with no GM has none. */
  referee?: string;
  repair?: true;
  /** On a command's write to its Combat. */
  events?: TimeEvent[];
  undo?: true;
}

/** The little that we need of any kind of document. */
interface Stored {
  id: string;
  documentName: string;
  parent: Stored | null;
  _source: { system?: unknown };
  constructor: { updateDocuments(updates: Values[], options: Values): Promise<unknown> };
  toObject(): Values;
  createEmbeddedDocuments(name: string, data: unknown[], options: Values): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[], options: Values): Promise<unknown>;
}

const find = (uuid: string): Stored | null => fromUuidSync(uuid, { strict: false }) as Stored | null;

export function marked(more: Mark = {}): { render: true; pkp: Mark } {
  return { render: true, pkp: isReferee() ? { referee: currentReferee(), ...more } : more };
}

export function markOn(options: unknown): Mark | undefined {
  return (options as { pkp?: Mark }).pkp;
}

/** Whether this write landed after its window had stopped being the referee. All clients agree on that. */
export function isLate(mark: Mark | undefined): boolean {
  return mark?.referee !== undefined && mark.referee !== currentReferee();
}

/** A copy of each value of a document that the referee may write. */
export function snapshot(uuid: string): Values {
  const document = find(uuid);
  const whole = holderOf(uuid) === uuid ? {} : { [WHOLE]: document?.toObject() ?? null };
  if (!document) return whole;
  const source = document._source;
  if (document.documentName === "ActiveEffect") return { ...whole, ...flattenObject(document.toObject()) };
  const own = ["round", "turn", "x", "y", STAMPS].map((path) => [path, getProperty(source, path)] as const);
  const stored = Object.fromEntries(own.filter(([, value]) => value !== undefined));
  return { ...whole, ...stored, ...flattenObject({ system: source.system ?? {} }) };
}

function counted(uuid: string, by: Record<string, number>): Values {
  const document = find(uuid);
  const values: Values = {};
  for (const [path, amount] of Object.entries(by)) {
    values[path] = Math.max(Number(getProperty(document?._source ?? {}, path) ?? 0) + amount, 0);
  }
  if (document instanceof Actor && isCharacter(document)) {
    for (const [id, { value, withheld = 0 }] of Object.entries(movedTracks(document, by))) {
      if (trackPath(id) in by) values[trackPath(id)] = value + withheld;
    }
  }
  return values;
}

async function createOrDelete({ uuid, values }: Write, options: Values): Promise<void> {
  const holder = find(holderOf(uuid));
  const [name = "", _id = ""] = uuid.split(".").slice(-2);
  const data = values[WHOLE];
  const isDone = (): boolean => Boolean(find(uuid)) === Boolean(data);
  try {
    if (isDone()) return;
    if (data) await holder?.createEmbeddedDocuments(name, [{ ...data, _id }], { ...options, keepId: true });
    else await holder?.deleteEmbeddedDocuments(name, [_id], options);
  } catch (error) {
    // Another referee's write of the same got there first.
    if (!isDone()) throw error;
  }
}

async function move({ uuid, values, via = [] }: Write, { pkp }: Values): Promise<void> {
  const token = find(uuid);
  if (token instanceof TokenDocument) await moveToken(token, [...via, { ...positionOf(token), ...values }], { pkp });
}

/** Documents of one kind and parent share a write. */
function updates(writes: readonly Write[], options: Values): Promise<unknown>[] {
  const found = writes.flatMap((write) => {
    const document = find(write.uuid);
    return document ? { ...write, document } : [];
  });
  const batches = Map.groupBy(found, ({ uuid, seconds }) => (seconds ? uuid : uuid.replace(/\.\w+$/, "")));
  return [...batches.values()].map(async (batch) => {
    const [{ document, seconds }] = batch as [(typeof found)[number]];
    const entries = batch.map(({ document: { id }, values }) => ({ ...values, _id: id }));
    const time = seconds ? { worldTime: { delta: seconds } } : {};
    // With a diff, a late write that stored the same values would leave this one with nothing to send.
    await document.constructor.updateDocuments(entries, { ...options, ...time, parent: document.parent, diff: false });
  });
}

/** One that fails is logged, and counts as vetoed. */
export async function writeDocuments(writes: readonly Write[], options: Values = marked()): Promise<void> {
  const kindOf = ({ values }: Write): "wholes" | "moves" | "parts" =>
    WHOLE in values ? "wholes" : "x" in values || "y" in values ? "moves" : "parts";
  const { wholes = [], moves = [], parts = [] } = Object.groupBy(writes, kindOf);
  const sent = [
    ...wholes.map((write) => createOrDelete(write, { ...options })),
    ...moves.map((write) => move(write, options)),
    ...updates(parts, options),
  ];
  for (const result of await Promise.allSettled(sent)) if (result.status === "rejected") console.error(result.reason);
}

export const DOCUMENTS: Documents = {
  has: (uuid) => Boolean(find(uuid)),
  read: (uuid, path) => getProperty(find(uuid)?._source ?? {}, path),
  counted,
  write: (writes) => writeDocuments(writes),
};
