import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { servePractice } from "../../../cli/play.ts";
import { bundleCommand } from "../../../scripts/build/command.ts";
import manifest from "../../../system.json" with { type: "json" };
import { filesIn, temporaryFolder } from "../../support/folders.ts";

/** The command as the npm package lays it out. */
async function packagedCommand() {
  const root = temporaryFolder({ "package.json": '{"type":"module"}', "dist/system.json": JSON.stringify(manifest) });
  symlinkSync(path.resolve("node_modules"), path.join(root, "node_modules"), "junction");
  await bundleCommand(path.join(root, "build/cli"));
  return (...words) =>
    spawnSync(process.execPath, [path.join(root, "build/cli/main.js"), ...words], { encoding: "utf8" });
}

describe("the bundled command", () => {
  test("installs, and says what to do next", async () => {
    const [run, place] = [await packagedCommand(), temporaryFolder({ "Data/": "" })];
    expect(run("Install", `--data-path=${place}`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("restart Foundry"),
    });
    expect(Object.keys(filesIn(place))).toEqual(["Data/systems/pin-keep-pool/system.json"]);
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
