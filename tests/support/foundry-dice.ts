import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { assert, vi } from "vitest";
import { STRINGS } from "./english.ts";

/** Loads the stand-in's dice as Foundry's globals, registers ours on them, and gives both. */
export async function loadDice() {
  vi.stubGlobal("location", { search: "" });
  const { CONFIG } = await import("../../practice/foundry/seat.ts");
  const { dice, diceConfig, Roll } = await import("../../practice/foundry/dice/index.ts");
  const utils = await import("../../practice/foundry/objects.ts");

  const localize = (key) => STRINGS.get(key) ?? assert.fail(`No string for ${key}`);
  const format = (key, slots) => localize(key).replace(/{(\w+)}/g, (_, name) => slots[name]);
  const sourceOf = (path) => readFileSync(path.replace("systems/pin-keep-pool/", ""), "utf8");
  const renderTemplate = async (path, context) =>
    Handlebars.compile(sourceOf(path))(context, {
      helpers: { localize },
    });

  const loadTemplates = async (paths) => {
    for (const [alias, path] of Object.entries<string>(paths)) Handlebars.registerPartial(alias, sourceOf(path));
  };
  CONFIG.Dice = diceConfig();
  vi.stubGlobal("CONFIG", CONFIG);
  vi.stubGlobal("Roll", Roll);
  vi.stubGlobal("foundry", { dice, utils, applications: { handlebars: { renderTemplate, loadTemplates } } });
  vi.stubGlobal("game", { i18n: { localize, format, has: (key) => STRINGS.has(key) } });
  (await import("../../src/dice/register.ts")).registerDice();

  /** Makes the next dice show these faces, and any after them fail. Gives those still to be drawn. */
  function script(faces, size = 10) {
    const rest = [...faces];
    CONFIG.Dice.randomUniform = () => 1 - ((rest.shift() ?? assert.fail("One die too many was drawn.")) - 0.5) / size;
    return rest;
  }

  return { CONFIG, Roll, script };
}
