import { LIMITS } from "../limits.ts";
import { refuse } from "../text/refusal.ts";
import type { Dice, KeepChoice, NextFace, Thrown } from "./dice.ts";
import { rollKeep } from "./keep.ts";
import { validateDice, validFace, refuseEndless } from "./validate.ts";

/** Throws any dice. `keep` matters only to roll-and-keep. */
export function throwDice(dice: Dice, nextFace: NextFace, keep: KeepChoice = "highest"): Thrown {
  validateDice(dice);
  if (dice.kind === "lowest") return throwLowest(dice.faces, dice.bonuses, nextFace);
  const thrown = throwWithoutBonus(dice, nextFace, keep);
  thrown.total += dice.bonus;
  return thrown;
}

/** Scores the faces that someone else rolled, trusting none of them. */
export function replayDice(dice: Dice, faces: readonly number[], keep?: KeepChoice): Thrown {
  if (!Array.isArray(faces)) refuse("dice.refusal.wrongCount", { count: 0, dice: diceLabel(dice) });
  const wrongCount = (): never => refuse("dice.refusal.wrongCount", { count: faces.length, dice: diceLabel(dice) });
  let used = 0;
  const thrown = throwDice(dice, () => (used < faces.length ? (faces[used++] ?? NaN) : wrongCount()), keep);
  return used === faces.length ? thrown : wrongCount();
}

/** The dice as players write them: "4k2 + 1", "d6 + 3", "3d10". */
export function diceLabel(dice: Dice): string {
  switch (dice.kind) {
    case "keep":
      return withBonus(`${dice.rolled}k${dice.kept}`, dice.bonus);
    case "sum":
      if (dice.count === 0) return String(dice.bonus);
      return withBonus(`${dice.count === 1 ? "" : dice.count}d${dice.faces}`, dice.bonus);
    case "exploding":
      return withBonus(`d${dice.faces}`, dice.bonus);
    case "lowest": {
      const each = dice.bonuses.map((bonus) => withBonus(`d${dice.faces}`, bonus)).join(", ");
      return dice.bonuses.length === 1 ? each : `min(${each})`;
    }
    case "fixed":
      return withBonus(String(dice.face), dice.bonus);
  }
}

export function withBonus(notation: string, bonus: number): string {
  return bonus ? `${notation} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : notation;
}

function throwWithoutBonus(dice: Exclude<Dice, { kind: "lowest" }>, nextFace: NextFace, keep: KeepChoice): Thrown {
  switch (dice.kind) {
    case "keep":
      return rollKeep(dice.rolled, dice.kept, nextFace, keep);
    case "sum":
      return summed(draw(dice.count, dice.faces, nextFace));
    case "exploding":
      return summed(drawExploding(dice.faces, nextFace));
    case "fixed":
      return { faces: [], dropped: [], total: dice.face };
  }
}

function throwLowest(size: number, bonuses: readonly number[], nextFace: NextFace): Thrown {
  const faces = draw(bonuses.length, size, nextFace);
  const totals = faces.map((face, index) => face + (bonuses[index] ?? 0));
  const total = Math.min(...totals);
  const counted = totals.indexOf(total);
  return { faces, dropped: [...faces.keys()].filter((index) => index !== counted), total };
}

function draw(count: number, size: number, nextFace: NextFace): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(validFace(nextFace(size), size));
  return faces;
}

function drawExploding(size: number, nextFace: NextFace): number[] {
  const faces = draw(1, size, nextFace);
  while (faces.at(-1) === size) {
    if (faces.length > LIMITS.explosions) refuseEndless(size);
    faces.push(validFace(nextFace(size), size));
  }
  return faces;
}

function summed(faces: number[]): Thrown {
  return { faces, dropped: [], total: faces.reduce((sum, face) => sum + face, 0) };
}
