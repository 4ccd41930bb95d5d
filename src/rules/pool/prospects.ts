import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import { stepsWon } from "./steps.ts";

/** The exact chance that a roll succeeds, and the steps that it wins on average, failures included. */
export interface Prospect {
  chance: number;
  steps: number;
}

/** Each score that the dice can give, with its chance. Totals below 0 score 0. */
function scoresOf(dice: Dice): [score: number, chance: number][] {
  const odds = oddsOf(dice);
  return Array.from({ length: odds.max - odds.min + 1 }, (_, step) => {
    const total = odds.min + step;
    return [Math.max(total, 0), odds.exactly(total)];
  });
}

export function againstDice(mine: Dice, theirs: Dice, onMargin: boolean): Prospect {
  const prospect = { chance: 0, steps: 0 };
  const others = scoresOf(theirs);
  for (const [score, chance] of scoresOf(mine)) {
    for (const [other, otherChance] of others) {
      if (other >= score) break;
      prospect.chance += chance * otherChance;
      prospect.steps += chance * otherChance * stepsWon(score, other, onMargin);
    }
  }
  return prospect;
}

export function againstNumber(mine: Dice, need: number): Prospect {
  const met = scoresOf(mine).filter(([score]) => score >= need);
  return {
    chance: oddsOf(mine).atLeast(need),
    steps: met.reduce((sum, [score, chance]) => sum + chance * stepsWon(score, 0, false), 0),
  };
}

/** The chance that none of the defences beats one roll. */
export function unbeaten(mine: Dice, defences: Dice[]): Prospect {
  const odds = defences.map((dice) => oddsOf(dice));
  const holds = (score: number): number => odds.reduce((all, each) => all * (1 - each.atLeast(score + 1)), 1);
  return { chance: scoresOf(mine).reduce((sum, [score, chance]) => sum + chance * holds(score), 0), steps: 0 };
}
