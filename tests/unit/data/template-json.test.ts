import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generateTemplate, TEMPLATE_JSON } from "../../../scripts/template-json.ts";

const template = JSON.parse(readFileSync(TEMPLATE_JSON, "utf8"));
const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));

test("template.json matches the data models; if not, run `npx tsx scripts/template-json.ts`", async () => {
  expect(template).toEqual(await generateTemplate());
});

test.each(["Actor", "Item"])("the manifest declares every %s type, and has the server sanitise its HTML", (name) => {
  const { types, htmlFields } = template[name];
  expect(htmlFields).not.toHaveLength(0);
  expect(documentTypes[name]).toEqual(Object.fromEntries(types.map((type) => [type, { htmlFields }])));
});
