// Installs the toolchain on a fresh clone. Plain JavaScript, because it runs before anything can load TypeScript.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

if (Object.keys(devDependencies).some((name) => !existsSync(`node_modules/${name}`))) {
  // A global install from a git URL passes its own --global down to here, and --ignore-scripts keeps us from looping.
  execSync("npm install --include=dev --global=false --ignore-scripts --no-audit --no-fund", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
