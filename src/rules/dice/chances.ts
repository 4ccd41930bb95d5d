import { TEN } from "./keep.ts";

// Every list here holds the chances of consecutive totals, from the least possible one up.

/** The face of the dice that roll-and-keep chooses among: 10s are replaced until none shows. */
const NINE = TEN - 1;

/** An endless run of explosions is cut off where its chance falls below this. */
const NEGLIGIBLE = 1e-15;

function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** The sum of `count` dice. */
export function sumChances(count: number, faces: number): number[] {
  const ways = zeros(count * (faces - 1) + 1);
  ways[0] = 1;
  for (let die = 1; die <= count; die++) addDie(ways, die * (faces - 1) + 1, faces);
  const outcomes = faces ** count;
  return ways.map((way) => way / outcomes);
}

function addDie(ways: number[], length: number, faces: number): void {
  for (let at = 1; at < length; at++) ways[at]! += ways[at - 1]!;
  for (let at = length - 1; at >= faces; at--) ways[at]! -= ways[at - faces]!;
}

/** The sum of the highest `kept` of `rolled` d9s. */
export function highestChances(rolled: number, kept: number): number[] {
  const chances = zeros(kept * (NINE - 1) + 1);
  const dropped = rolled - kept;
  for (let floor = 1; floor <= NINE; floor++) {
    const room = NINE - floor;
    const ways = zeros(kept * room + 1);
    const below = (floor - 1) / floor;
    let arrangements = floor ** dropped / NINE ** rolled;
    for (let die = 1; die <= kept; die++) arrangements *= (dropped + die) / die;
    let enough = 1;
    let justShort = below ** (dropped + 1);
    for (let onFloor = 1; onFloor <= kept; onFloor++) {
      arrangements *= (floor * (kept - onFloor + 1)) / (dropped + onFloor);
      enough -= justShort;
      justShort *= (dropped + onFloor) / onFloor / floor;
      const length = (onFloor - 1) * room + 1;
      addDie(ways, length, room);
      ways.copyWithin(1, 0, length - 1);
      ways[0] = arrangements * enough;
    }
    ways.forEach((way, at) => (chances[kept * (floor - 1) + at]! += way));
  }
  return chances;
}

/** Adds the explosions of `dice` dice, each worth the top face: their number has a negative binomial distribution. */
export function withExplosions(chances: readonly number[], dice: number, faces: number): number[] {
  const runs: number[] = [];
  let run = (1 - 1 / faces) ** dice;
  while (run > NEGLIGIBLE) {
    runs.push(run);
    run *= (dice + runs.length - 1) / runs.length / faces;
  }
  const totals = zeros(chances.length + (runs.length - 1) * faces);
  runs.forEach((weight, explosions) => {
    for (let at = 0; at < chances.length; at++) totals[explosions * faces + at]! += weight * chances[at]!;
  });
  return totals;
}
