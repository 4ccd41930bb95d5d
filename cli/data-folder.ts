import { homedir } from "node:os";
import path from "node:path";
import { isFolder, readJsonField } from "./files.ts";
import { Problem } from "./problem.ts";

const ADVICE =
  "Start Foundry once, then pass --data-path with the User Data Path from its Setup configuration: the folder that holds Data.";

/** Where Foundry keeps user data unless told otherwise, in the order it tries them. */
export function usualPlaces(platform: NodeJS.Platform, home: string, env: NodeJS.ProcessEnv): string[] {
  if (platform === "win32") return [path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [path.join(home, "Library/Application Support/FoundryVTT")];
  return [path.join(home, ".local/share/FoundryVTT"), path.join(home, "FoundryVTT"), "/local/FoundryVTT"];
}

/** Reads a path both as given and without what copying and shells leave on it: spaces, quotes, an unexpanded `~`. */
function spellings(typed: string): string[] {
  const bare = typed.replace(/^[\s"']+|[\s"']+$/g, "");
  if (!bare) throw new Problem(`--data-path is empty. ${ADVICE}`);
  const expanded = bare.replace(/^~(?=$|[\\/])/, () => homedir());
  return [typed, expanded].map((place) => path.resolve(place));
}

/** `Data` within a place, or the place's own `Data` when someone named that or its `systems`. */
function dataFolderAt(place: string): string | undefined {
  const inner = path.join(place, "Data");
  if (isFolder(inner)) return inner;
  const outer = path.basename(place) === "systems" ? path.dirname(place) : place;
  const name = path.basename(outer);
  const isData = name === "Data" || (name === "data" && isFolder(path.join(outer, "systems")));
  return isData && isFolder(outer) ? outer : undefined;
}

/** Changing the path in Foundry's Setup leaves a pointer in the old place, often beside a stale `Data`. */
function followSetup(place: string): string {
  const moved = readJsonField(path.join(place, "Config/options.json"), "dataPath");
  return moved ? path.resolve(place, moved) : place;
}

export function findDataFolder(typed?: string, usual = usualPlaces(process.platform, homedir(), process.env)): string {
  const places = typed === undefined ? usual.map(followSetup) : spellings(typed);
  const found = places.map(dataFolderAt).find((folder) => folder !== undefined);
  if (found) return found;
  const searched = typed === undefined ? places.join(" or ") : places.at(-1);
  throw new Problem(`Foundry's Data folder is not in ${searched}.\n${ADVICE}`);
}
