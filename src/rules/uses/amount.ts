import type { Dice } from "../dice/dice.ts";
import { diceLabel } from "../dice/throw.ts";
import { LIMITS } from "../limits.ts";
import { readWholeNumber } from "../text/whole-number.ts";
import type { Amount } from "./use.ts";

const DICE_AND_BONUS = /^([^d]*)d\s*(\p{Nd}+)(.*)$/iu;

/** Reads "3", "d6" or "2d6 + 1" as people type them. Anything else, or anything past the limits, is undefined. */
export function readAmount(typed: string): Amount | undefined {
  const [, before = "", size, after = ""] = DICE_AND_BONUS.exec(typed.trim()) ?? [];
  const count = size ? readWholeNumber(before.trim() || 1) : 0;
  const faces = readWholeNumber(size ?? 6);
  const signed = !/^\s*\p{Nd}/u.test(after);
  const bonus = size ? readWholeNumber(after.trim() || 0) : readWholeNumber(typed);
  if (count === undefined || !faces || bonus === undefined || !signed) return undefined;
  const fits = count >= 0 && count <= LIMITS.dice && faces <= LIMITS.amount && Math.abs(bonus) <= LIMITS.amount;
  return fits && (count > 0 || bonus >= 0) ? { count, faces, bonus } : undefined;
}

export function amountDice({ count, faces, bonus }: Amount): Dice {
  return { kind: "sum", count, faces, bonus };
}

export function amountLabel(amount: Amount): string {
  return diceLabel(amountDice(amount));
}

export function meanOf(amount: Amount | null): number {
  return amount ? Math.max(0, (amount.count * (amount.faces + 1)) / 2 + amount.bonus) : 0;
}
