import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** `BUILD_ROOT` moves all output, so that several builds can share a checkout. */
const OUTPUT = path.resolve(ROOT, process.env.BUILD_ROOT ?? ".");

export const DIST = path.join(OUTPUT, "dist");
export const BUILD = path.join(OUTPUT, "build");
export const PRACTICE = path.join(BUILD, "practice");
export const TEST_RESULTS = path.join(OUTPUT, "test-results");
