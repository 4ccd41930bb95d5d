import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { BUILD, ROOT } from "../../../scripts/paths.ts";

const SLIPS = [
  ['const right: Command = { move: "attack", input: { weapon: "axe" } };', false],
  ['const move: Command = { move: "atack" };', true],
  ['const answer: Command = { move: "attack", input: { wepon: 1 } };', true],
  ['say("refusal.gmOnly");', false],
  ['say("no.such.key");', true],
  ["say(`${String(1)}.rating.strength`);", false],
  ["say(`${String(1)}.ratting.strength`);", true],
];

test("a misspelt move, answer or key does not compile", { timeout: 60_000 }, () => {
  const folder = path.join(BUILD, "slips");
  const from = (file) => JSON.stringify(path.join(ROOT, "src/rules", file));
  const head = `import type { Command } from ${from("engine/move.ts")}; import { say } from ${from("text/phrase.ts")}; import ${from("engine/rule-set.ts")};`;
  const config = { extends: path.join(ROOT, "tsconfig.json"), compilerOptions: { types: [] }, include: ["."] };
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "slips.ts"), [head, ...SLIPS.map(([line]) => line)].join("\n"));
  writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
  expect(SLIPS.map(([line], place) => [line, stdout.includes(`slips.ts(${place + 2},`)])).toEqual(SLIPS);
});
