import { describe, expect, test } from "vitest";
import { compendiumOf, matchOf } from "../../../bench/compendium.ts";
import { DIFFICULTIES, difficultyOf, partyShare } from "../../../src/rules/forecast/difficulty.ts";
import { Forecaster } from "../../../src/rules/forecast/forecaster.ts";
import { resize } from "../../../src/rules/forecast/resize.ts";
import { Sizing } from "../../../src/rules/forecast/sizing.ts";
import { emptyTally } from "../../../src/rules/forecast/tally.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { seededDice } from "../../../src/workers/seeded-dice.ts";

const kindsOf = ({ roster }, unique = false) =>
  roster.filter(({ npc }) => npc).map(({ id, name }) => ({ name, ids: [id], unique }));
const { characters, foes } = compendiumOf(keep);
const oneFoe = () => matchOf(keep, characters, foes.slice(0, 1));

/** A world in which each foe takes a fixed share off the party's chances. */
const costing = (share) => async (scenario, fights) => {
  const count = scenario.roster.filter(({ npc }) => npc).length;
  return { ...emptyTally(scenario.roster.length), fights, wins: { friendly: fights * Math.max(0, 1 - share * count) } };
};

test("a fight is named by the party's share of wins", () => {
  const names = [1, 0.95, 0.94, 0.7, 0.69, 0.4, 0.39, 0].map(difficultyOf);
  expect(names).toEqual(["easy", "easy", "fair", "fair", "hard", "hard", "deadly", "deadly"]);
});

test("it finds the count nearest to the aim, however far off", async () => {
  const scenario = oneFoe();
  const proposal = await new Sizing(scenario, kindsOf(scenario), "hard", costing(0.01)).propose();
  // 45 foes leave the party 55%.
  expect([proposal.counts, proposal.added.length, proposal.removed]).toEqual([[45], 44, []]);
});

test("it never doubles someone unique or removes the last foe, and reports what it reached", async () => {
  const scenario = oneFoe();
  const harder = await new Sizing(scenario, kindsOf(scenario, true), "deadly", costing(0.01)).propose();
  const easier = await new Sizing(scenario, kindsOf(scenario), "easy", costing(0.5)).propose();
  expect([harder.counts, harder.share, easier.counts, easier.share]).toEqual([[1], 0.99, [1], 0.5]);
});

test("copies are unhurt, and stand on free cells on their own side of a wall", () => {
  const wall = { ends: [200, 0, 200, 200], stopsMovement: true, stopsSight: "normal" };
  const grid = {
    layout: "square",
    columns: 4,
    rows: 2,
    diagonals: "equidistant",
    distance: 1,
    units: "",
    cellSize: 100,
  };
  const { state, roster } = matchOf(keep, characters.slice(0, 1), foes.slice(0, 1));
  roster.forEach((fighter, place) => (fighter.place = { column: 2 * place, row: 0, size: 1 }));
  roster[1].tracks.health.value = 1;
  const scenario = { state, roster, map: { ...grid, origin: { x: 50, y: 50 }, walls: [wall] } };
  const { added, scenario: resized } = resize(scenario, kindsOf(scenario), [4]);
  expect(added.map(({ place }) => `${place.column},${place.row}`).toSorted()).toEqual(["2,1", "3,0", "3,1"]);
  expect(resized.roster.filter(({ tracks: { health } }) => health.value < health.max)).toEqual([roster[1]]);
  expect(resize(scenario, kindsOf(scenario), [5])).toBeUndefined();
});

describe.each(RULE_SETS)("$id", (rules) => {
  const cast = compendiumOf(rules);
  const scenario = matchOf(rules, cast.characters, cast.foes.slice(0, 3));
  const play = async (resized, fights, seed) => new Forecaster(rules, resized, seededDice(seed)).play(fights);

  test.each(DIFFICULTIES)(
    "what it proposes as %s is so in a fresh forecast, give or take its margin",
    async (wanted) => {
      const proposal = await new Sizing(scenario, kindsOf(scenario), wanted, play).propose();
      const share = partyShare(await play(proposal.scenario, 400, "fresh"));
      expect([share - 0.04, share, share + 0.04].map(difficultyOf)).toContain(wanted);
    },
  );
});
