import seedrandom from "seedrandom";
import type { NextFace } from "../../rules/dice/dice.ts";

export function seededDice(seed: string): NextFace {
  const random = seedrandom.alea(seed);
  return (faces) => 1 + Math.floor(random() * faces);
}
