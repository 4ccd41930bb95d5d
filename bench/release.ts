import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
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

/** Unpacks the last release from this repository's history, to be timed in the same run. */
export async function lastRelease(): Promise<Version> {
  const folder = path.join(BUILD, COMMIT);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync("git", ["archive", COMMIT], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync("tar", ["-x"], { cwd: folder, input });
  const files = ["src/rules/registry.ts", "src/rules/forecast/forecaster.ts", "bench/compendium.ts"];
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(path.join(folder, file)).href)));
  return Object.assign({}, ...modules);
}
