import { expect, test } from "vitest";
import { BattleMap } from "../../../src/rules/map/battle-map.ts";
import { sameCell } from "../../../src/rules/map/data.ts";
import { chance, randomMap, randomPlaces, wall } from "./maps.ts";
import { Oracle } from "./oracle.ts";

const MAPS = Number(process.env.MAPS ?? 40);
const SEEDS = Array.from({ length: MAPS }, (_, seed) => seed);

function scene(seed) {
  const dice = chance(seed);
  const data = randomMap(dice);
  const map = new BattleMap(data);
  const [me, ...others] = randomPlaces(dice, map, 6);
  const crowd = { blocking: others.slice(0, 3), passable: others.slice(3) };
  return { dice, data, map, me, others, crowd, oracle: new Oracle(data) };
}

const least = (stops) => Math.min(...stops.map(({ cost }) => cost));

test.each(SEEDS)("distances, lines and reach agree with the oracle on map %i", (seed) => {
  const { map, me, others, oracle } = scene(seed);
  for (const a of [me, ...others]) {
    expect(oracle.inOrder(map.cellsOf(a))).toEqual(oracle.inOrder(oracle.cells(a)));
    expect(map.placeOf(oracle.cells(a))).toEqual(a);
    expect(map.centreOf(a).x).toBeCloseTo(oracle.centre(a).x);
    expect(map.centreOf(a).y).toBeCloseTo(oracle.centre(a).y);
    for (const b of others) {
      expect(map.distance(a, b)).toBeCloseTo(oracle.distance(a, b), 4);
      for (const reach of [1, 2, 5, Infinity]) expect(map.reaches(a, b, reach)).toBe(oracle.reaches(a, b, reach));
    }
  }
});

test.each(SEEDS)("every path is legal, and none is shorter, on map %i", (seed) => {
  const { dice, map, me, others, crowd, oracle } = scene(seed);
  const stops = oracle.stops(me, crowd);
  const expectLegal = (path, movement = Infinity) => {
    expect(map.cost(path.length)).toBeCloseTo(oracle.costOf(me, path.steps, crowd.blocking), 4);
    expect(map.cost(path.length)).toBeLessThanOrEqual(movement);
    expect(path.to).toEqual(path.steps.at(-1) ?? me);
    expect(oracle.overlaps(path.to, others)).toBe(false);
  };
  const expectShortest = (find, isGoal) => {
    const cost = least(stops.filter(({ place }) => isGoal(place)));
    const movement = dice.below(6);
    expect(find(movement) !== undefined).toBe(cost <= movement);
    const path = find(Infinity);
    expect(path ? map.cost(path.length) : Infinity).toBeCloseTo(cost, 4);
    if (!path) return;
    expectLegal(path);
    expect(isGoal(path.to)).toBe(true);
  };

  for (const reach of [1, 3]) {
    const targets = [dice.oneOf(others), dice.oneOf(others)];
    const inReach = (place) => targets.map((target) => oracle.reaches(place, target, reach));
    expectShortest(
      (movement) => map.pathToReach(me, targets, reach, crowd, movement),
      (place) => inReach(place).every(Boolean),
    );
    expectShortest(
      (movement) => map.pathToAny(me, targets, reach, crowd, movement),
      (place) => inReach(place).some(Boolean),
    );
    expectLegal(map.approach(me, targets, reach, crowd, reach), reach);
  }

  for (const cell of randomPlaces(dice, map, 4).filter((place) => !sameCell(place, me))) {
    expectShortest(
      (movement) => map.pathTo(me, cell, crowd, movement),
      (place) => sameCell(place, cell),
    );
    const dragged = map.follow(me, [cell], crowd);
    if (typeof dragged !== "string") expectLegal(dragged);
    if (me.size === 1) expect(dragged === "wall").toBe(oracle.isWalled(me, cell));
  }

  const [target] = others;
  const room = (place) => Math.min(4, ...crowd.blocking.map((threat) => oracle.distance(place, threat)));
  const shots = stops.filter(({ place, cost }) => cost <= 3 && oracle.reaches(place, target, 5));
  const retreat = map.keepDistance(me, { target, range: 5, threats: crowd.blocking, safe: 4 }, crowd, 3);
  expect(retreat !== undefined).toBe(shots.length > 0);
  if (!retreat) return;
  expectLegal(retreat, 3);
  expect(room(retreat.to)).toBeCloseTo(Math.max(...shots.map(({ place }) => room(place))), 4);
});

test.each(SEEDS)("a map too large to survey finds paths as short, on map %i", (seed) => {
  const { data, me, others, crowd } = scene(seed);
  const fence = [wall(3.9, -1, 3.9, 60), wall(-1, 3.9, 60, 3.9)].map((side) => ({ ...side, stopsSight: "none" }));
  const small = me.column < 3 && me.row < 3 ? fence : [];
  const [surveyed, searched] = [30, 50].map(
    (cells) => new BattleMap({ ...data, columns: cells, rows: cells, walls: [...data.walls, ...small] }),
  );
  for (const target of others)
    for (const reach of [1, 4]) {
      const [one, other] = [surveyed, searched].map((map) => map.pathToReach(me, [target], reach, crowd)?.length);
      expect(other).toBe(one);
    }
});
