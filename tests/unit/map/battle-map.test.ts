import { expect, test } from "vitest";
import { BattleMap, isPlayable, NOBODY } from "../../../src/rules/map/battle-map.ts";
import { at, mapData, wall } from "./maps.ts";

const mapOf = (more) => new BattleMap(mapData(more));
const withWalls = (...walls) => mapOf({ walls });

test.each([
  ["equidistant", 5, true],
  ["exact", 2 + 3 * Math.SQRT2, true],
  ["approximate", 6.5, true],
  ["rectilinear", 8, false],
  ["alternating1", 6, true],
  ["alternating2", 7, false],
  ["illegal", 8, false],
])("%s diagonals: five across and three down is %f", (diagonals, distance, reachesCorner) => {
  const map = mapOf({ diagonals });
  expect(map.distance(at(0, 0), at(5, 3))).toBeCloseTo(distance);
  expect(map.cost(map.pathTo(at(0, 0), at(5, 3), NOBODY).length)).toBeCloseTo(distance);
  expect(map.reaches(at(0, 0), at(1, 1), 1)).toBe(reachesCorner);
});

test.each([
  ["oddRows", at(3, 2)],
  ["evenRows", at(1, 2)],
  ["oddColumns", at(3, 0)],
  ["evenColumns", at(3, 2)],
])("%s has its own neighbours", (layout, neighbour) => {
  const far = layout.endsWith("Rows") ? at(4 - neighbour.column, 2) : at(3, 2 - neighbour.row);
  const map = mapOf({ layout });
  expect([neighbour, far].map((place) => map.distance(at(2, 1), place))).toEqual([1, 2]);
});

test("a large token is measured from its nearest cell, and needs a wide door", () => {
  const map = withWalls(wall(5, 0, 5, 3), wall(5, 4, 5, 8));
  expect(map.distance(at(0, 0, 3), at(4, 1))).toBe(2);
  expect(map.pathTo(at(3, 3), at(7, 3), NOBODY).length).toBe(4);
  expect(map.pathTo(at(2, 3, 2), at(7, 3), NOBODY)).toBeUndefined();
  expect(map.follow(at(2, 3, 2), [at(4, 1)], NOBODY)).toBe("wall");
});

test("a token of any shape keeps it", () => {
  const map = mapOf();
  const horse = map.placeOf([at(2, 2), at(1, 2)]);
  expect(map.cellsOf(map.pathTo(horse, at(4, 4), NOBODY).to)).toEqual([
    { column: 4, row: 4 },
    { column: 5, row: 4 },
  ]);
  expect(map.placeOf([at(11, 0), at(12, 0)])).toBeUndefined();
});

test("nobody slips diagonally past a wall's end", () => {
  expect(withWalls(wall(1, 0, 1, 1)).pathTo(at(0, 0), at(1, 1), NOBODY).length).toBe(2);
});

test("a one-way wall stops only what comes from its side", () => {
  // Going down the screen, the right hand is to the west.
  const map = withWalls(wall(5, 0, 5, 8, { onlyFrom: "right" }));
  const [west, east] = [at(4, 2), at(5, 2)];
  expect([map.pathTo(west, east, NOBODY), map.hasClearLine(west, east)]).toEqual([undefined, false]);
  expect([map.pathTo(east, west, NOBODY).length, map.hasClearLine(east, west)]).toEqual([1, true]);
});

test("sight passes one limited wall, or the joint of two, but not two in a row", () => {
  const limited = { stopsSight: "limited" };
  const map = withWalls(wall(2, 0, 2, 2, limited), wall(2, 2, 2, 8, limited), wall(5, 0, 5, 8, limited));
  expect([at(3, 3), at(4, 0), at(6, 0)].map((place) => map.hasClearLine(at(0, 0), place))).toEqual([true, true, false]);
});

test("a window is seen through from near it, and its opposite from afar", () => {
  const views = (stopsSight) => {
    const map = withWalls(wall(5, 0, 5, 8, { stopsSight, threshold: 200 }));
    return [at(4, 2), at(0, 2)].map((place) => map.hasClearLine(place, at(9, 2)));
  };
  expect(views("proximity")).toEqual([true, false]);
  expect(views("distance")).toEqual([false, true]);
});

test("nobody walks through the padding to get round a wall", () => {
  const map = mapOf({ walls: [wall(5, 1, 5, 7)], area: { x: 100, y: 100, width: 1000, height: 600 } });
  expect(map.pathTo(at(4, 1), at(5, 1), NOBODY)).toBeUndefined();
  expect(map.pathTo(at(0, 0), at(2, 2), NOBODY).length).toBe(2);
});

test("in a corridor a friend can be passed, a foe cannot, and nobody is stood on", () => {
  const map = mapOf({ rows: 1 });
  const [friend, foe] = [
    { blocking: [], passable: [at(2, 0)] },
    { blocking: [at(2, 0)], passable: [] },
  ];
  expect(map.follow(at(0, 0), [at(4, 0)], friend).length).toBe(4);
  expect(map.follow(at(0, 0), [at(2, 0)], friend)).toBe("taken");
  expect(map.follow(at(0, 0), [at(4, 0)], foe)).toBe("blocked");
  expect(map.follow(at(0, 0), [at(12, 0)], foe)).toBe("offMap");
  expect(map.approach(at(0, 0), [at(3, 0)], 1, { ...friend, blocking: [at(3, 0)] }, 6).to).toEqual(at(1, 0));
});

test("the fallen are stood over only where nothing else reaches the foe", () => {
  const crowd = { blocking: [at(3, 0)], passable: [], fallen: [at(2, 0)] };
  const [corridor, room] = [mapOf({ rows: 1 }), mapOf({ diagonals: "rectilinear" })];
  expect(corridor.pathToReach(at(0, 0), [at(3, 0)], 1, crowd, 2).to).toEqual(at(2, 0));
  expect(corridor.follow(at(0, 0), [at(2, 0)], crowd)).toBe("taken");
  expect(room.pathToReach(at(0, 0), [at(3, 0)], 1, crowd, 4).to).toEqual(at(3, 1));
  expect(room.pathToReach(at(0, 0), [at(3, 0)], 1, crowd, 3)).toBeUndefined();
});

test("a dragged path costs all its legs", () => {
  expect(mapOf().follow(at(0, 0), [at(3, 0), at(3, 2), at(0, 2)], NOBODY).length).toBe(8);
});

test("one who cannot get there goes round the wall, or to the edge of the chasm", () => {
  expect(withWalls(wall(5, 0, 5, 7)).approach(at(4, 0), [at(5, 0)], 1, NOBODY, 3).to.row).toBe(3);
  const chasm = withWalls(wall(5, 0, 5, 8, { stopsSight: "none" }));
  expect(chasm.approach(at(0, 3), [at(9, 3)], 1, NOBODY, 6).to.column).toBe(4);
});

test("a map has at most 250,000 cells", () => {
  expect(isPlayable(mapData({ columns: 500, rows: 500 }))).toBe(true);
  expect(() => mapOf({ columns: 501, rows: 500 })).toThrow(/250000 cells/);
});
