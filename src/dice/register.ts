import { KeepDie } from "./keep-die.ts";
import { KeepRoll } from "./keep-roll.ts";
import { PoolRoll } from "./pool-roll.ts";

export function registerDice(): void {
  // The first is the default. Core's own stays listed, since saved rolls find their class here by name.
  CONFIG.Dice.rolls.unshift(KeepRoll, PoolRoll);
  CONFIG.Dice.terms.d = KeepDie;
  Object.assign(CONFIG.Dice.termTypes, { KeepDie });
}
