import { LIMITS } from "../limits.ts";
import { checkedFace, checkEnd, checkKeep, refuseDice, refuseEndless } from "./check.ts";
import type { KeepChoice, NextFace, Thrown } from "./dice.ts";

/** The die of roll-and-keep, and the face that is set aside. */
export const TEN = 10;

/**
 * Rolls `rolled` d10s and keeps `kept` of them. Each 10 is set aside, adds to the total, takes no kept slot, and is
 * replaced by a new die.
 */
export function rollKeep(rolled: number, kept: number, nextFace: NextFace, choose: KeepChoice = "highest"): Thrown {
  checkKeep(rolled, kept);
  if (!Array.isArray(choose)) checkEnd(choose);
  const faces: number[] = [];
  while (needsDie(rolled, faces)) faces.push(checkedFace(nextFace(TEN), TEN));
  return keepFrom(faces, kept, choose);
}

/** Whether a roll that shows these faces still lacks a die. */
export function needsDie(rolled: number, faces: readonly number[]): boolean {
  if (faces.length < rolled) return true;
  const tens = faces.filter((face) => face === TEN).length;
  if (tens > LIMITS.explosions) refuseEndless(TEN);
  return faces.length - tens < rolled;
}

function keepFrom(faces: number[], kept: number, choose: KeepChoice): Thrown {
  const showing = faces.filter((face) => face !== TEN);
  const slots = Math.min(kept, showing.length);
  const sorted = showing.toSorted((a, b) => (choose === "lowest" ? a - b : b - a));
  const wanted = typeof choose === "string" ? sorted.slice(0, slots) : [...choose];
  const rightNumber = wanted.length === slots;
  const dropped: number[] = [];
  let total = 0;
  faces.forEach((face, index) => {
    const at = wanted.indexOf(face);
    if (face !== TEN && at < 0) return void dropped.push(index);
    if (face !== TEN) wanted.splice(at, 1);
    total += face;
  });
  if (!rightNumber || wanted.length) {
    const message = `Keep exactly ${slots} of these faces: ${showing.join(", ")}.`;
    refuseDice("dice.refusal.badKeep", { count: slots, faces: showing }, message);
  }
  return { faces, dropped, total };
}
