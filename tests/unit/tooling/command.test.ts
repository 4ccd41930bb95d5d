import { spawn, spawnSync } from "node:child_process";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { servePractice } from "../../../cli/play.ts";
import { bundleCommand } from "../../../scripts/build/command.ts";
import manifest from "../../../system.json" with { type: "json" };
import { filesIn, temporaryFolder } from "../../support/folders.ts";

/** The command as the npm package lays it out. */
async function packagedFile() {
  const root = temporaryFolder({ "package.json": '{"type":"module"}', "dist/system.json": JSON.stringify(manifest) });
  await bundleCommand(path.join(root, "build/cli"));
  return path.join(root, "build/cli/main.js");
}

async function packagedCommand() {
  const file = await packagedFile();
  return (...words) => spawnSync(process.execPath, [file, ...words], { encoding: "utf8" });
}

describe("the bundled command", () => {
  test("installs, and says what to do next", async () => {
    const [run, place] = [await packagedCommand(), temporaryFolder({ "Data/": "" })];
    expect(run("Install", `--data-path=${place}`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("restart Foundry"),
    });
    expect(Object.keys(filesIn(place))).toEqual([
      "Data/systems/pin-keep-pool/.installed.json",
      "Data/systems/pin-keep-pool/system.json",
    ]);
  });

  test.runIf(process.platform === "linux")("keeps serving where no browser can be opened", async () => {
    const table = spawn(process.execPath, [await packagedFile(), "play"], {
      env: { PORT: "0", PATH: temporaryFolder() },
    });
    onTestFinished(() => void table.kill());
    let said = "";
    table.stdout.on("data", (text) => (said += text));
    await vi.waitFor(() => expect(said).toContain("No browser could be opened"), 30_000);
    const response = await fetch(`${/http:\S+/.exec(said)?.[0]}vtt/systems/pin-keep-pool/system.json`);
    expect(await response.json()).toEqual(manifest);
  });

  test("gives help and its version", async () => {
    const run = await packagedCommand();
    for (const words of [[], ["help"], ["play", "-h"]]) expect(run(...words).stdout).toContain("Usage:");
    for (const word of ["version", "--version"]) expect(run(word).stdout).toBe(`${manifest.version}\n`);
  });

  test("names a mistake, without a stack trace", async () => {
    const [run, empty] = [await packagedCommand(), temporaryFolder()];
    for (const [cause, ...words] of [
      ['no command "instal"', "instal"],
      ["--data-path", "install", "--data-path"],
      ["Unknown option '--datapath'", "install", "--datapath", empty],
      ["in quotes", "install", "--data-path", empty, "Files"],
      [`not in ${empty}`, "install", "--data-path", empty],
      ["belongs to install", "play", "--data-path", empty],
    ]) {
      const { status, stderr } = run(...words);
      expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
      expect(stderr).not.toMatch(/^\s+at /m);
    }
  });
});

describe("the practice server", () => {
  async function serve(port = "0") {
    const root = temporaryFolder({
      "dist/system.json": "system",
      "page/index.html": "page",
      "page/packs/a.json": "pack",
    });
    const served = await servePractice({ system: path.join(root, "dist"), practice: path.join(root, "page") }, port);
    onTestFinished(() => void served.server.close());
    return served;
  }

  test("serves the page and the system under a route prefix, to this computer alone", async () => {
    const { server, url } = await serve();
    const get = async (route) => (await fetch(url + route)).text();
    const routes = ["?world=pin", "vtt/", "vtt/packs/a.json", "vtt/systems/pin-keep-pool/system.json"];
    expect(await Promise.all(routes.map(get))).toEqual(["page", "page", "pack", "system"]);
    expect((await fetch(`${url}systems/pin-keep-pool/system.json`)).status).toBe(404);
    expect(server.address()).toMatchObject({ address: "127.0.0.1" });
  });

  test("says when the port is taken or is no port", async () => {
    const { port } = new URL((await serve()).url);
    await expect(serve(` ${port} `)).rejects.toThrow(`Port ${port} is already in use. Set PORT`);
    for (const typed of ["abc", "70000", "-1"]) await expect(serve(typed)).rejects.toThrow("is not a port");
  });
});
