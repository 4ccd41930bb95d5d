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

/** Joins the strings, which are kept by area, into the one file that Foundry loads. */
export async function writeLanguage(outDir: string): Promise<void> {
  const folder = path.join(ROOT, "lang/en");
  const read = async (name: string): Promise<object> => JSON.parse(await readFile(path.join(folder, name), "utf8"));
  const areas = (await readdir(folder)).filter((name) => name !== "types.json");
  const strings = { TYPES: await read("types.json"), PKP: Object.assign({}, ...(await Promise.all(areas.map(read)))) };
  await mkdir(path.join(outDir, "lang"), { recursive: true });
  await writeFile(path.join(outDir, "lang/en.json"), JSON.stringify(strings, null, 2));
}

/** Empties the folder, and writes all of the system but its script and stylesheet. */
export async function writeStaticFiles(outDir: string): Promise<void> {
  await rm(outDir, { recursive: true, force: true });
  for (const name of COPIED) await cp(path.join(ROOT, name), path.join(outDir, name), { recursive: true });
  await writeLanguage(outDir);
  await compilePacks(outDir);
}
