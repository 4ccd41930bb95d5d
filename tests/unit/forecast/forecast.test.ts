import { describe, expect, test } from "vitest";
import { fourAgainstFour } from "../../../bench/compendium.ts";
import { seededDice } from "../../../src/workers/seeded-dice.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { prompted } from "../../../src/rules/engine/prompts.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { Forecaster } from "../../../src/rules/forecast/forecaster.ts";
import { openScenario, scenarioOf } from "../../../src/rules/forecast/scenario.ts";
import { lengthWithin, marginOfError, meanLength, ROUND_LIMIT } from "../../../src/rules/forecast/tally.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { entrant, fightOf, play, refusalOf } from "../../support/fight.ts";

const forecast = (fight, fights, seed = "test") =>
  new Forecaster(fight.rules, scenarioOf(fight), seededDice(seed)).play(fights);
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** Unarmed, with attack 2 against Defence 6: a d6 hits on 4 or more, for 1 damage. */
const boxer = (id, side, health, more = {}) => entrant(keep, id, { side, bonuses: { health: health - 10 }, ...more });

/** The party goes first, and the foes are ambushed, so they have no early defence. */
function ambush(roster, settings = {}) {
  const fight = fightOf(keep, roster, { keepRollsEachRound: false, ...settings });
  play(fight, { move: "ambush", input: { ambusher: "friendly" } });
  return fight;
}

describe.each(RULE_SETS)("$id", (rules) => {
  const scenario = fourAgainstFour(rules);
  const forecaster = (seed) => new Forecaster(rules, scenario, seededDice(seed));

  test("a seed gives one result however the fights are batched, and another seed another", () => {
    const batched = forecaster("a");
    for (const fights of [1, 0, 59, 40]) batched.play(fights);
    expect(batched.tally).toEqual(forecaster("a").play(100));
    expect(batched.tally).not.toEqual(forecaster("b").play(100));
  });

  test("every fight is counted once, and the scenario is left as it was", () => {
    const before = structuredClone(scenario);
    const { wins, draws, unfinished, lengths } = forecaster("a").play(100);
    expect(sum(Object.values(wins)) + draws + unfinished).toBe(100);
    expect(sum(lengths) + unfinished).toBe(100);
    expect(scenario).toEqual(before);
  });

  test.each(["a", "b", "c"])("with seed %s it plays the fight that the GM's own commands would", (seed) => {
    const fight = openScenario(rules, scenario);
    const dice = seededDice(seed);
    apply(fight, { move: "start" }, dice);
    while (!outcomeOf(fight)) apply(fight, { move: "playNext" }, dice);
    const { wins, downs } = forecaster(seed).play(1);
    expect(wins).toEqual({ [outcomeOf(fight).side]: 1 });
    expect(downs).toEqual(fight.fighters.map(({ out }) => Number(out)));
  });

  test("it takes up a fight at any move, and changes nothing in it", () => {
    const fight = openScenario(rules, scenario);
    const dice = seededDice("table");
    apply(fight, { move: "start" }, dice);
    fight.npcsAnswer = false;
    while (!outcomeOf(fight)) {
      const before = JSON.stringify([fight.play, fight.fighters, fight.npcsAnswer]);
      expect(forecast(fight, 2).unfinished).toBe(0);
      expect(JSON.stringify([fight.play, fight.fighters, fight.npcsAnswer])).toBe(before);
      apply(fight, { move: "playNext" }, dice);
    }
    expect(refusalOf(() => scenarioOf(fight))).toBe("forecast.refusal.decided");
  });
});

test("chances and lengths agree with those that the rules give exactly", () => {
  // Each side's turn is three even chances to end the fight, so 7 turns in 8 do. Ada wins (7/8) / (1 - 1/64) = 8/9.
  const fight = ambush([boxer("ada", "friendly", 1), boxer("orc", "hostile", 1)]);
  const { wins, downs, lengths } = forecast(fight, 10_000);
  expect(Math.abs(wins.friendly / 10_000 - 8 / 9)).toBeLessThan(0.012);
  expect(Math.abs(lengths[0] / 10_000 - 63 / 64)).toBeLessThan(0.005);
  expect(downs).toEqual([wins.hostile, wins.friendly]);
});

test("a last blow that also ends the round counts in that round", () => {
  const sure = { bonuses: { attack: 10 } };
  const fight = ambush([entrant(keep, "ada", sure), boxer("orc", "hostile", 3)]);
  expect(forecast(fight, 20).lengths[0]).toBe(20);
});

test("fights that cannot end are reported as such", () => {
  const armoured = { bonuses: { armour: 20 } };
  const roster = [entrant(keep, "ada", armoured), entrant(keep, "orc", { ...armoured, side: "hostile" })];
  const tally = forecast(fightOf(keep, roster, { keepD6Explodes: false }), 5);
  expect(tally).toMatchObject({ fights: 5, unfinished: 5, draws: 0, downs: [0, 0] });
  expect(tally.lengths).toHaveLength(ROUND_LIMIT);
  expect(meanLength(tally)).toBeUndefined();
});

test("a hidden foe is fought as if revealed", () => {
  const duel = (hidden) => ambush([boxer("ada", "friendly", 3), boxer("orc", "hostile", 3, { hidden })]);
  expect(forecast(duel(true), 100)).toEqual(forecast(duel(false), 100));
});

test("two tokens of one actor go down together", () => {
  const orc = boxer("orc", "hostile", 3);
  const { downs } = forecast(ambush([boxer("ada", "friendly", 3), orc, { ...orc, id: "twin" }]), 200);
  expect(downs[1]).toBeGreaterThan(0);
  expect(downs[1]).toBe(downs[2]);
});

test("sealed dice do not show through the forecast", () => {
  const afterCommitting = (faces) => {
    const fight = fightOf(pool, [
      entrant(pool, "ada", { bonuses: { initiative: 1 } }),
      entrant(pool, "orc", { side: "hostile", npc: false }),
    ]);
    play(fight, { move: "start" });
    play(fight, { move: "attack", actor: "ada", faces });
    expect(prompted(fight)[0].id).toBe("orc");
    return forecast(fight, 200);
  };
  expect(afterCommitting([10, 10])).toEqual(afterCommitting([1, 1]));
});

test("one side alone is refused", () => {
  expect(refusalOf(() => scenarioOf(fightOf(keep, [entrant(keep, "ada")])))).toBe("forecast.refusal.oneSide");
});

test("the margin of error is Wilson's", () => {
  // The 95% intervals of 50, 10 and 0 in 100 are 40.38-59.62%, 5.52-17.44% and 0-3.70%.
  expect(marginOfError(50, 100)).toBeCloseTo(0.0962, 4);
  expect(marginOfError(10, 100)).toBeCloseTo(0.0744, 4);
  expect(marginOfError(0, 100)).toBeCloseTo(0.037, 4);
  expect(marginOfError(100, 100)).toBeCloseTo(0.037, 4);
});

test("lengths are summed up over the fights that ended", () => {
  const tally = { fights: 12, unfinished: 2, lengths: [5, 0, 4, 1] };
  expect(meanLength(tally)).toBe((5 * 1 + 4 * 3 + 1 * 4) / 10);
  expect([0.5, 0.9, 1].map((share) => lengthWithin(tally, share))).toEqual([1, 3, 4]);
});
