/* oxlint-disable unicorn/no-new-array -- Array.from is many times slower, and this is timed. */
import { TEN } from "./keep.ts";

/** The chances of consecutive totals, from the least possible one up. */
export type Chances = number[];

/** The die that roll-and-keep chooses among is a d9, since 10s are replaced until none shows. */
const NINE = TEN - 1;

/** An endless run of explosions is cut off where its chance falls below this. */
const NEGLIGIBLE = 1e-15;

/** The sum of `count` dice. */
export function sumChances(count: number, faces: number): Chances {
  const chances = zeros(count * (faces - 1) + 1);
  chances[0] = faces ** -count;
  for (let die = 1; die <= count; die++) addDie(chances, 0, die * (faces - 1), faces);
  return chances;
}

/** Spreads each entry over `faces` totals, with a sliding sum. `last` is the highest total afterwards. */
function addDie(chances: Chances, first: number, last: number, faces: number): void {
  let sum = 0;
  let leaving = 0;
  for (let total = last; total >= first; total--) {
    const entering = total - faces + 1;
    sum += (entering >= first ? chances[entering]! : 0) - leaving;
    leaving = chances[total]!;
    chances[total] = sum;
  }
}

/**
 * The sum of the highest `kept` of `rolled` d9s. Rolls are sorted into cases by the lowest kept face, the `floor`, and
 * by how many dice are `above` it. Those dice are independent and uniform, so each case is a plain sum, and Horner's
 * rule lets the cases of one floor share their dice. The work grows with the square of `kept`, and not with `rolled`.
 */
export function highestChances(rolled: number, kept: number): Chances {
  const dropped = rolled - kept;
  const chances = zeros(kept * (NINE - 1) + 1);
  const overFloor = zeros(chances.length);
  let choices = NINE ** -rolled;
  for (let die = 1; die <= kept; die++) choices *= (dropped + die) / die;

  for (let floor = 1; floor <= NINE; floor++) {
    const room = NINE - floor;
    // The chance that some `above` dice show given faces and all the rest are at or below the floor.
    let split = choices * power(floor, dropped);
    // The chance that enough of that rest are on the floor to fill the kept slots, and of being just one short.
    let enough = 1;
    let oneShort = power(1 - 1 / floor, dropped + 1);
    for (let above = kept - 1; above >= 0; above--) {
      const onFloor = kept - above;
      split *= (floor * (above + 1)) / (dropped + onFloor);
      enough -= oneShort;
      oneShort *= (dropped + onFloor) / (onFloor * floor);
      addDie(overFloor, above + 1, above + (onFloor - 1) * room, room);
      overFloor[above] = split * enough;
    }
    for (let extra = 0; extra <= (kept - 1) * room; extra++) {
      chances[kept * (floor - 1) + extra]! += overFloor[extra]!;
      overFloor[extra] = 0;
    }
  }
  return chances;
}

/** Adds the explosions of `dice` dice, each worth the top face. Their number has a negative binomial distribution. */
export function withExplosions(chances: Chances, dice: number, faces: number): Chances {
  const runs: number[] = [];
  let run = (1 - 1 / faces) ** dice;
  while (run > NEGLIGIBLE) {
    runs.push(run);
    run *= (dice + runs.length - 1) / (runs.length * faces);
  }
  const totals = zeros(chances.length + (runs.length - 1) * faces);
  for (let explosions = 0; explosions < runs.length; explosions++) {
    const [weight, shift] = [runs[explosions]!, explosions * faces];
    for (let total = 0; total < chances.length; total++) totals[shift + total]! += weight * chances[total]!;
  }
  return totals;
}

/** Cheaper to make than a Float64Array. The fraction makes the engine store it as floats from the start. */
function zeros(length: number): Chances {
  const chances = new Array<number>(length);
  chances[0] = 0.5;
  for (let total = 0; total < length; total++) chances[total] = 0;
  return chances;
}

/** Faster than `**` for the small whole exponents of most pools. */
function power(base: number, exponent: number): number {
  let product = 1;
  for (let times = 0; times < exponent; times++) product *= base;
  return product;
}
