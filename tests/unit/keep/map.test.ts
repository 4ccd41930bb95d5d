import { describe, expect, test } from "vitest";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { newFightState, openFight } from "../../../src/rules/engine/state.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { Forecaster } from "../../../src/rules/forecast/forecaster.ts";
import { scenarioOf } from "../../../src/rules/forecast/scenario.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { BattleMap } from "../../../src/rules/map/battle-map.ts";
import { seededDice } from "../../../src/workers/seeded-dice.ts";
import { english } from "../../support/english.ts";
import { refusalOf } from "../../support/fight.ts";
import { act, awaited, bow, foe, gm, health, hero, points, rowOf } from "./support.ts";

const CORRIDOR = {
  layout: "square",
  columns: 30,
  rows: 1,
  diagonals: "equidistant",
  distance: 1,
  units: "",
  cellSize: 100,
  origin: { x: 50, y: 50 },
  walls: [],
};

const at = (column, more = {}) => ({ place: { column, row: 0, size: 1 }, ...more });
const columnOf = (fight, id) => fight.byId.get(id).place.column;
const walk = (fight, id, column, faces?) => act(fight, id, "walk", { column, row: 0 }, faces);

/** Everyone has a move distance of 5. The party goes first, and the foes have no early defence. */
function inCorridor(...roster) {
  const fight = openFight(keep, newFightState(keep, { keepRollsEachRound: false }), roster, new BattleMap(CORRIDOR));
  gm(fight, "ambush", { ambusher: "friendly" });
  gm(fight, "start", {}, [6, 1]);
  return fight;
}

test("each Move buys the move distance, and what is left lasts the turn", () => {
  const fight = inCorridor(hero("ada", at(0)), foe("orc", at(29)));
  walk(fight, "ada", 2);
  walk(fight, "ada", 4);
  expect([points(fight, "ada"), english(rowOf(fight, "ada").note)]).toEqual([
    2,
    expect.stringMatching(/^1 \w+ of movement left/),
  ]);
  walk(fight, "ada", 12);
  expect([points(fight, "ada"), awaited(fight)]).toEqual([0, ["ada"]]);
  expect(refusalOf(() => walk(fight, "ada", 16))).toBe("map.refusal.tooLong");
  walk(fight, "ada", 15);
  expect(awaited(fight)).toEqual(["orc"]);
});

test("an attack walks up and pays for it, or is refused with nothing spent", () => {
  const fight = inCorridor(hero("ada", at(0)), foe("orc", at(7)), foe("rat", at(20)));
  expect(refusalOf(() => act(fight, "ada", "attack", { target: "rat" }))).toMatch(/^map\.refusal/);
  const { notes } = previewMove(fight, { move: "attack", actor: "ada" }, ALL_SEEING).outlook;
  expect(notes.map(english)).toContain("The walk costs 2 action points.");
  act(fight, "ada", "attack", {}, [2]);
  expect([columnOf(fight, "ada"), points(fight, "ada"), health(fight, "orc")]).toEqual([6, 0, 8]);
});

describe("a Ready for a foe who comes within reach", () => {
  function waiting(orc = {}) {
    const fight = inCorridor(hero("ada", at(0)), foe("orc", at(5, orc)));
    act(fight, "ada", "ready");
    act(fight, "ada", "done");
    return fight;
  }

  test("prompts its owner, and is fired before the foe's attack lands", () => {
    const fight = waiting();
    gm(fight, "playNpcs", {}, [2]);
    expect([awaited(fight), columnOf(fight, "orc"), health(fight, "ada")]).toEqual([["ada"], 1, 10]);
    act(fight, "ada", "fire", {}, [2]);
    expect([health(fight, "orc"), health(fight, "ada")]).toEqual([8, 8]);
  });

  test("spares its owner the attack of a foe whom it downs", () => {
    const fight = waiting({ bonuses: { health: -8 } });
    act(fight, "orc", "attack", {}, [5]);
    act(fight, "ada", "fire", {}, [2]);
    expect([health(fight, "orc"), health(fight, "ada")]).toEqual([0, 10]);
  });

  test("keeps the waiting attack's roll from a forecast", () => {
    const forecastAfter = (face) => {
      const fight = waiting();
      act(fight, "orc", "attack", {}, [face]);
      return new Forecaster(keep, scenarioOf(fight), seededDice("a")).play(20);
    };
    expect(forecastAfter(1)).toEqual(forecastAfter(5));
  });

  test("is fired by an NPC, and stops a walk where it came into range", () => {
    const fight = inCorridor(hero("ada", at(0)), foe("orc", at(15, { items: [bow] })));
    gm(fight, "nextTurn");
    act(fight, "orc", "ready");
    gm(fight, "nextTurn");
    walk(fight, "ada", 10, [2]);
    expect([columnOf(fight, "ada"), points(fight, "ada"), health(fight, "ada")]).toEqual([3, 2, 8]);
  });
});

test("an NPC closes in from afar, and an archer steps back before shooting", () => {
  const fight = inCorridor(hero("ada", at(0)), foe("elf", at(1, { items: [bow] })), foe("orc", at(29)));
  gm(fight, "nextTurn");
  gm(fight, "playNpcs", {}, [1, 1]);
  expect([columnOf(fight, "elf"), columnOf(fight, "orc")]).toEqual([4, 14]);
});
