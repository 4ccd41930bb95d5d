import { seededDice } from "../src/workers/seeded-dice.ts";
import { apply } from "../src/rules/engine/apply.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import { openScenario, scenarioOf, type Scenario } from "../src/rules/forecast/scenario.ts";
import { RULE_SETS } from "../src/rules/registry.ts";
import { BUILDS } from "./balance/builds.ts";
import { measure, partyWins, printTable, rounds } from "./balance/measure.ts";
import {
  compendiumOf,
  matchOf,
  mirrorOnMap,
  plain,
  sampleOf,
  sampleOnMap,
  type Recruit,
  type Settings,
} from "./compendium.ts";

const copies = (count: number, recruit: Recruit): Recruit[] => Array.from({ length: count }, () => recruit);

function mirrorOf(rules: RuleSet, recruits: Recruit[]): Scenario {
  return matchOf(rules, recruits, recruits, { mirror: true });
}

function settings(rules: RuleSet): void {
  const changes = Object.entries(rules.settings).map(([key, usual]): Settings => ({ [key]: !usual }));
  const rows = [{}, ...changes].map((changed) => {
    const label = Object.entries(changed).map(([key, on]) => `${key} ${on ? "on" : "off"}`);
    const sample = measure(rules, sampleOf(rules, changed));
    const onMap = measure(rules, sampleOnMap(rules, changed));
    return [label[0] ?? "Defaults", partyWins(sample), rounds(sample), partyWins(onMap), rounds(onMap)];
  });
  const head = ["Setting", "Party wins", "Rounds", "On its map", "Rounds"];
  printTable(`${rules.id}: settings`, head, rows);
}

function foes(rules: RuleSet): void {
  const { characters, foes: all } = compendiumOf(rules);
  const counts = [1, 4];
  const rows = all.map((foe) => [
    foe.name,
    ...counts.map((count) => partyWins(measure(rules, matchOf(rules, characters, copies(count, foe))))),
  ]);
  printTable(`${rules.id}: the four characters' wins`, ["Foe", ...counts.map((count) => `Against ${count}`)], rows);
}

function builds(rules: RuleSet): void {
  const rows = (BUILDS[rules.id] ?? []).map(({ name, one, other }) => [
    name,
    ...[1, 4].map((count) => {
      const scenario = matchOf(rules, copies(count, one), copies(count, other), { mirror: true });
      return partyWins(measure(rules, scenario));
    }),
  ]);
  printTable(`${rules.id}: the first build's wins`, ["Builds", "One a side", "Four a side"], rows);
}

/** Only Keep has a side that goes first. */
function initiative(rules: RuleSet): void {
  if (rules.id !== "keep") return;
  const { characters } = compendiumOf(rules);
  const mirrors = {
    "With no specials": mirrorOf(rules, characters.map(plain)),
    "With specials": mirrorOf(rules, characters),
    "On the map": mirrorOnMap(rules),
  };
  const rows = Object.entries(mirrors).map(([name, mirror]) => {
    const fight = openScenario(rules, mirror);
    apply(fight, { move: "setOrder", input: { side: "friendly", place: 1 } }, seededDice(""));
    return [name, partyWins(measure(rules, scenarioOf(fight)))];
  });
  printTable(`${rules.id}: the first side's wins`, ["Mirror", "Wins"], rows);
}

const STUDIES = { settings, foes, builds, initiative };

const asked = process.argv.slice(2);
const known = [...Object.keys(STUDIES), ...RULE_SETS.map(({ id }) => id)];
const unknown = asked.find((word) => !known.includes(word));
if (unknown) throw new Error(`There is no study or game called "${unknown}". Choose from: ${known.join(", ")}.`);

/** Those named on the command line, or all of them if none is. */
function chosen<T>(all: readonly T[], nameOf: (one: T) => string): readonly T[] {
  const named = all.filter((one) => asked.includes(nameOf(one)));
  return named.length ? named : all;
}

for (const [, study] of chosen(Object.entries(STUDIES), ([name]) => name)) {
  for (const rules of chosen(RULE_SETS, ({ id }) => id)) study(rules);
}
