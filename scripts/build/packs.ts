import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { GAMES, packDocuments } from "../packs/documents.ts";
import { journalImages } from "../packs/journal.ts";
import { mapPictures, MAPS_FOLDER } from "../packs/scenes.ts";
import { ROOT } from "../paths.ts";

/** LevelDB's diary and lock. It makes them anew on opening, and the diary's timestamps would differ in each build. */
const LEVELDB_SCRATCH = ["LOG", "LOG.old", "LOCK"];

async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(tmpdir(), "pin-keep-pool-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function compilePacks(systemDir: string): Promise<void> {
  for (const [name, documents] of Object.entries(packDocuments())) {
    const pack = path.join(systemDir, "packs", name);
    await rm(pack, { recursive: true, force: true });
    await withScratchFolder(async (sources) => {
      for (const document of documents) {
        await writeFile(path.join(sources, `${document._id}.json`), JSON.stringify(document));
      }
      await compilePack(sources, pack);
    });
    for (const file of LEVELDB_SCRATCH) await rm(path.join(pack, file), { force: true });
  }
  await mkdir(path.join(systemDir, MAPS_FOLDER), { recursive: true });
  for (const [file, picture] of GAMES.flatMap(mapPictures)) await writeFile(path.join(systemDir, file), picture);
  for (const image of journalImages()) {
    // Only a warning: `npm run screenshots` needs a build before it can make the pictures.
    if (!existsSync(path.join(ROOT, image))) console.warn(`The rules journal shows ${image}, which does not exist.`);
    else await cp(path.join(ROOT, image), path.join(systemDir, image));
  }
}

/** Reads a compiled pack as Foundry would give it. Opening a LevelDB rewrites it, so this reads a copy. */
export function readPack(pack: string): Promise<unknown[]> {
  return withScratchFolder(async (scratch) => {
    const [copy, extracted] = [path.join(scratch, "copy"), path.join(scratch, "extracted")];
    await cp(pack, copy, { recursive: true });
    await extractPack(copy, extracted);
    const texts = await Promise.all(
      (await readdir(extracted)).map((file) => readFile(path.join(extracted, file), "utf8")),
    );
    return texts.map((text): unknown =>
      JSON.parse(text, (key, value: unknown) => (key === "_key" ? undefined : value)),
    );
  });
}

/** A browser cannot open LevelDB, so the practice table gets each compiled pack as a JSON array. */
export async function exportPacks(systemDir: string, outDir: string): Promise<void> {
  await mkdir(outDir, { recursive: true });
  for (const name of await readdir(path.join(systemDir, "packs"))) {
    const documents = await readPack(path.join(systemDir, "packs", name));
    await writeFile(path.join(outDir, `${name}.json`), JSON.stringify(documents));
  }
}
