import { seededDice } from "../src/workers/seeded-dice.ts";
import { BattleMap } from "../src/rules/map/battle-map.ts";
import type { Crowd, MapData, Place, WallData } from "../src/rules/map/data.ts";
import { duration, timeTogether, type Row } from "./timing.ts";

const CELL = 100;
const MOVEMENT = 6;

interface Scene {
  data: MapData;
  foes: Place[];
  friends: Place[];
}

/** Walls of one to three cells and two equal sides, all scattered at random. */
function scatter(columns: number, rows: number, wallCount: number, fighters: number): Scene {
  const roll = seededDice("map");
  const below = (count: number): number => roll(count) - 1;
  const walls = Array.from({ length: wallCount }, (): WallData => {
    const [x, y, length, across] = [below(columns) * CELL, below(rows) * CELL, roll(3) * CELL, below(2)];
    return { ends: [x, y, x + length * across, y + length * (1 - across)], stopsMovement: true, stopsSight: "normal" };
  });
  const cells = new Set<number>();
  while (cells.size < fighters) cells.add(below(columns * rows));
  const places = [...cells].map((cell) => ({ column: cell % columns, row: Math.floor(cell / columns), size: 1 }));
  const scale = { distance: 5, units: "ft", cellSize: CELL, origin: { x: CELL / 2, y: CELL / 2 } };
  return {
    data: { layout: "square", diagonals: "equidistant", columns, rows, walls, ...scale },
    foes: places.slice(0, fighters / 2),
    friends: places.slice(fighters / 2),
  };
}

/** The same scene with a wall from top to bottom, and the sides on either side of it. */
function divided({ data, foes, friends }: Scene): Scene {
  const half = data.columns / 2;
  const ends = [half * CELL, 0, half * CELL, data.rows * CELL] as const;
  return {
    data: { ...data, walls: [...data.walls, { ends, stopsMovement: true, stopsSight: "normal" }] },
    foes: foes.map((place) => ({ ...place, column: half + (place.column % half) })),
    friends: friends.map((place) => ({ ...place, column: place.column % half })),
  };
}

/** What an NPC's command asks of the map: it lists its foes, closes in on the nearest, and the path is checked. */
function commands({ data, foes, friends }: Scene, mapFor = keeping(data)): () => unknown {
  const turns = friends.map((me) => ({ me, crowd: { blocking: foes, passable: friends.filter((one) => one !== me) } }));
  let turn = 0;
  return () => {
    const map = mapFor();
    const { me, crowd }: { me: Place; crowd: Crowd } = turns[turn++ % turns.length]!;
    const distances = foes.map((foe) => map.distance(me, foe));
    return [distances, map.pathTo(me, map.approach(me, foes, 1, crowd, MOVEMENT).to, crowd, MOVEMENT)];
  };
}

function keeping(data: MapData): () => BattleMap {
  const map = new BattleMap(data);
  return () => map;
}

export function benchMap(): Row[] {
  const usual = scatter(100, 100, 1000, 30);
  const split = divided(usual);
  const [command = NaN, moreCells = NaN, moreWalls = NaN, first = NaN, cutOff = NaN, firstCutOff = NaN, small = NaN] =
    timeTogether(
      commands(usual),
      commands(scatter(316, 316, 1000, 30)),
      commands(scatter(100, 100, 10_000, 30)),
      commands(usual, () => new BattleMap(usual.data)),
      commands(split),
      commands(split, () => new BattleMap(split.data)),
      commands(scatter(24, 16, 20, 8)),
    );
  const times = (cost: number): string => `${(cost / command).toFixed(1)}x`;
  return [
    {
      what: "The map's part of a command: 30 fighters, 100 x 100 cells, 1,000 walls",
      ours: duration(command),
      target: "5 ms",
    },
    { what: "The same, just after the walls changed", ours: duration(first), target: "5 ms" },
    { what: "The same, with no way to any foe", ours: duration(cutOff), target: "5 ms" },
    { what: "The same, with no way, just after the walls changed", ours: duration(firstCutOff), target: "5 ms" },
    { what: "The same, with ten times the cells", ours: times(moreCells), target: "10x" },
    { what: "The same, with ten times the walls", ours: times(moreWalls), target: "10x" },
    { what: "The map's part of a command: 8 fighters, 24 x 16 cells, 20 walls", ours: duration(small) },
  ];
}
