import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "vite";
import { ROOT } from "../paths.ts";
import { compilePacks } from "./packs.ts";

/** What Foundry loads just as it is written. */
export const COPIED = ["system.json", "LICENSE", "templates", "assets"];

export async function bundleSystem(outDir: string): Promise<void> {
  await build({ root: ROOT, logLevel: "warn", build: { outDir, emptyOutDir: false } });
}

/** Empties the folder, and writes all of the system but its script and stylesheet. */
export async function writeStaticFiles(outDir: string): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  for (const name of COPIED) await cp(path.join(ROOT, name), path.join(outDir, name), { recursive: true });
  await mergeLanguage(outDir);
  await compilePacks(outDir);
}

type Strings = { [key: string]: Strings | string };

function merge(into: Strings, from: Strings): Strings {
  for (const [key, value] of Object.entries(from)) {
    const old = into[key];
    into[key] = typeof old === "object" && typeof value === "object" ? merge(old, value) : value;
  }
  return into;
}

export async function mergeLanguage(outDir: string): Promise<void> {
  let strings = {};
  for (const file of await readdir(path.join(ROOT, "lang"))) {
    strings = merge(strings, JSON.parse(await readFile(path.join(ROOT, "lang", file), "utf8")));
  }
  await mkdir(path.join(outDir, "lang"), { recursive: true });
  await writeFile(path.join(outDir, "lang/en.json"), JSON.stringify(strings, null, 2));
}
