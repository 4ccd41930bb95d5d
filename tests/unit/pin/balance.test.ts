import { expect, it } from "vitest";
import { compendiumOf, matchOf, sampleOf, sampleOnMap } from "../../../bench/compendium.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { prompted } from "../../../src/rules/engine/prompts.ts";
import { Forecaster } from "../../../src/rules/forecast/forecaster.ts";
import { openScenario } from "../../../src/rules/forecast/scenario.ts";
import { meanLength } from "../../../src/rules/forecast/tally.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { seededDice } from "../../../src/workers/seeded-dice.ts";

const FIGHTS = 500;
const forecast = (scenario) => new Forecaster(pin, scenario, seededDice("balance")).play(FIGHTS);
const SAMPLES = [
  ["with no map", sampleOf(pin)],
  ["on the map", sampleOnMap(pin)],
];

it.each(SAMPLES)("%s, the sample lasts 2.5 to 6 rounds, and the party wins 70 to 95 in 100", (_, scenario) => {
  const tally = forecast(scenario);
  expect(meanLength(tally)).toBeGreaterThanOrEqual(2.5);
  expect(meanLength(tally)).toBeLessThanOrEqual(6);
  expect(tally.wins.friendly / FIGHTS).toBeGreaterThanOrEqual(0.7);
  expect(tally.wins.friendly / FIGHTS).toBeLessThanOrEqual(0.95);
});

it.each(SAMPLES)("%s, a player responds to a Pin in round 1 of nine fights in ten", (_, scenario) => {
  const dice = seededDice("pins");
  const hasPin = () => {
    const fight = openScenario(pin, structuredClone(scenario));
    apply(fight, { move: "start" }, dice);
    while (fight.round === 1) {
      if (prompted(fight).some((one) => !one.npc && pin.statusesOf(fight, one).length)) return true;
      apply(fight, { move: "playNext" }, dice);
    }
    return false;
  };
  expect(Array.from({ length: 200 }, hasPin).filter(Boolean).length).toBeGreaterThanOrEqual(180);
});

it("the boss holds its own against the four", () => {
  const { characters, foes } = compendiumOf(pin);
  const { wins } = forecast(
    matchOf(
      pin,
      characters,
      foes.filter(({ name }) => name === "Chasm Wyrm"),
    ),
  );
  expect(wins.friendly / FIGHTS).toBeGreaterThan(0.4);
  expect(wins.friendly / FIGHTS).toBeLessThan(0.8);
});
