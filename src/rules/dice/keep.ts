/* oxlint-disable unicorn/no-new-array -- Array.from is many times slower, and this is timed. */
import { LIMITS } from "../limits.ts";
import type { KeepChoice, NextFace, Thrown } from "./dice.ts";
import { validFace, validateEnd, validateKeep, refuseDice, refuseEndless } from "./validate.ts";

/** The die of roll-and-keep, and the face that is set aside. */
export const TEN = 10;

/** A number of dice for each face. Tallying is several times faster than sorting. */
type Tally = number[];

/**
 * Rolls `rolled` d10s and keeps `kept` of them. Each 10 is set aside, adds to the total, takes no kept slot, and is
 * replaced by a new die.
 */
export function rollKeep(rolled: number, kept: number, nextFace: NextFace, choose: KeepChoice = "highest"): Thrown {
  validateKeep(rolled, kept);
  if (!Array.isArray(choose)) validateEnd(choose);

  const faces: number[] = [];
  const tally = emptyTally();
  let total = 0;
  for (let tens = 0; faces.length < rolled + tens;) {
    const face = validFace(nextFace(TEN), TEN);
    faces.push(face);
    total += face;
    tally[face]!++;
    tens += +(face === TEN);
    if (tens > LIMITS.explosions) refuseEndless(TEN);
  }

  const slots = Math.min(kept, rolled);
  if (typeof choose === "string") allowEnd(tally, slots, choose);
  else allowChosen(tally, slots, choose, faces);

  // Each die is written down as dropped, and overwritten if it counts: a branch on a random face is slow.
  const dropped = new Array<number>(rolled - slots);
  for (let index = 0, found = 0; found < dropped.length; index++) {
    dropped[found] = index;
    found += +(--tally[faces[index]!]! < 0);
  }
  for (let at = 0; at < dropped.length; at++) total -= faces[dropped[at]!]!;
  return { faces, dropped, total };
}

function emptyTally(): Tally {
  const tally = new Array<number>(TEN + 1);
  for (let face = 0; face <= TEN; face++) tally[face] = 0;
  return tally;
}

/** Turns a tally of the dice into the most that may count of each face: the slots that better faces leave free. */
function allowEnd(tally: Tally, slots: number, end: "highest" | "lowest"): void {
  const step = end === "highest" ? -1 : 1;
  let free = slots;
  for (let face = end === "highest" ? TEN - 1 : 1; face > 0 && face < TEN; face += step) {
    const showing = tally[face]!;
    tally[face] = free;
    free -= showing;
  }
}

function allowChosen(tally: Tally, slots: number, chosen: readonly number[], faces: readonly number[]): void {
  let found = 0;
  for (let face = 1; face < TEN; face++) {
    found += tally[face] = Math.min(tally[face]!, chosen.filter((one) => one === face).length);
  }
  if (found === slots && chosen.length === slots) return;
  const showing = faces.filter((face) => face !== TEN);
  const message = `Keep exactly ${slots} of these faces: ${showing.join(", ")}.`;
  refuseDice("dice.refusal.badKeep", { count: slots, faces: showing }, message);
}
