import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { BUILD, ROOT } from "../scripts/paths.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import type { Forecaster } from "../src/rules/forecast/forecaster.ts";
import type { compendiumOf, matchOf } from "./compendium.ts";

/** Release 1.0.0. */
const COMMIT = "93cc9cd";

/** The parts of a version that a forecast is timed through. */
export interface Version {
  RULE_SETS: readonly RuleSet[];
  Forecaster: typeof Forecaster;
  compendiumOf: typeof compendiumOf;
  matchOf: typeof matchOf;
}

const load = (file: string): Promise<object> => import(pathToFileURL(file).href);

/** Bundles some of a tree's rules as the worker's are. Run from source, each closure would cost far more than it does there. */
export async function bundled<Exports>(root: string, name: string, files: readonly string[]): Promise<Exports> {
  // Only there does tsx leave it as it is.
  const outDir = path.join(ROOT, "node_modules/.cache/bench", name);
  const entry = path.join(BUILD, `${name}.ts`);
  mkdirSync(BUILD, { recursive: true });
  writeFileSync(entry, files.map((file) => `export * from ${JSON.stringify(path.join(root, file))};`).join("\n"));
  const options = { ssr: entry, outDir, emptyOutDir: false, target: "es2023" };
  await build({ configFile: false, root, logLevel: "warn", publicDir: false, build: options });
  return (await load(path.join(outDir, `${name}.js`))) as Exports;
}

async function versionAt(root: string, name: string): Promise<Version> {
  const rules = await bundled<object>(root, name, ["src/rules/registry.ts", "src/rules/forecast/forecaster.ts"]);
  return { ...rules, ...(await load(path.join(root, "bench/compendium.ts"))) } as Version;
}

export function thisVersion(): Promise<Version> {
  return versionAt(ROOT, "this");
}

/** Unpacks the last release from this repository's history, to be timed in the same run. */
export function lastRelease(): Promise<Version> {
  const folder = path.join(BUILD, COMMIT);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync("git", ["archive", COMMIT], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync("tar", ["-x"], { cwd: folder, input });
  return versionAt(folder, COMMIT);
}
