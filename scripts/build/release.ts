import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { Problem } from "../../cli/problem.ts";
import manifest from "../../system.json" with { type: "json" };

export const ZIP_NAME = `${manifest.id}.zip`;

// A zip stores local time, so this date is local too: the bytes are then the same in every time zone.
const FIXED_TIME = new Date(2020, 0, 1, 12);

/** The manifest, with the addresses of a GitHub release when one is named. */
export function releaseManifest(repository?: string, tag = `v${manifest.version}`): string {
  if (tag.replace(/^v/, "") !== manifest.version) {
    throw new Problem(`The tag ${tag} does not match version ${manifest.version} in system.json. Change one of them.`);
  }
  const url = repository?.trim().replace(/(\.git)?\/*$/, "");
  if (url !== undefined && !/^https?:\/\/\S+$/.test(url)) {
    throw new Problem(`"${url}" is not a web address. Give --repository the address of the repository's page.`);
  }
  const addresses = url && {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
  return `${JSON.stringify({ ...manifest, ...addresses }, null, 2)}\n`;
}

export function zipSystem(built: string, manifestText: string): Uint8Array {
  const files = readdirSync(built, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll(path.sep, "/"))
    .filter((file) => statSync(path.join(built, file)).isFile())
    .sort();
  const entries = Object.fromEntries(files.map((file) => [file, readFileSync(path.join(built, file))]));
  return zipSync({ ...entries, "system.json": Buffer.from(manifestText) }, { level: 9, mtime: FIXED_TIME });
}
