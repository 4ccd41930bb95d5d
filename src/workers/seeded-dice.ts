import seedrandom from "seedrandom";
import type { NextFace } from "../rules/dice/dice.ts";

export function seededRandom(seed: string): () => number {
  return seedrandom.alea(seed);
}

export function seededDice(seed: string): NextFace {
  const random = seededRandom(seed);
  return (faces) => 1 + Math.floor(random() * faces);
}
