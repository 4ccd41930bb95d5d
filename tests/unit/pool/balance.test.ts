import { describe, expect, it } from "vitest";
import { compendiumOf, matchOf, sampleOf, sampleOnMap } from "../../../bench/compendium.ts";
import { seededDice } from "../../../src/workers/seeded-dice.ts";
import { playOn } from "../../../src/rules/engine/advance.ts";
import { playNextMove } from "../../../src/rules/engine/flow-moves.ts";
import { CommandContext } from "../../../src/rules/engine/perform.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { copyFight } from "../../../src/rules/engine/state.ts";
import { Forecaster } from "../../../src/rules/forecast/forecaster.ts";
import { openScenario } from "../../../src/rules/forecast/scenario.ts";
import { meanLength } from "../../../src/rules/forecast/tally.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { lock } from "../../../src/rules/pool/locks.ts";
import { attack, defend, preview, setPool } from "./support.ts";

const PLAYOUTS = 5000;

function forecast(scenario, fights = 2000) {
  const tally = new Forecaster(pool, scenario, seededDice("balance")).play(fights);
  return { wins: (tally.wins.friendly ?? 0) / fights, rounds: meanLength(tally) };
}

function expectBetween(value, least, most) {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

/** The sample fight, begun, with each fighter's pool, Health and Dodge Points set by the start of their name. */
function position(numbers = {}) {
  const fight = openScenario(pool, sampleOf(pool));
  fight.npcsAnswer = false;
  apply(fight, { move: "start" }, () => 1);
  const named = (start) => fight.fighters.find(({ name }) => name.startsWith(start));
  for (const [start, [dice, health, dodge]] of Object.entries(numbers)) {
    const { state, tracks } = named(start);
    [state.pool, tracks.health.value, tracks.dodge.value] = [dice, health, dodge];
  }
  apply(fight, { move: "moveOn" }, () => 1);
  return { fight, named };
}

/** How often the party wins after each command, in fights that everyone then plays simply. */
function winsAfter(fight, commands) {
  const context = new CommandContext(seededDice("choice"));
  return commands.map((command) => {
    let wins = 0;
    for (let tried = 0; tried < PLAYOUTS; tried++) {
      const trial = copyFight(fight);
      playOn(trial, command, context);
      while (!outcomeOf(trial)) playNextMove(trial, context);
      if (outcomeOf(trial).side === "friendly") wins++;
    }
    return wins / PLAYOUTS;
  });
}

describe("Pool's sample fight", () => {
  it.each([
    ["with no map", sampleOf],
    ["on its map", sampleOnMap],
  ])("%s lasts 2.5 to 6 rounds, and the party wins 70 to 95 in 100", (_, scenario) => {
    const { wins, rounds } = forecast(scenario(pool));
    expectBetween(wins, 0.7, 0.95);
    expectBetween(rounds, 2.5, 6);
  });

  it.each(["Kesh", "Lio"].flatMap((hero) => ["Dock", "Cutpurse"].map((foe) => [hero, foe])))(
    "leaves %s standing after an average roll of %s, even with no defence",
    (hero, foe) => {
      const { fight, named } = position();
      setPool(fight, named(foe).id, 20);
      const { count } = preview(fight, named(foe).id, "attack", { target: named(hero).id }).dice;
      const average = Array.from({ length: count }, (__, die) => (die % 2 ? 5 : 6));
      attack(fight, named(foe).id, named(hero).id, average);
      defend(fight, named(hero).id, []);
      expect([fight.prompts, named(hero).out]).toEqual([[], false]);
    },
  );
});

describe("each choice is sometimes best", () => {
  function callOutOrAttack(numbers) {
    const { fight, named } = position(numbers);
    const actor = named("Lio").id;
    lock(named("Lio"), named("Cutpurse"));
    const attacks = [1, 2].map((dice) => ({ move: "attack", actor, input: { dice } }));
    const [callingOut, ...attacking] = winsAfter(fight, [{ move: "callOut", actor }, ...attacks]);
    return callingOut - Math.max(...attacking);
  }

  it("calling out, when the last two dice could not wound, and attacking, while a foe still has dice", () => {
    const others = { Kesh: [0, 3, 0], Lio: [2, 4, 4], Dock: [0, 11, 3] };
    expect(callOutOrAttack({ ...others, Cutpurse: [0, 3, 5] })).toBeGreaterThan(0.01);
    expect(callOutOrAttack({ ...others, Lio: [4, 4, 0], Cutpurse: [4, 3, 0] })).toBeLessThan(-0.01);
  });

  function restoreOrStrike(bruiser) {
    const { fight, named } = position({ Kesh: [0, 0, 0], Cutpurse: [0, 0, 0], Lio: [6, 4, 2], Dock: bruiser });
    const actor = named("Lio").id;
    attack(fight, actor, named("Dock").id, [4, 3, 2, 1]);
    defend(fight, named("Dock").id, []);
    const [restoring, striking] = winsAfter(
      fight,
      [2, 0].map((restore) => ({ move: "spendSteps", actor, input: { restore } })),
    );
    return restoring - striking;
  }

  it("restoring, against a fresh foe with dice in hand, and striking, against one who is nearly down", () => {
    expect(restoreOrStrike([3, 11, 3])).toBeGreaterThan(0.01);
    expect(restoreOrStrike([6, 3, 1])).toBeLessThan(-0.01);
  });
});

it("Pool's boss is a match for the four ready characters", () => {
  const { characters, foes } = compendiumOf(pool);
  expectBetween(
    forecast(
      matchOf(
        pool,
        characters,
        foes.filter(({ name }) => name === "Furnace Drake"),
      ),
      500,
    ).wins,
    0.35,
    0.8,
  );
});

it("a duel of two archers always ends", () => {
  const sentry = compendiumOf(pool).foes.filter(({ name }) => name === "Crossbow Sentry");
  const tally = new Forecaster(pool, matchOf(pool, sentry, sentry), seededDice("balance")).play(2000);
  expect(tally.unfinished).toBe(0);
  expect(meanLength(tally)).toBeLessThan(12);
});
