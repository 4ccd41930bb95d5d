import { seededDice } from "../../src/workers/seeded-dice.ts";
import type { RuleSet } from "../../src/rules/engine/rule-set.ts";
import { Forecaster } from "../../src/rules/forecast/forecaster.ts";
import type { Scenario } from "../../src/rules/forecast/scenario.ts";
import { meanLength, type Tally } from "../../src/rules/forecast/tally.ts";

const FIGHTS = Number(process.env.FIGHTS ?? 2000);
const SEED = "1";

export function measure(rules: RuleSet, scenario: Scenario): Tally {
  return new Forecaster(rules, scenario, seededDice(SEED)).play(FIGHTS);
}

export function partyWins({ wins, fights }: Tally): string {
  return `${Math.round((100 * (wins.friendly ?? 0)) / fights)}%`;
}

export function rounds(tally: Tally): string {
  const mean = meanLength(tally)?.toFixed(1) ?? "none";
  return tally.unfinished ? `${mean} (${((100 * tally.unfinished) / tally.fights).toFixed(1)}% never end)` : mean;
}

export function printTable(title: string, head: string[], rows: string[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}
