import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import manifest from "../../system.json" with { type: "json" };
import { ROOT } from "../paths.ts";

export interface PackDocument {
  _id: string;
  _key: string;
  name: string;
  [field: string]: unknown;
}

export function readSource<Source>(file: string): Source {
  return parse(readFileSync(path.join(ROOT, "packs", file), "utf8"));
}

/** Worlds link to compendium entries by id, so an id depends only on where the entry is and what it is called. */
export function stableId(...place: string[]): string {
  return createHash("sha256").update(place.join("/")).digest("hex").slice(0, 16);
}

/** Tells Foundry that a document is recent, so that it runs no old migration on it. */
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

/** A name as a file is called. */
export function slugOf(name: string): string {
  return name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
}

export function systemUrl(file: string): string {
  return `systems/${manifest.id}/${file}`;
}

export function artUrl(name: string): string {
  const file = `assets/${name}.svg`;
  if (!existsSync(path.join(ROOT, file))) throw new Error(`The compendia need ${file}, which does not exist.`);
  return systemUrl(file);
}
