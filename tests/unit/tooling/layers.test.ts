import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const IMPORTS = "eslint(no-restricted-imports)";
const importing = (from) => `export { thing } from "${from}";`;

const CASES = [
  ["src/rules/a.ts", importing("../data/actor.ts"), IMPORTS],
  ["src/rules/b.ts", importing("seedrandom"), IMPORTS],
  ["src/rules/keep/a.ts", importing("../../dice/keep-roll.ts"), IMPORTS],
  ["src/rules/keep/b.ts", importing("../dice/keep.ts"), undefined],
  ["src/rules/keep/deep/a.ts", importing("../../../foundry/text.ts"), IMPORTS],
  ["src/rules/c.ts", "export const user = game.user;", "eslint(no-undef)"],
  ["src/rules/d.ts", "export const body = document.body;", "eslint(no-undef)"],
  ["src/rules/keep/c.ts", "export const face = Math.random();", "eslint(no-restricted-properties)"],
  ["src/rules/e.ts", "export const copy: Record<string, number> = structuredClone({});", undefined],
  ["src/foundry/a.ts", importing("../data/actor.ts"), IMPORTS],
  ["src/data/a.ts", importing("../combat/referee.ts"), IMPORTS],
  ["src/data/b.ts", importing("../rules/index.ts"), undefined],
  ["src/combat/a.ts", importing("../actions/roll.ts"), IMPORTS],
  ["src/combat/b.ts", importing("../cards/post.ts"), undefined],
  ["src/combat/c.ts", importing("../cards/chat/message.ts"), IMPORTS],
  ["src/cards/a.ts", importing("./chat/message.ts"), IMPORTS],
  ["src/cards/chat/a.ts", importing("../../actions/roll.ts"), undefined],
  ["src/actions/a.ts", 'export const sheet = import("../apps/sheet.ts");', IMPORTS],
  ["src/apps/sheets/a.ts", importing("../../api.ts"), IMPORTS],
  ["src/apps/sheets/b.ts", importing("../../actions/roll.ts"), undefined],
  ["src/data/c.ts", importing("../map/scene.ts"), IMPORTS],
  ["src/map/a.ts", importing("../combat/roster.ts"), IMPORTS],
  ["src/migrations/format-2/a.ts", importing("../../foundry/text.ts"), IMPORTS],
  ["src/workers/a.ts", importing("../data/actor.ts"), IMPORTS],
  ["src/workers/b.ts", importing("../rules/registry.ts"), undefined],
  ["src/main.ts", importing("../practice/seat.ts"), IMPORTS],
  ["tests/a.ts", "export const loose: any = 1;", "typescript(no-explicit-any)"],
];

const folder = mkdtempSync(path.join(tmpdir(), "layers-"));
let diagnostics;

beforeAll(() => {
  const config = { ...JSON.parse(readFileSync(".oxlintrc.json", "utf8")), options: {} };
  for (const [file, code] of [...CASES, [".oxlintrc.json", JSON.stringify(config)]]) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), code);
  }
  const oxlint = [path.resolve("node_modules/oxlint/bin/oxlint"), "--format=json"];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, oxlint, { cwd: folder, encoding: "utf8" }).stdout));
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(CASES)("the linter judges %s: %s", (file, _code, rule) => {
  const found = diagnostics.filter(({ filename }) => filename === file).map(({ code }) => code);
  expect(found).toEqual(rule ? [rule] : []);
});
