// Builds everything, or the parts named: `npm run build -- system practice`.
import { rm } from "node:fs/promises";
import path from "node:path";
import { build } from "vite";
import { compilePacks, exportPacks } from "./build/packs.ts";
import { bundleSystem, copyFiles } from "./build/system.ts";
import { DIST, PRACTICE, ROOT } from "./paths.ts";

const PARTS: Record<string, () => Promise<unknown>> = {
  async system() {
    await rm(DIST, { recursive: true, force: true });
    await Promise.all([copyFiles(DIST), compilePacks(DIST)]);
    await bundleSystem(DIST);
  },
  async practice() {
    const configFile = path.join(ROOT, "practice/vite.config.ts");
    await build({ configFile, logLevel: "warn", build: { outDir: PRACTICE, emptyOutDir: true } });
    await exportPacks(DIST, path.join(PRACTICE, "packs"));
  },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`"${name}" is no part of the build. The parts are: ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
console.log(`Built the system in ${DIST}`);
