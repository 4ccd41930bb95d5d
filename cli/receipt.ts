/** Tells the files that we installed from those that a user added or edited. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isFolder, readJson } from "./files.ts";
import firstReleaseFiles from "./first-release-files.json" with { type: "json" };

export const RECEIPT = ".installed.json";

const BUNDLED_CHUNK = /^chunks\/[\w.-]+-[\w-]{8}\.js$/;
/** LevelDB renames and rewrites these whenever Foundry opens a pack. */
const PACK_FILE = /^(packs\/[^/]+)\/(?:lost\/)?(?:\d+\.(?:ldb|log)|MANIFEST-\d+|CURRENT|LOCK|LOG(?:\.old)?)$/;
const DESKTOP_LITTER = /(?:^|\/)(?:\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** A link is listed, and not followed. */
function listFiles(folder: string, prefix = ""): string[] {
  return readdirSync(path.join(folder, prefix), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFiles(folder, `${prefix}${entry.name}/`) : [prefix + entry.name],
  );
}

function digest(folder: string, file: string): string {
  return createHash("sha256")
    .update(readFileSync(path.join(folder, file)))
    .digest("hex");
}

export function writeReceipt(folder: string): void {
  const digests = listFiles(folder).map((file) => [file, digest(folder, file)]);
  writeFileSync(path.join(folder, RECEIPT), JSON.stringify(Object.fromEntries(digests)));
}

/** What replacing the folder would lose. A zip and the first release leave no receipt, so those are judged by name. */
export function usersFiles(folder: string, built: string): string[] {
  const receipt = readJson(path.join(folder, RECEIPT));
  const ours = new Set(
    receipt ? Object.keys(receipt) : [...firstReleaseFiles, ...(isFolder(built) ? listFiles(built) : [])],
  );
  return listFiles(folder)
    .flatMap((file) => {
      // Foundry may rewrite the manifest.
      if (file === RECEIPT || file === "system.json" || DESKTOP_LITTER.test(file)) return [];
      const pack = PACK_FILE.exec(file)?.[1];
      if (pack) return ours.has(`${pack}/CURRENT`) ? [] : [file];
      if (!ours.has(file)) return !receipt && BUNDLED_CHUNK.test(file) ? [] : [file];
      return receipt && receipt[file] !== digest(folder, file) ? [`${file} (edited)`] : [];
    })
    .sort();
}
