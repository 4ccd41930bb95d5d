import { lstatSync, readdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { cp, rename } from "node:fs/promises";
import path from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findDataFolder, usualPlaces } from "../../../cli/data-folder.ts";
import { installSystem, linkSystem } from "../../../cli/install.ts";
import { RECEIPT } from "../../../cli/receipt.ts";
import { filesIn as allFilesIn, temporaryFolder } from "../../support/folders.ts";

vi.mock("node:fs/promises", { spy: true });
afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllEnvs();
});

const OURS = "systems/pin-keep-pool";
const manifest = (version, id = "pin-keep-pool") => JSON.stringify({ id, version });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const NEW = { "system.json": manifest("2.0.0"), "lang/en.json": "{}" };
const OLD = { "system.json": manifest("0.9.0"), "chunks/window-Ab3_x-9Z.js": "old" };
const OTHERS = { "worlds/mine/world.json": "mine", "systems/other/system.json": manifest("1", "other") };
const install = (data, options?) => installSystem(temporaryFolder(NEW), data, options);
const filesIn = (folder) =>
  Object.fromEntries(Object.entries(allFilesIn(folder)).filter(([name]) => !name.endsWith(RECEIPT)));

describe("finding the data folder", () => {
  const NAME = "Jo's Foundry é";
  test.each([
    ["as it is", (place) => place],
    ["with a trailing slash", (place) => `${place}/`],
    ["in quotes and spaces", (place) => ` "${place}" `],
    ["with the quote that a Windows shell leaves", (place) => `${place}"`],
    ["from the home folder", () => `~/${NAME}`],
    ["down to Data", (place) => `${place}/Data`],
    ["down to systems", (place) => `${place}/Data/systems/`],
  ])("a path typed %s", (_how, type) => {
    const home = temporaryFolder({ [`${NAME}/Data/systems/`]: "" });
    for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
    expect(findDataFolder(type(path.join(home, NAME)))).toBe(path.join(home, NAME, "Data"));
  });

  test("a wrong or empty path is refused, and never falls back on the usual place", () => {
    const usual = [temporaryFolder({ "Data/": "" })];
    const wrong = temporaryFolder();
    expect(() => findDataFolder(wrong, usual)).toThrow(`not in ${wrong}`);
    expect(() => findDataFolder(path.join(wrong, "Data"), usual)).toThrow("--data-path");
    expect(() => findDataFolder(" ", usual)).toThrow("is empty");
  });

  test("each platform has its usual places", () => {
    const places = (platform) =>
      usualPlaces(platform, "/h", { LOCALAPPDATA: "/l" }).map((place) => place.replaceAll(path.sep, "/"));
    expect(places("win32")).toEqual(["/l/FoundryVTT"]);
    expect(places("darwin")).toEqual(["/h/Library/Application Support/FoundryVTT"]);
    expect(places("linux")).toEqual(["/h/.local/share/FoundryVTT", "/h/FoundryVTT", "/local/FoundryVTT"]);
  });

  test("the first usual place with data is taken, or where Foundry's Setup moved it", () => {
    const [empty, used] = [temporaryFolder(), temporaryFolder({ "Data/": "", "Config/options.json": "{broken" })];
    const stale = temporaryFolder({ "Data/": "", "Config/options.json": JSON.stringify({ dataPath: used }) });
    expect(findDataFolder(undefined, [empty, used])).toBe(path.join(used, "Data"));
    expect(findDataFolder(undefined, [stale])).toBe(path.join(used, "Data"));
    expect(() => findDataFolder(undefined, [empty])).toThrow("Start Foundry once");
  });
});

describe("installing", () => {
  test.each([{}, { [`${OURS}/`]: "" }])("fills a vacant place: %o", async (before) => {
    const data = temporaryFolder(before);
    expect(await install(data)).toEqual({ folder: path.join(data, OURS), replaced: undefined });
    expect(filesIn(data)).toEqual(under(OURS, NEW));
  });

  test("replaces an older copy whole, and touches nothing else", async () => {
    const data = temporaryFolder({ ...OTHERS, ...under(OURS, OLD) });
    expect((await install(data)).replaced).toBe("version 0.9.0");
    expect(filesIn(data)).toEqual({ ...OTHERS, ...under(OURS, NEW) });
    expect(readdirSync(path.join(data, "systems"))).toEqual(["other", "pin-keep-pool"]);
  });

  test.each([
    [under(OURS, { "system.json": manifest("1", "other") }), "is not a copy"],
    [under(OURS, { "notes.txt": "mine" }), "is not a copy"],
    [{ [OURS]: "a file" }, "is not a copy"],
    [under(OURS, { ...OLD, ".git/HEAD": "work" }), "holds source code"],
    [{ systems: "a file" }, "Could not write"],
  ])("refuses to replace %o", async (before, reason) => {
    const data = temporaryFolder(before);
    await expect(install(data)).rejects.toThrow(reason);
    expect(filesIn(data)).toEqual(before);
  });

  test.each([
    [{ "assets/actors/my-hero.svg": "mine" }, "assets/actors/my-hero.svg"],
    [{ "chunks/mine.js": "mine" }, "chunks/mine.js"],
    [{ "packs/my-foes/000005.ldb": "mine" }, "packs/my-foes/000005.ldb"],
    [{ "packs/rules/notes.txt": "mine" }, "packs/rules/notes.txt"],
    [{ "system.json": manifest("10.0.0") }, "10.0.0, which is newer than 2.0.0"],
  ])("needs --force to lose %o", async (files, named) => {
    const before = under(OURS, { ...OLD, ...files });
    const data = temporaryFolder(before);
    await expect(install(data)).rejects.toThrow(named);
    expect(filesIn(data)).toEqual(before);
    await install(data, { force: true });
    expect(filesIn(data)).toEqual(under(OURS, NEW));
  });

  test.each(["1.0.0", "2.0.0-beta.1", "2.0.0"])("upgrades a used %s that has no receipt", async (version) => {
    const used = { "packs/rules/000012.ldb": "", "packs/rules/LOCK": "", "templates/dialog/picker.hbs": "" };
    const data = temporaryFolder(under(OURS, { ...OLD, ...used, "system.json": manifest(version) }));
    expect((await install(data)).replaced).toBe(`version ${version}`);
  });

  test("knows from its receipt a file that we dropped, and one that the user edited", async () => {
    const data = temporaryFolder();
    await installSystem(temporaryFolder({ ...NEW, "dropped.js": "" }), data);
    await install(data);
    expect(filesIn(data)).toEqual(under(OURS, NEW));
    writeFileSync(path.join(data, OURS, "lang/en.json"), "my words");
    await expect(install(data)).rejects.toThrow("lang/en.json (edited)");
  });

  const realRename = async (from, to) => renameSync(from, to);
  test.each([
    ["copying", () => vi.mocked(cp).mockRejectedValueOnce(new Error("ENOSPC"))],
    ["moving the old copy", () => vi.mocked(rename).mockRejectedValueOnce(new Error("EBUSY"))],
    [
      "moving the new copy",
      () => vi.mocked(rename).mockImplementationOnce(realRename).mockRejectedValueOnce(new Error("EPERM")),
    ],
  ])("keeps the old copy when %s fails", async (_step, fail) => {
    const data = temporaryFolder(under(OURS, OLD));
    fail();
    await expect(install(data)).rejects.toThrow("Nothing was changed");
    expect(filesIn(data)).toEqual(under(OURS, OLD));
    expect(readdirSync(path.join(data, "systems"))).toEqual(["pin-keep-pool"]);
  });

  test("never puts an unbuilt system in place of a working one", async () => {
    const data = temporaryFolder(under(OURS, OLD));
    await expect(installSystem(temporaryFolder(), data)).rejects.toThrow("npm run build");
    expect(filesIn(data)).toEqual(under(OURS, OLD));
  });

  test("replaces a link and not the folder that it leads to", async () => {
    const [data, linked] = [temporaryFolder(), temporaryFolder(OLD)];
    const { folder } = await linkSystem(linked, data);
    expect(filesIn(folder)).toEqual(OLD);
    await install(data);
    expect([lstatSync(folder).isSymbolicLink(), filesIn(folder), filesIn(linked)]).toEqual([false, NEW, OLD]);
  });

  test("replaces a link that leads nowhere, in a systems folder that is itself linked", async () => {
    const [data, systems] = [temporaryFolder(), temporaryFolder()];
    symlinkSync(systems, path.join(data, "systems"), "junction");
    await linkSystem(path.join(data, "gone"), data);
    await install(data);
    expect(filesIn(systems)).toEqual(under("pin-keep-pool", NEW));
  });
});
