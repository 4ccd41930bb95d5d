import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ratingIds } from "../../src/rules/character.ts";
import { movesOf, toolsOf } from "../../src/rules/engine/apply.ts";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { STRINGS } from "../support/english.ts";

function filesIn(folder, ending) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(new URL(name, root), "utf8"));
}

const templates = filesIn("templates", ".hbs");
const source = [...filesIn("src", ".ts"), ...templates].join("\n");
const keys = [...STRINGS.keys()].filter((key) => key.startsWith("PKP.")).map((key) => key.slice("PKP.".length));
const has = (key) => STRINGS.has(`PKP.${key}`);
const matches = (pattern) => [...source.matchAll(pattern)].map(([, found]) => found);

test("every key that the source spells out has a string", () => {
  const spelled = [
    ...matches(/\b(?:say|refuse|t)\(\s*"([\w.]+)"/g),
    ...matches(/(?<!labelPrefix: )["']PKP\.([\w.]*\w)["']/g),
  ];
  expect(spelled.length).toBeGreaterThan(300);
  expect(spelled.filter((key) => !has(key))).toEqual([]);
});

test.each(RULE_SETS.map((rules) => [rules.id, rules]))("%s has a string for all that it declares", (id, rules) => {
  const { sheet, settings, statuses } = rules;
  const declared = [
    `game.${id}`,
    `${id}.pitch`,
    ...[...movesOf(rules), ...toolsOf(rules)].map(({ scope, name }) => `${scope}.move.${name}`),
    ...ratingIds(sheet.groups).map((rating) => `${id}.rating.${rating}`),
    ...sheet.derived.flatMap((number) => [`${id}.derived.${number}`, `${id}.formula.${number}`]),
    ...Object.keys(settings).flatMap((key) => [`${id}.setting.${key}.name`, `${id}.setting.${key}.hint`]),
    ...statuses.map((status) => `status.${status}`),
  ];
  expect(declared.filter((key) => !has(key))).toEqual([]);
});

test("every string is used", () => {
  const words = new Set(source.match(/\w+/g));
  const spelled = new Set(matches(/["'`](?:PKP\.)?([\w.]+)["'`]/g));
  // A key built at run time counts if a template literal could make it from words that the source has.
  const built = matches(/`(?:PKP\.)?((?:\w+|\$\{[^`}]+\})\.[^`\s]*(?:\$\{[^`}]+\}[^`\s]*)*)`/g)
    .filter((literal) => /\.\w|\w\./.test(literal.replace(/\$\{[^}]+\}/g, "#")))
    .map(
      (literal) =>
        new RegExp(
          `^${literal
            .replace(/\$\{[^}]+\}/g, "#")
            .replaceAll(".", "\\.")
            .replace(/#+/g, "([\\w.]*)")}$`,
        ),
    );
  const isWord = (part) => !part || words.has(part) || part.split(/(?=[A-Z])/).every((piece) => words.has(piece));
  const isUsed = (key) =>
    spelled.has(key) ||
    built.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .flatMap((part) => part.split("."))
        .every(isWord),
    );
  expect(keys.filter((key) => !isUsed(key) && !isUsed(key.replace(/(One|Masked)$/, "")))).toEqual([]);
});

test("no template holds words of its own", () => {
  const stray = templates.flatMap((template) => {
    const markup = template.replace(/{{!--[^]*?--}}|{{[^]*?}}+/g, "");
    const labels = [...markup.matchAll(/(?:aria-label|alt|placeholder|title|data-tooltip-text)="([^"]*)"/g)].map(
      ([, label]) => label,
    );
    return [...labels, markup.replace(/<[^>]*>|&\w+;/g, " ")].flatMap((text) => text.match(/[a-z]{2,}/gi) ?? []);
  });
  expect(stray).toEqual([]);
});
