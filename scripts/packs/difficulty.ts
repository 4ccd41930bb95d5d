import { matchOf, type Compendium } from "../../bench/compendium.ts";
import english from "../../lang/en/forecast.json" with { type: "json" };
import type { RuleSet } from "../../src/rules/engine/rule-set.ts";
import { difficultyOf, PARTY, partyShare } from "../../src/rules/forecast/difficulty.ts";
import { Forecaster } from "../../src/rules/forecast/forecaster.ts";
import { marginOfError } from "../../src/rules/forecast/tally.ts";
import { seededDice } from "../../src/workers/seeded-dice.ts";
import { lineUp } from "./maps/places.ts";
import type { Plan } from "./maps/plan.ts";
import { namedIn } from "./scenes.ts";

/** Near enough for a figure in tens. Every build pays for these fights, so it plays no more than that needs. */
const MARGIN = 0.07;
const BATCH = 20;

/** What the forecast says of the rested ready characters against a map's foes. It is the same in every build. */
export function describeDifficulty(rules: RuleSet, { characters, foes }: Compendium, plan: Plan): string {
  const met = plan.foes.map(({ name }) => namedIn(foes, name));
  const scenario = matchOf(rules, ...lineUp(plan, characters, met), { plan });
  const forecaster = new Forecaster(rules, scenario, seededDice(plan.name));
  const { tally } = forecaster;
  do forecaster.play(BATCH);
  while (marginOfError(tally.wins[PARTY] ?? 0, tally.fights) > MARGIN);
  const share = partyShare(tally);
  const inTen = Math.round(10 * share);
  const often = { 0: "hardly ever", 10: "nearly always" }[inTen] ?? `about ${inTen} in 10`;
  return `**${english.forecast.choose[difficultyOf(share)]}** (the party wins ${often})`;
}
