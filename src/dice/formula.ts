import type { Dice } from "../rules/dice/dice.ts";
import { TEN } from "../rules/dice/keep.ts";
import type { KeepEnd } from "../rules/dice/odds.ts";
import { withBonus } from "../rules/dice/throw.ts";
import { KeepRoll } from "./keep-roll.ts";
import { longForm } from "./modifier.ts";
import { PoolRoll } from "./pool-roll.ts";

export type AnyRoll = Roll<Record<string, unknown>>;

/** The Roll, still to be evaluated, whose one dice term draws these dice. There is none if no die is drawn. */
export function rollFor(dice: Dice, bonus = 0, end: KeepEnd = "highest"): AnyRoll | undefined {
  switch (dice.kind) {
    case "keep":
      return new KeepRoll(withBonus(longForm(dice.rolled, { kept: dice.kept, end }), bonus));
    case "sum": {
      const formula = withBonus(`${dice.count}d${dice.faces}`, bonus);
      if (dice.count === 0) return undefined;
      return dice.faces === TEN ? new PoolRoll(formula) : new Roll(formula);
    }
    case "exploding":
      return new Roll(withBonus(`1d${dice.faces}x`, bonus));
    case "lowest":
      return new Roll(withBonus(`${dice.bonuses.length}d${dice.faces}kl`, bonus));
    case "fixed":
      return undefined;
  }
}
