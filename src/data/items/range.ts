import type { ItemRules, Range } from "../../rules/character.ts";
import { LIMITS } from "../../rules/limits.ts";

/** A range is stored in cells. This one is any distance, and null is the usual one for its item. */
const ANY_DISTANCE = 0;
export const CELLS_RANGE: Range = [ANY_DISTANCE, LIMITS.amount];

export const MELEE_REACH = 1;
const MISSILE_RANGE = 12;
export const SPECIAL_RANGE = 6;

/** A game that does not tell ranged weapons from others cannot say how far one reaches. */
export function usualRange(allowed: ItemRules, ranged: boolean): number {
  if (!allowed.ranged) return ANY_DISTANCE;
  return ranged ? MISSILE_RANGE : MELEE_REACH;
}

/** The range as the rules have it. */
export function inCells(range: number): number | null {
  return range > ANY_DISTANCE ? range : null;
}
