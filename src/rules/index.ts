export type { KeepChoice, NextFace, Thrown } from "./dice/dice.ts";
export { rollKeep } from "./dice/keep.ts";
export { keepOdds, opposedOdds, sumOdds, type KeepEnd, type Odds, type Opposed } from "./dice/odds.ts";
