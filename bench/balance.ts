import { seededDice } from "../src/workers/seeded-dice.ts";
import { apply } from "../src/rules/engine/apply.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import { openScenario, scenarioOf, type Scenario } from "../src/rules/forecast/scenario.ts";
import { RULE_SETS } from "../src/rules/registry.ts";
import { BUILDS } from "./balance/builds.ts";
import { measure, partyWins, printTable, rounds } from "./balance/measure.ts";
import { compendiumOf, matchOf, sampleOf, type Recruit, type Settings } from "./compendium.ts";

const copies = (count: number, recruit: Recruit): Recruit[] => Array.from({ length: count }, () => recruit);

function mirrorOf(rules: RuleSet, recruits: Recruit[], settings: Settings = {}): Scenario {
  return matchOf(rules, recruits, recruits, { settings, mirror: true });
}

function settings(rules: RuleSet): void {
  const { characters } = compendiumOf(rules);
  const changes = Object.entries(rules.settings).map(([key, usual]): Settings => ({ [key]: !usual }));
  const rows = [{}, ...changes].map((changed) => {
    const label = Object.entries(changed).map(([key, on]) => `${key} ${on ? "on" : "off"}`);
    const sample = measure(rules, sampleOf(rules, changed));
    const mirror = measure(rules, mirrorOf(rules, characters, changed));
    const duel = measure(rules, mirrorOf(rules, characters.slice(0, 1), changed));
    return [label[0] ?? "Defaults", partyWins(sample), rounds(sample), rounds(mirror), rounds(duel)];
  });
  const head = ["Setting", "Sample: party wins", "Sample: rounds", "Mirror of four: rounds", "Mirror duel: rounds"];
  printTable(`${rules.id}: settings`, head, rows);
}

function foes(rules: RuleSet): void {
  const { characters, foes: all } = compendiumOf(rules);
  const counts = [2, 4, 6];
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
  const goingFirst = (recruits: Recruit[]): string => {
    const fight = openScenario(rules, mirrorOf(rules, recruits));
    apply(fight, { move: "setOrder", input: { side: "friendly", place: 1 } }, seededDice(""));
    const tally = measure(rules, scenarioOf(fight));
    return `${partyWins(tally)} in ${rounds(tally)} rounds`;
  };
  const rows = [0, 2, 4].map((passiveDodge) => {
    const party = characters.map((one) => ({ ...one, character: { ...one.character, bonuses: { passiveDodge } } }));
    return [`+${passiveDodge}`, goingFirst(party.slice(0, 1)), goingFirst(party)];
  });
  printTable(`${rules.id}: the first side's wins`, ["Passive dodge", "Mirror duel", "Mirror of four"], rows);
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
