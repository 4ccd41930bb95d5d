import { ENGLISH } from "../../lang/en.ts";

const flatten = (node, path) =>
  typeof node === "string"
    ? [[path, node]]
    : Object.entries(node).flatMap(([key, child]) => flatten(child, path ? `${path}.${key}` : key));

export const STRINGS = new Map(flatten(ENGLISH, ""));

/** A revealed phrase in English. Throws on a missing key, an unfilled slot or an unopened secret. */
export function english(slot) {
  if (typeof slot !== "object") return String(slot);
  if (Array.isArray(slot)) return new Intl.ListFormat("en-GB").format(slot.map(english));
  if ("secret" in slot) throw new Error(`Unopened secret: ${JSON.stringify(slot)}`);
  const path = `PKP.${slot.key}`;
  const sentence = (slot.slots?.count === 1 && STRINGS.get(`${path}One`)) || STRINGS.get(path);
  if (sentence === undefined) throw new Error(`No string for ${path}`);
  return sentence.replace(/{(\w+)}/g, (_, name) => {
    if (slot.slots?.[name] === undefined) throw new Error(`${path} lacks the slot ${name}`);
    return english(slot.slots[name]);
  });
}
