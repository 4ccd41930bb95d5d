import { cp, rm } from "node:fs/promises";
import path from "node:path";
import { build } from "vite";
import { ROOT } from "../paths.ts";
import { compilePacks } from "./packs.ts";

/** What Foundry loads just as it is written. */
export const COPIED = ["system.json", "LICENSE", "templates", "lang", "assets"];

export async function bundleSystem(outDir: string): Promise<void> {
  await build({ root: ROOT, logLevel: "warn", build: { outDir, emptyOutDir: false } });
}

/** Empties the folder, and writes all of the system but its script and stylesheet. */
export async function writeStaticFiles(outDir: string): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  for (const name of COPIED) await cp(path.join(ROOT, name), path.join(outDir, name), { recursive: true });
  await compilePacks(outDir);
}
