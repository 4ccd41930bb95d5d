/** A world as a file that a person keeps. Its checksum catches damage that would still parse. */
import * as v from "valibot";
import type { SavedWorld } from "../world/kinds.ts";
import { WORLDS, type WorldName } from "./sample-world.ts";

const KIND = "pin-keep-pool practice world";
const VERSION = 1;
const MOST_MEGABYTES = 100;

export interface WorldFile extends SavedWorld {
  game: WorldName;
  foundry: 13 | 14;
}

const Envelope = v.looseObject({ kind: v.literal(KIND), version: v.number() });
const Contents = v.object({
  game: v.picklist(WORLDS),
  foundry: v.picklist([13, 14]),
  time: v.number(),
  documents: v.record(v.string(), v.array(v.looseObject({ _id: v.string() }))),
});

async function checksumOf({
  game,
  foundry,
  time,
  documents,
}: Partial<Record<keyof WorldFile, unknown>>): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify([game, foundry, time, documents]));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCodePoint(...digest));
}

function checkSize({ size }: Blob): void {
  if (size > MOST_MEGABYTES * 1e6) throw new Error(`It is larger than ${MOST_MEGABYTES} MB.`);
}

export async function writeWorldFile(world: WorldFile): Promise<File> {
  const text = JSON.stringify({ kind: KIND, version: VERSION, checksum: await checksumOf(world), ...world });
  const name = `${world.game}-world-${new Date().toISOString().slice(0, 10)}.json`;
  const file = new File([text], name, { type: "application/json" });
  checkSize(file);
  return file;
}

function parse(text: string): unknown {
  if (!text.trim()) throw new Error("It is empty.");
  try {
    return JSON.parse(text);
  } catch (cause) {
    if (text.includes(KIND)) throw new Error("It is damaged: part of it is missing or garbled.", { cause });
    return undefined;
  }
}

/** @throws An error whose message tells the user what is wrong with the file. */
export async function readWorldFile(file: Blob): Promise<WorldFile> {
  checkSize(file);
  const data = parse(await file.text());
  if (!v.is(Envelope, data)) throw new Error("It is not a world saved from the practice table.");
  if (data.version > VERSION) throw new Error("A newer version of the practice table saved it.");
  const { game, foundry, time, documents, checksum } = data;
  const world = { game, foundry, time, documents };
  if (!v.is(Contents, world) || checksum !== (await checksumOf(world))) {
    throw new Error("It is damaged: it has changed since it was saved.");
  }
  return world;
}
