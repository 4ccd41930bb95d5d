// Zips the built system for a release.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { readArguments } from "../cli/arguments.ts";
import { reportProblems } from "../cli/problem.ts";
import { releaseManifest, ZIP_NAME, zipSystem } from "./build/release.ts";
import { BUILD, DIST } from "./paths.ts";

await reportProblems(async () => {
  const { values } = readArguments(
    { options: { repository: { type: "string" }, tag: { type: "string" } } },
    "Usage: npm run package -- [--repository URL] [--tag TAG]",
  );
  const manifest = releaseManifest(values.repository, values.tag);
  const release = path.join(BUILD, "release");
  await mkdir(release, { recursive: true });
  await writeFile(path.join(release, "system.json"), manifest);
  await writeFile(path.join(release, ZIP_NAME), zipSystem(DIST, manifest));
  console.log(`Wrote ${ZIP_NAME} and system.json in ${release}`);
});
