import Handlebars, { type HelperOptions, type SafeString } from "handlebars";
import { deprecated, game, generation } from "../seat.ts";
import { missing } from "../strict.ts";
import { isEmpty } from "../utils.ts";
import { h, translate } from "./dom.ts";

function selectOptions(choices: object, { hash }: HelperOptions): SafeString {
  const chosen = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected ?? []].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, Record<string, string | number> | string]) => {
    const [value, label] =
      typeof choice === "object"
        ? [choice[hash.valueAttr ?? "value"] ?? key, choice[hash.labelAttr ?? "label"]]
        : hash.inverted
          ? [choice, key]
          : [key, choice];
    const disabled = typeof choice === "object" && Boolean(choice.disabled);
    const text = hash.localize ? translate(String(label)) : String(label);
    return h("option", { value: String(value), selected: chosen.includes(String(value)), disabled }, text);
  });
  if (hash.sort) options.sort((a, b) => a.text.localeCompare(b.text));
  if (typeof hash.blank === "string") options.unshift(h("option", { value: "" }, hash.blank));
  return new Handlebars.SafeString(options.map((option) => option.outerHTML).join(""));
}

const HELPERS: Handlebars.HelperDeclareSpec = {
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // As in Foundry the result is not escaped, and is not `eq` to any string.
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test, whenTrue, whenFalse) => (test ? whenTrue : whenFalse),
  localize: (key, { hash }) => (isEmpty(hash) ? game.i18n.localize(String(key)) : game.i18n.format(String(key), hash)),
  numberFormat: (value, { hash }) => (hash.sign && value >= 0 ? "+" : "") + parseFloat(value).toFixed(hash.decimals),
  object: ({ hash }) => hash,
  selectOptions,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
};

// These are registered only to throw, since in Foundry they hide context values of the same name.
const NOT_PROVIDED = ["editor", "formGroup", "formInput", "numberInput", "radioBoxes", "timeSince"];
const DEPRECATED = ["filePicker", "rangePicker", ...(generation === 13 ? ["select", "colorPicker"] : [])];

export function installHandlebars(): void {
  Handlebars.registerHelper(HELPERS);
  for (const name of NOT_PROVIDED) Handlebars.registerHelper(name, () => missing("Handlebars.helpers", name));
  for (const name of DEPRECATED) Handlebars.registerHelper(name, () => deprecated(`The {{${name}}} helper`));
  Object.assign(globalThis, { Handlebars });
}
