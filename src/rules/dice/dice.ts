import type { Privacy } from "../text/phrase.ts";

/** Draws one die of the given size. */
export type NextFace = (faces: number) => number;

/** Which dice of a roll-and-keep to keep: the highest, the lowest, or exactly these faces. */
export type KeepChoice = "highest" | "lowest" | readonly number[];

/** What is about to be rolled. Plain data, so that commands, cards and odds share it. */
export type Dice =
  /** Roll-and-keep on d10s. */
  | { kind: "keep"; rolled: number; kept: number; bonus: number }
  /** `count` dice summed; no dice score the bonus alone. */
  | { kind: "sum"; count: number; faces: number; bonus: number }
  /** One die whose top face adds another, and so on. */
  | { kind: "exploding"; faces: number; bonus: number }
  /** One die per bonus; the lowest total counts. */
  | { kind: "lowest"; faces: number; bonuses: number[] }
  /** Nothing is drawn: the die counts as `face`. */
  | { kind: "fixed"; faces: number; face: number; bonus: number };

export interface Thrown {
  /** Every die in the order drawn. A fixed die draws none. */
  faces: number[];
  /** Indexes into `faces` of the dice that do not count. */
  dropped: number[];
  total: number;
}

export interface Rolled extends Thrown {
  /** The id of the fighter who rolled. */
  by: string;
  dice: Dice;
  privacy?: Privacy | undefined;
}
