import { ENGLISH } from "../../lang/en.ts";
import { wordingOf } from "../../src/rules/text/wording.ts";

const flatten = (node, path) =>
  typeof node === "string"
    ? [[path, node]]
    : Object.entries(node).flatMap(([key, child]) => flatten(child, path ? `${path}.${key}` : key));

export const STRINGS = new Map(flatten(ENGLISH, ""));

const LANGUAGE = {
  has: (key) => STRINGS.has(`PKP.${key}`),
  template(key) {
    if (!LANGUAGE.has(key)) throw new Error(`No string for ${key}`);
    return STRINGS.get(`PKP.${key}`);
  },
  format: (key, words) =>
    LANGUAGE.template(key).replace(/{(\w+)}/g, (_, name) => {
      if (words[name] === undefined) throw new Error(`${key} lacks the slot ${name}`);
      return words[name];
    }),
  list: (entries) => new Intl.ListFormat("en-GB").format(entries),
};

/** A revealed phrase in English; empty if it needs a masked secret. Throws on a missing key or slot, or an unopened secret. */
export function english(slot) {
  if (/"secret":"\w+","of":"[^"]/.test(JSON.stringify(slot)))
    throw new Error(`Unopened secret: ${JSON.stringify(slot)}`);
  return wordingOf(slot, LANGUAGE) ?? "";
}
