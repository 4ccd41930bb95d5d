import Handlebars from "handlebars";
import { deprecated, game, generation } from "../seat.ts";
import { missing } from "../strict.ts";
import { isEmpty } from "../utils.ts";

const HELPERS: Handlebars.HelperDeclareSpec = {
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // As in Foundry the result is not escaped, and is not `eq` to any string.
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  localize: (key, { hash }) => (isEmpty(hash) ? game.i18n.localize(String(key)) : game.i18n.format(String(key), hash)),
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
const NOT_PROVIDED = [
  "editor",
  "formGroup",
  "formInput",
  "ifThen",
  "numberFormat",
  "numberInput",
  "object",
  "radioBoxes",
  "selectOptions",
  "timeSince",
];
const DEPRECATED = ["filePicker", "rangePicker", ...(generation === 13 ? ["select", "colorPicker"] : [])];

export function installHandlebars(): void {
  Handlebars.registerHelper(HELPERS);
  for (const name of NOT_PROVIDED) Handlebars.registerHelper(name, () => missing("Handlebars.helpers", name));
  for (const name of DEPRECATED) Handlebars.registerHelper(name, () => deprecated(`The {{${name}}} helper`));
  Object.assign(globalThis, { Handlebars });
}
