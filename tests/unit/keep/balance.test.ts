import { expect, test } from "vitest";
import { compendiumOf, matchOf, mirrorOnMap, plain, sampleOf, sampleOnMap } from "../../../bench/compendium.ts";
import { oddsOf } from "../../../src/rules/dice/odds.ts";
import { statsOf } from "../../../src/rules/effects/stats.ts";
import { Forecaster } from "../../../src/rules/forecast/forecaster.ts";
import { meanLength } from "../../../src/rules/forecast/tally.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { seededDice } from "../../../src/workers/seeded-dice.ts";
import { item } from "../../support/fight.ts";
import { hero } from "./support.ts";

const FIGHTS = 600;
const { characters, foes } = compendiumOf(keep);

function forecast(scenario) {
  const tally = new Forecaster(keep, scenario, seededDice("balance")).play(FIGHTS);
  return { wins: tally.wins.friendly / FIGHTS, rounds: meanLength(tally) };
}

function expectWithin(value, least, most, what?) {
  expect(value, what).toBeGreaterThanOrEqual(least);
  expect(value, what).toBeLessThanOrEqual(most);
}

test.each([
  ["with no map", sampleOf],
  ["on its map", sampleOnMap],
])("%s the party wins the sample 70 to 95 times in 100, in 2.5 to 6 rounds", (_, scenarioFor) => {
  const { wins, rounds } = forecast(scenarioFor(keep));
  expectWithin(wins, 0.7, 0.95);
  expectWithin(rounds, 2.5, 6);
});

test.each([
  ["with specials", () => matchOf(keep, characters, characters)],
  ["without", () => matchOf(keep, characters.map(plain), characters.map(plain))],
  ["on the map", () => mirrorOnMap(keep)],
])("the side that goes first wins at most 70 mirrors in 100 (%s)", (_, mirror) => {
  const scenario = mirror();
  scenario.state.play.ordered = true;
  expectWithin(forecast(scenario).wins, 0.45, 0.7);
});

test("every character and every foe hit each other 45-80% of the time", () => {
  const derived = ({ character }) => statsOf(keep.sheet, character).derived;
  const chance = (by, on) =>
    oddsOf({ kind: "exploding", faces: 6, bonus: derived(by).attack }).atLeast(derived(on).defence);
  for (const one of characters) {
    for (const other of [...characters, ...foes]) {
      expectWithin(chance(one, other), 0.45, 0.8, `${one.name} on ${other.name}`);
      expectWithin(chance(other, one), 0.45, 0.8, `${other.name} on ${one.name}`);
    }
  }
});

test.each([1, 4])(
  "%i a side, every Strength build wins 40 to 60 in 100 against its Dexterity opposite",
  { timeout: 30_000 },
  (count) => {
    const side = (trait, ratings) => {
      const items = [item("weapon", "blade", { trait, rating: 1, damage: 2 }), item("armour", "mail", { rating: 2 })];
      const { character } = hero(trait, { ratings: { toughness: 3, ...ratings }, items });
      return Array.from({ length: count }, () => ({ name: trait, sample: false, character }));
    };
    for (let high = 1; high <= 5; high++) {
      for (let low = 1; low <= high; low++) {
        const strong = side("strength", { strength: high, dexterity: low });
        const deft = side("dexterity", { strength: low, dexterity: high });
        expectWithin(forecast(matchOf(keep, strong, deft)).wins, 0.4, 0.6, `${high} and ${low}`);
      }
    }
  },
);

test("the boss holds its own against four", () => {
  const boss = foes.filter(({ name }) => name === "Ember Drake");
  expectWithin(forecast(matchOf(keep, characters, boss)).wins, 0.4, 0.8);
});
