// Builds everything, or the parts named: `npm run build -- system practice`.
import path from "node:path";
import { build } from "vite";
import { bundleCommand } from "./build/command.ts";
import { exportPacks } from "./build/packs.ts";
import { bundleSystem, writeStaticFiles } from "./build/system.ts";
import { BUILD, DIST, PRACTICE, ROOT } from "./paths.ts";

const PARTS: Record<string, () => Promise<unknown>> = {
  async system() {
    await writeStaticFiles(DIST);
    await bundleSystem(DIST);
  },
  async practice() {
    const configFile = path.join(ROOT, "practice/vite.config.ts");
    await build({ configFile, logLevel: "warn", build: { outDir: PRACTICE, emptyOutDir: true } });
    await exportPacks(DIST, path.join(PRACTICE, "packs"));
  },
  command: () => bundleCommand(path.join(BUILD, "cli")),
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`"${name}" is no part of the build. The parts are: ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
// Not on standard output, where `npm pack` gives the name of its tarball.
console.error(`Built the system in ${DIST}`);
