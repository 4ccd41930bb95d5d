import { LIMITS } from "../limits.ts";
import type { Key } from "../text/keys.ts";
import { say, type Slot } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import type { Dice } from "./dice.ts";

const MOST_FACES = 1000;

/** A refusal with a `message` for programmers as well, who may call the dice without any language file. */
export function refuseDice(key: Key, slots: Record<string, Slot>, message: string): never {
  throw Object.assign(new Refusal(say(key, slots)), { message });
}

/** @throws Refusal unless these dice can be thrown. */
export function validateDice(dice: Dice): void {
  switch (dice.kind) {
    case "keep":
      return validateKeep(dice.rolled, dice.kept);
    case "sum":
      return validateSum(dice.count, dice.faces);
    case "exploding":
      return checkCount("faces", dice.faces, 2, MOST_FACES);
    case "lowest":
      checkCount("rolled", dice.bonuses.length, 1, LIMITS.dice);
      return checkCount("faces", dice.faces, 1, MOST_FACES);
    case "fixed":
      return;
  }
}

export function validateKeep(rolled: number, kept: number): void {
  checkCount("rolled", rolled, 1, LIMITS.dice);
  checkCount("kept", kept, 1, Infinity);
}

export function validateSum(count: number, faces: number): void {
  checkCount("rolled", count, 0, LIMITS.dice);
  checkCount("faces", faces, 1, MOST_FACES);
}

export function validateEnd(choose: unknown): void {
  if (choose === "highest" || choose === "lowest") return;
  const given = shown(choose);
  refuseDice("dice.refusal.unknownChoice", { given }, `Keep the "highest" or the "lowest" dice, not ${given}.`);
}

/** Draws one die, whoever supplies its face. */
export function validFace(face: unknown, faces: number): number {
  if (typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= faces) return face;
  const given = shown(face);
  const message = `nextFace() must return a whole number from 1 to ${faces}, not ${given}.`;
  return refuseDice("dice.refusal.badFace", { given, faces }, message);
}

export function refuseEndless(faces: number): never {
  const max = LIMITS.explosions;
  const message = `More than ${max} dice showed ${faces} in one roll. Check that nextFace() can return other faces.`;
  return refuseDice("dice.refusal.endless", { faces, max }, message);
}

const COUNTS = {
  rolled: { label: "dice.count.rolled", english: "dice rolled" },
  kept: { label: "dice.count.kept", english: "dice kept" },
  faces: { label: "dice.count.faces", english: "faces" },
} as const;

function checkCount(count: keyof typeof COUNTS, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) refuseCount(count, value, min, max);
}

function refuseCount(count: keyof typeof COUNTS, value: number, min: number, max: number): never {
  const { label, english } = COUNTS[count];
  const given = shown(value);
  const refuseAs = (key: Key, need: string, bound?: Record<string, Slot>): never =>
    refuseDice(key, { what: say(label), given, ...bound }, `The number of ${english} must be ${need}, not ${given}.`);
  if (!Number.isInteger(value)) return refuseAs("dice.refusal.notWhole", "a whole number");
  if (value < min) return refuseAs("dice.refusal.tooFew", `at least ${min}`, { min });
  return refuseAs("dice.refusal.tooMany", `at most ${max}`, { max });
}

function shown(value: unknown): string {
  return typeof value === "number" ? String(value) : String(JSON.stringify(value)).slice(0, LIMITS.name);
}
