#!/usr/bin/env node
import path from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../system.json" with { type: "json" };
import { readArguments } from "./arguments.ts";
import { findDataFolder } from "./data-folder.ts";
import { installSystem } from "./install.ts";
import { play } from "./play.ts";
import { Problem, reportProblems } from "./problem.ts";

const HELP = `${manifest.title} ${manifest.version}, a game system for Foundry VTT

Usage:
  pin-keep-pool install [--data-path DIR]   Put the system into Foundry's data folder.
                                            DIR is the folder that holds Data, if it is not in the usual place.
                        [--force]           Go on even if that deletes files of yours or a newer version.
  pin-keep-pool play                        Open the practice table in a browser. Needs no Foundry.
                                            PORT sets the port; BROWSER=none opens nothing.
  pin-keep-pool help
  pin-keep-pool version`;
const SEE_HELP = "Run `pin-keep-pool help` to see how to use it.";

// This file runs as build/cli/main.js.
const here = path.dirname(fileURLToPath(import.meta.url));
const folders = { system: path.join(here, "../../dist"), practice: path.join(here, "../practice") };

async function install(dataPath: string | undefined, force: boolean): Promise<void> {
  const { folder, replaced } = await installSystem(folders.system, findDataFolder(dataPath), { force });
  console.log(`Installed ${manifest.title} ${manifest.version} in ${folder}`);
  if (replaced) console.log(`It replaced ${replaced}.`);
  console.log(
    `Next, restart Foundry and create a world with "${manifest.title}" as its game system, or open one you have.`,
  );
}

await reportProblems(async () => {
  const options = {
    "data-path": { type: "string" },
    force: { type: "boolean" },
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" },
  } as const;
  const { values, positionals } = readArguments({ options, allowPositionals: true }, SEE_HELP);
  const [typed = "help", extra] = positionals;
  const command = typed.trim().toLowerCase();

  if (values.version || command === "version") return console.log(manifest.version);
  if (values.help || command === "help") return console.log(HELP);
  if (command !== "install" && command !== "play") throw new Problem(`There is no command "${typed}".\n${SEE_HELP}`);
  if (extra !== undefined) {
    throw new Problem(
      `"${extra}" was not expected. A folder goes after --data-path, in quotes if it has spaces.\n${SEE_HELP}`,
    );
  }
  if (command === "install") return install(values["data-path"], values.force ?? false);
  const [misplaced] = Object.keys(values);
  if (misplaced) throw new Problem(`--${misplaced} belongs to install, not play.\n${SEE_HELP}`);
  return play(folders);
});
