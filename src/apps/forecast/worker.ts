import { Forecaster } from "../../rules/forecast/forecaster.ts";
import { findRuleSet } from "../../rules/registry.ts";
import { MILESTONES, type Job } from "./job.ts";
import { seededDice } from "./seeded-dice.ts";

const REPORT_EVERY_MS = 150;

// It never pauses to listen: the window cancels a job by ending its worker.
addEventListener("message", ({ data: { scenario, seed } }: MessageEvent<Job>) => {
  const rules = findRuleSet(scenario.state.ruleset);
  if (!rules) throw new Error(`There is no rule set "${scenario.state.ruleset}".`);
  const forecaster = new Forecaster(rules, scenario, seededDice(seed));
  const { tally } = forecaster;
  for (const milestone of MILESTONES) {
    while (tally.fights < milestone) {
      const due = performance.now() + REPORT_EVERY_MS;
      do forecaster.play(1);
      while (tally.fights < milestone && performance.now() < due);
      postMessage(tally);
    }
  }
});
