import { existsSync, lstatSync, readdirSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm, symlink } from "node:fs/promises";
import path from "node:path";
import manifest from "../system.json" with { type: "json" };
import { isFolder, readJsonField } from "./files.ts";
import { Problem } from "./problem.ts";
import { usersFiles, writeReceipt } from "./receipt.ts";

const MOST_FILES_NAMED = 20;

interface Installation {
  folder: string;
  /** What stood there before, in words. */
  replaced: string | undefined;
}

function holdsOurSystem(folder: string): boolean {
  return readJsonField(path.join(folder, "system.json"), "id") === manifest.id;
}

function versionIn(folder: string): string | undefined {
  return readJsonField(path.join(folder, "system.json"), "version");
}

/** 1.10.0 is newer than 1.9.0, and 1.0.0 than 1.0.0-beta. */
function isNewer(version: string, than: string): boolean {
  const sortable = (text: string): string => text.replace(/^v/, "") + (text.includes("-") ? "" : "-z");
  return sortable(version).localeCompare(sortable(than), "en", { numeric: true }) > 0;
}

/** Refuses the losses that only `--force` may cause, and names them all at once. */
function refuseLosses(folder: string, built: string): void {
  if (!holdsOurSystem(folder)) return;
  const losses: string[] = [];
  const [installed, offered] = [versionIn(folder), versionIn(built)];
  if (installed && offered && isNewer(installed, offered)) {
    losses.push(`It holds version ${installed}, which is newer than ${offered}. Your worlds may need the newer one.`);
  }
  const files = lstatSync(folder).isSymbolicLink() ? [] : usersFiles(folder, built);
  if (files.length > 0) {
    losses.push("These files of yours would be deleted. Move them out of that folder to keep them:");
    losses.push(...files.slice(0, MOST_FILES_NAMED).map((file) => `  ${file}`));
    if (files.length > MOST_FILES_NAMED) losses.push(`  and ${files.length - MOST_FILES_NAMED} more`);
  }
  if (losses.length > 0) {
    throw new Problem([`${folder} was left alone.`, ...losses, "To replace it anyway, add --force."].join("\n"));
  }
}

/** Says what is at the system's place, and refuses anything whose loss could hurt. */
function inspect(folder: string): string | undefined {
  const entry = lstatSync(folder, { throwIfNoEntry: false });
  if (!entry) return undefined;
  const refuse = (what: string): Problem =>
    new Problem(`${folder} ${what}, so it was left alone. Move it elsewhere and try again.`);
  const vacant = !existsSync(folder) || (isFolder(folder) && readdirSync(folder).length === 0);
  if (!vacant && !holdsOurSystem(folder)) throw refuse(`is not a copy of ${manifest.title}`);
  if (entry.isSymbolicLink()) return "a link (the folder it led to is untouched)";
  if ([".git", "src"].some((name) => existsSync(path.join(folder, name)))) throw refuse("holds source code");
  return vacant ? undefined : `version ${versionIn(folder) ?? "unknown"}`;
}

/** Makes the new copy beside the old and exchanges them by renaming, so that a failure leaves the old one whole. */
async function exchange(folder: string, make: (place: string) => Promise<void>): Promise<void> {
  await mkdir(path.dirname(folder), { recursive: true });
  const staging = await mkdtemp(path.join(path.dirname(folder), `.${manifest.id}-`));
  const [fresh, old] = [path.join(staging, "new"), path.join(staging, "old")];
  const discard = (): Promise<void> =>
    rm(staging, { recursive: true }).catch(() => console.warn(`${staging} is left over. You may delete it.`));
  try {
    await make(fresh);
    if (lstatSync(folder, { throwIfNoEntry: false })) await rename(folder, old);
    await rename(fresh, folder);
  } catch (error) {
    if (lstatSync(old, { throwIfNoEntry: false })) {
      await rename(old, folder).catch(() => {
        throw new Problem(
          `The install failed (${String(error)}). Your old copy is safe in ${old}: move it to ${folder}.`,
        );
      });
    }
    await discard();
    throw error;
  }
  await discard();
}

async function replaceSystem(
  built: string,
  dataFolder: string,
  force: boolean,
  make: (place: string) => Promise<void>,
): Promise<Installation> {
  const folder = path.join(dataFolder, "systems", manifest.id);
  try {
    const replaced = inspect(folder);
    if (!force) refuseLosses(folder, built);
    await exchange(folder, make);
    return { folder, replaced };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      `Could not write ${folder} (${String(error)}). Nothing was changed.\n` +
        "Close Foundry, check that you may write there and that the disk has room, and try again.",
    );
  }
}

export async function installSystem(built: string, dataFolder: string, { force = false } = {}): Promise<Installation> {
  if (!holdsOurSystem(built)) {
    throw new Problem(
      `The built system is missing from ${built}. Run \`npm run build\`, or install the package again.`,
    );
  }
  return replaceSystem(built, dataFolder, force, async (place) => {
    await cp(built, place, { recursive: true, dereference: true });
    writeReceipt(place);
  });
}

/** A junction is the link that Windows allows without special rights; elsewhere it is an ordinary one. */
export function linkSystem(built: string, dataFolder: string, { force = false } = {}): Promise<Installation> {
  return replaceSystem(built, dataFolder, force, (place) => symlink(built, place, "junction"));
}
