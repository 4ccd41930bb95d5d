import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { openTable } from "../support/table.ts";

const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

test("the page has examples", () => expect(examples.length).toBeGreaterThan(5));

for (const [index, code] of examples.entries()) {
  test(`API example ${index + 1} returns what its comment says`, async ({ page }) => {
    const { gm } = await openTable(page, { seats: ["gm"] });
    const promised = JSON.parse(/; \/\/ (.*)\n$/.exec(code)[1]);
    expect(await gm.evaluate(`(async () => {\n${code}})()`)).toEqual(promised);
  });
}
