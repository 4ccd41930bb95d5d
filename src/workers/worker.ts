import { rankCommands } from "../rules/cunning/search.ts";
import { fighterAt } from "../rules/engine/fight.ts";
import { Forecaster } from "../rules/forecast/forecaster.ts";
import { openScenario, type Scenario } from "../rules/forecast/scenario.ts";
import { findRuleSet } from "../rules/registry.ts";
import type { Job, Results } from "./jobs.ts";
import { seededDice, seededRandom } from "./seeded-dice.ts";

let lastMap: Scenario["map"];

function resultOf(job: Job): Results[Job["kind"]] {
  const { scenario, seed } = job;
  const rules = findRuleSet(scenario.state.ruleset);
  if (!rules) throw new Error(`There is no rule set "${scenario.state.ruleset}".`);
  // Each job brings a copy of the map. Using the same object again keeps the paths that are already worked out.
  if (JSON.stringify(scenario.map) === JSON.stringify(lastMap)) scenario.map = lastMap;
  lastMap = scenario.map;
  if (job.kind === "forecast") return new Forecaster(rules, scenario, seededDice(seed)).play(job.fights);
  const fight = openScenario(rules, scenario);
  return rankCommands(fight, fighterAt(fight, job.actor), seededRandom(seed));
}

addEventListener("message", ({ data }: MessageEvent<Job>) => postMessage(resultOf(data)));
