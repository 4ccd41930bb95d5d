import { LIMITS } from "../limits.ts";
import { checkedFace, checkEnd, checkKeep, refuseDice, refuseEndless } from "./check.ts";
import type { KeepChoice, NextFace, Thrown } from "./dice.ts";

/** The die of roll-and-keep, and the face that is set aside. */
export const TEN = 10;

/** How many dice there are of each face. */
type Tally = number[];

const emptyTally = (): Tally => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/**
 * Rolls `rolled` d10s and keeps `kept` of them. Each 10 is set aside, adds to the total, takes no kept slot, and is
 * replaced by a new die.
 */
export function rollKeep(rolled: number, kept: number, nextFace: NextFace, choose: KeepChoice = "highest"): Thrown {
  checkKeep(rolled, kept);
  if (!Array.isArray(choose)) checkEnd(choose);

  const faces: number[] = [];
  const tally = emptyTally();
  while (faces.length < rolled + tally[TEN]!) {
    const face = checkedFace(nextFace(TEN), TEN);
    faces.push(face);
    tally[face]!++;
    if (tally[TEN]! > LIMITS.explosions) refuseEndless(TEN);
  }

  const slots = Math.min(kept, rolled);
  if (typeof choose === "string") keepEnd(tally, slots, choose);
  else keepChosen(tally, slots, choose, faces);

  const dropped: number[] = [];
  let total = 0;
  for (let index = 0; index < faces.length; index++) {
    const face = faces[index]!;
    if (tally[face]!-- > 0) total += face;
    else dropped.push(index);
  }
  return { faces, dropped, total };
}

/** Cuts the tally down to the dice that count. Tallying is several times faster than sorting. */
function keepEnd(tally: Tally, slots: number, end: "highest" | "lowest"): void {
  const step = end === "highest" ? -1 : 1;
  let free = slots;
  for (let face = end === "highest" ? TEN - 1 : 1; face > 0 && face < TEN; face += step) {
    free -= tally[face] = Math.min(tally[face]!, free);
  }
}

function keepChosen(tally: Tally, slots: number, chosen: readonly number[], faces: readonly number[]): void {
  let found = 0;
  for (let face = 1; face < TEN; face++) {
    found += tally[face] = Math.min(tally[face]!, chosen.filter((one) => one === face).length);
  }
  if (found === slots && chosen.length === slots) return;
  const showing = faces.filter((face) => face !== TEN);
  const message = `Keep exactly ${slots} of these faces: ${showing.join(", ")}.`;
  refuseDice("dice.refusal.badKeep", { count: slots, faces: showing }, message);
}
