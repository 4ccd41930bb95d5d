// Writes template.json from the data models, so that any change to stored data shows in review.
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { ITEM_TYPES } from "../src/rules/character.ts";
import { RULE_SETS } from "../src/rules/registry.ts";
import { ROOT } from "./paths.ts";

export const TEMPLATE_JSON = path.join(ROOT, "template.json");

interface Model {
  schema: { entries(): [name: string, field: object][] };
  cleanData(): object;
}

/** The models are typed against Foundry, which this project of the type checker lacks, so they load by path. */
const load = (file: string) => import(new URL(`../${file}`, import.meta.url).href);

/** Loads the models on the practice table's data layer, which needs no page. */
export async function generateTemplate(): Promise<object> {
  Object.assign(globalThis, { location: { search: "" } });
  const fields = await load("practice/foundry/data/fields.ts");
  const abstract = await load("practice/foundry/data/model.ts");
  const utils = await load("practice/foundry/objects.ts");
  Object.assign(globalThis, { foundry: { abstract, utils, data: { fields } }, Item: Object });
  const { characterModel } = await load("src/data/actors/model.ts");
  const { itemModel } = await load("src/data/items/model.ts");

  const section = (models: [type: string, model: Model][]): object => {
    const entries = models.flatMap(([, model]) => model.schema.entries());
    return {
      types: models.map(([type]) => type),
      htmlFields: [...new Set(entries.filter(([, field]) => field instanceof fields.HTMLField).map(([name]) => name))],
      ...Object.fromEntries(models.map(([type, model]) => [type, model.cleanData()])),
    };
  };
  return {
    Actor: section(RULE_SETS.map((rules) => [rules.id, characterModel(rules)])),
    Item: section(ITEM_TYPES.map((type) => [type, itemModel(type)])),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const style = { ...(await resolveConfig(TEMPLATE_JSON)), filepath: TEMPLATE_JSON };
  await writeFile(TEMPLATE_JSON, await format(JSON.stringify(await generateTemplate()), style));
}
