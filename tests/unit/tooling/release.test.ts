import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import npmPackage from "../../../package.json" with { type: "json" };
import { releaseManifest } from "../../../scripts/build/release.ts";
import manifest from "../../../system.json" with { type: "json" };
import { temporaryFolder } from "../../support/folders.ts";

const REPOSITORY = "https://example.com/owner/name";
const TAG = `v${manifest.version}`;

function buildZip(TZ) {
  const BUILD_ROOT = temporaryFolder();
  const env = { ...process.env, BUILD_ROOT, TZ, NODE_ENV: "production" };
  const run = (...words) => execFileSync(process.execPath, ["--import", "tsx", ...words], { env, stdio: "pipe" });
  run("scripts/build.ts", "system");
  run("scripts/package.ts", "--repository", REPOSITORY, "--tag", TAG);
  return readFileSync(path.join(BUILD_ROOT, "build/release/pin-keep-pool.zip"));
}

test("two builds give the same zip, with the manifest at its root and all that it names", () => {
  const zips = [buildZip("UTC"), buildZip("Pacific/Auckland")];
  const [first, second] = zips.map((zip) => createHash("sha256").update(zip).digest("hex"));
  expect(first).toBe(second);

  const files = unzipSync(zips[0]);
  const { esmodules, styles, languages, packs, download } = JSON.parse(strFromU8(files["system.json"]));
  const named = [...esmodules, styles[0].src, languages[0].path, ...packs.map((pack) => `${pack.path}/CURRENT`)];
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...named, "LICENSE"]));
  expect(Object.keys(files)).not.toContain("template.json");
  expect(download).toBe(`${REPOSITORY}/releases/download/${TAG}/pin-keep-pool.zip`);
});

test("the manifest has addresses only when a repository is named", () => {
  expect(JSON.parse(releaseManifest())).toEqual(manifest);
  const released = JSON.parse(releaseManifest(`${REPOSITORY}.git/`));
  expect(released.manifest).toBe(`${REPOSITORY}/releases/latest/download/system.json`);
  expect(() => releaseManifest("owner/name")).toThrow("not a web address");
});

test("the tag, the manifest and the npm package agree on the version", () => {
  expect(npmPackage.version).toBe(manifest.version);
  expect(() => releaseManifest(REPOSITORY, "v0.0.1")).toThrow("does not match");
});
