import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { seededDice } from "../src/apps/forecast/seeded-dice.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import { Forecaster } from "../src/rules/forecast/forecaster.ts";
import { meanLength } from "../src/rules/forecast/tally.ts";
import { RULE_SETS } from "../src/rules/registry.ts";
import { fourAgainstFour } from "./compendium.ts";
import { timeTogether, type Row } from "./timing.ts";

const BATCH = 100;
const WHOLE_FORECAST = 10_000;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function heapInUse(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

function rowsOf(rules: RuleSet): Row[] {
  const forecaster = new Forecaster(rules, fourAgainstFour(rules), seededDice("bench"));
  const [perBatch = NaN] = timeTogether(() => forecaster.play(BATCH));
  const before = heapInUse();
  forecaster.play(WHOLE_FORECAST);
  const growth = heapInUse() - before;
  const rounds = meanLength(forecaster.tally)?.toFixed(1);
  return [
    {
      what: `Forecast, four against four, ${rules.id} (${rounds} rounds)`,
      ours: `${Math.round((1000 * BATCH) / perBatch).toLocaleString("en")} fights a second`,
      target: "1,000",
    },
    {
      what: `Heap growth over 10,000 fights, ${rules.id}`,
      ours: `${Math.round(growth / 1024)} KB`,
      target: "constant",
    },
  ];
}

export function benchForecast(): Row[] {
  return RULE_SETS.flatMap(rowsOf);
}
