// Links the system into Foundry's data folder, and rebuilds what changes.
import { copyFile, mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { watch } from "chokidar";
import { build } from "vite";
import { readArguments } from "../cli/arguments.ts";
import { findDataFolder } from "../cli/data-folder.ts";
import { linkSystem } from "../cli/install.ts";
import { reportProblems } from "../cli/problem.ts";
import { COPIED, writeLanguage, writeStaticFiles } from "./build/system.ts";
import { BUILD, ROOT } from "./paths.ts";

// Not dist/, which every build and test run empties, even while Foundry has its packs open.
const LINKED = path.join(BUILD, "dev");

/** Writes only the file that changed, in place, since each write makes Foundry reload that file. */
async function mirror(event: string, file: string): Promise<void> {
  const copy = path.join(LINKED, file);
  if (event === "addDir") await mkdir(copy, { recursive: true });
  else if (event === "add" || event === "change") await copyFile(path.join(ROOT, file), copy);
  else await rm(copy, { recursive: true, force: true });
  console.log(`Updated ${file}`);
}

await reportProblems(async () => {
  const { values } = readArguments(
    { options: { "data-path": { type: "string" }, force: { type: "boolean", default: false } } },
    "Usage: npm run dev -- [--data-path DIR] [--force]",
  );
  const dataFolder = findDataFolder(values["data-path"]);
  await writeStaticFiles(LINKED);
  const { folder, replaced } = await linkSystem(LINKED, dataFolder, { force: values.force });
  console.log(`Linked ${folder}${replaced ? `, replacing ${replaced}` : ""}.`);
  console.log("Turn on Foundry's hotReload option. Reload its page after a change in src/. Press Ctrl+C to stop.");

  let queue = Promise.resolve();
  // An editor may empty a file before it writes it, so wait until the size settles.
  const options = { cwd: ROOT, ignoreInitial: true, awaitWriteFinish: { stabilityThreshold: 100, pollInterval: 25 } };
  watch([...COPIED, "lang/en"], options).on("all", (event, file) => {
    const write = (): Promise<void> => (file.startsWith("lang") ? writeLanguage(LINKED) : mirror(event, file));
    queue = queue.then(write).catch((error: unknown) => console.error(`${file}: ${String(error)}`));
  });
  await build({ root: ROOT, build: { outDir: LINKED, emptyOutDir: false, watch: {}, sourcemap: true } });
});
