/** Save, Open and Reset. The world that Open or Reset replaces is set aside, so that it can be put back. */
import type { SavedWorld } from "../world/kinds.ts";
import { Archive } from "./archive.ts";
import { element, explaining, showNotice } from "./elements.ts";
import { sampleWorld } from "./sample-world.ts";
import type { Table } from "./table.ts";
import { readWorldFile, type WorldFile, writeWorldFile } from "./world-file.ts";

/** The browser keeps one world for each game and Foundry version. */
type Place = Pick<WorldFile, "game" | "foundry">;

const ASIDE = "-replaced";
/** Carries the notice over to the page of another game. */
const OPENED = "practice-table.opened";

export function archiveOf({ game, foundry }: Place, suffix = ""): Promise<Archive> {
  return Archive.open(`${game}-${foundry}${suffix}`);
}

async function setAside(place: Place, world: SavedWorld): Promise<void> {
  await (await archiveOf(place, ASIDE)).restartFrom(world);
}

async function save(table: Table, here: Place): Promise<void> {
  const file = await writeWorldFile({ ...here, ...table.exportWorld() });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  URL.revokeObjectURL(link.href);
}

async function open(table: Table, here: Place, file: File): Promise<void> {
  const { game, foundry, ...world } = await readWorldFile(file);
  const there = { game, foundry };
  if (game === here.game && foundry === here.foundry) {
    await setAside(here, table.exportWorld());
    await table.loadWorld(world);
    return showNotice(`Opened ${file.name}.`, { undoable: true });
  }
  const archive = await archiveOf(there);
  await setAside(there, (await archive.load()) ?? (await sampleWorld(game)));
  await archive.restartFrom(world);
  sessionStorage.setItem(OPENED, file.name);
  const address = new URL(location.href);
  address.searchParams.set("world", game);
  address.searchParams.set("foundry", String(foundry));
  location.assign(address);
}

async function reset(table: Table, here: Place): Promise<void> {
  await setAside(here, table.exportWorld());
  await table.reset();
  showNotice("The world is back as it started.", { undoable: true });
}

async function putBack(table: Table, here: Place): Promise<void> {
  const world = await (await archiveOf(here, ASIDE)).load();
  if (!world) throw new Error("The browser no longer has it.");
  element("#notice").hidden = true;
  await table.loadWorld(world);
}

export function wireWorldControls(table: Table, here: Place): void {
  // A double click on Reset would set the fresh world aside, over the user's own.
  const onClick = (selector: string, failure: string, job: typeof save): void =>
    element(selector).addEventListener("click", ({ detail }) => {
      if (detail < 2) explaining(failure, () => job(table, here));
    });
  onClick("#save", "The world was not saved.", save);
  onClick("#reset", "The world was not reset.", reset);
  onClick("#undo", "The previous world was not put back.", putBack);

  const picker = element<HTMLInputElement>("#world-file");
  element("#open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
    if (file) explaining(`${file.name} was not opened, and your world is as it was.`, () => open(table, here, file));
  });

  const opened = sessionStorage.getItem(OPENED);
  sessionStorage.removeItem(OPENED);
  if (opened) showNotice(`Opened ${opened}.`, { undoable: true });
}
