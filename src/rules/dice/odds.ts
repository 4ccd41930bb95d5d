import { clamp } from "../text/whole-number.ts";
import { highestChances, sumChances, withExplosions, type Chances } from "./chances.ts";
import type { Dice } from "./dice.ts";
import { TEN } from "./keep.ts";
import { validateDice, validateEnd, validateKeep, validateSum } from "./validate.ts";

/** The exact distribution of a roll's total. */
export interface Odds {
  readonly mean: number;
  readonly min: number;
  /** The last total worth counting: exploding dice pass it less than once in 10^14 rolls. */
  readonly max: number;
  atLeast(this: void, total: number): number;
  exactly(this: void, total: number): number;
}

/** The first roll's chances against the second. */
export interface Opposed {
  win: number;
  tie: number;
  lose: number;
}

export type KeepEnd = "highest" | "lowest";

export function keepOdds(rolled: number, kept: number, choose: KeepEnd = "highest"): Odds {
  validateKeep(rolled, kept);
  validateEnd(choose);
  const slots = Math.min(kept, rolled);
  const chances = highestChances(rolled, slots);
  // A die is symmetric, so the lowest dice mirror the highest.
  if (choose === "lowest") chances.reverse();
  return oddsFrom(slots, withExplosions(chances, rolled, TEN));
}

export function sumOdds(count: number, faces: number): Odds {
  validateSum(count, faces);
  return { ...oddsFrom(count, sumChances(count, faces)), mean: (count * (faces + 1)) / 2 };
}

export function opposedOdds(a: Odds, b: Odds): Opposed {
  let win = 0;
  let tie = 0;
  let lose = 0;
  for (let total = b.min; total <= b.max; total++) {
    const chance = b.exactly(total);
    const reached = a.atLeast(total);
    const passed = a.atLeast(total + 1);
    win += chance * passed;
    tie += chance * (reached - passed);
    lose += chance * (1 - reached);
  }
  return { win: Math.min(win, 1), tie: Math.min(tie, 1), lose: Math.min(lose, 1) };
}

/** The odds of any dice, bonus included. Dialogs and NPCs ask for the same few again and again, so they are kept. */
export function oddsOf(dice: Dice, choose: KeepEnd = "highest"): Odds {
  validateDice(dice);
  switch (dice.kind) {
    case "keep": {
      const { rolled, kept, bonus } = dice;
      return remembered(`${rolled}k${kept} ${choose}`, bonus, () => keepOdds(rolled, kept, choose));
    }
    case "sum":
      return remembered(`${dice.count}d${dice.faces}`, dice.bonus, () => sumOdds(dice.count, dice.faces));
    case "exploding":
      return remembered(`d${dice.faces}x`, dice.bonus, () => explodingOdds(dice.faces));
    case "lowest":
      return lowestOdds(dice.faces, dice.bonuses);
    case "fixed":
      return oddsFrom(dice.face + dice.bonus, [1]);
  }
}

const MOST_REMEMBERED = 500;
const memory = new Map<string, Odds>();

function remembered(name: string, bonus: number, compute: () => Odds): Odds {
  let odds = memory.get(name);
  if (!odds) {
    if (memory.size >= MOST_REMEMBERED) memory.clear();
    memory.set(name, (odds = compute()));
  }
  return bonus ? shifted(odds, bonus) : odds;
}

function shifted(odds: Odds, bonus: number): Odds {
  return {
    mean: odds.mean + bonus,
    min: odds.min + bonus,
    max: odds.max + bonus,
    atLeast(total) {
      return odds.atLeast(Math.ceil(total) - bonus);
    },
    exactly(total) {
      return Number.isInteger(total) ? odds.exactly(total - bonus) : 0;
    },
  };
}

function explodingOdds(faces: number): Odds {
  return oddsFrom(1, withExplosions(sumChances(1, faces - 1), 1, faces));
}

function lowestOdds(faces: number, bonuses: readonly number[]): Odds {
  const min = Math.min(...bonuses) + 1;
  const allReach = (total: number): number =>
    bonuses.reduce((chance, bonus) => chance * clamp((faces + bonus - total + 1) / faces, 0, 1), 1);
  const chances = Array.from({ length: faces }, (_, above) => allReach(min + above) - allReach(min + above + 1));
  return oddsFrom(min, chances);
}

/** Takes over the chances of the totals from `min` up, and turns them into the chances to reach each. */
function oddsFrom(min: number, tail: Chances): Odds {
  let reached = 0;
  let mean = min;
  for (let above = tail.length - 1; above > 0; above--) {
    // Rounding can leave a chance a hair below 0, or their sum a hair above 1.
    const chance = tail[above] ?? 0;
    if (chance > 0) reached += chance;
    tail[above] = reached < 1 ? reached : 1;
    mean += above * chance;
  }
  return {
    mean,
    min,
    max: min + tail.length - 1,
    atLeast(total) {
      return reach(tail, Math.ceil(total) - min);
    },
    exactly(total) {
      return Number.isInteger(total) ? reach(tail, total - min) - reach(tail, total - min + 1) : 0;
    },
  };
}

function reach(tail: Chances, above: number): number {
  return above <= 0 ? 1 : (tail[above] ?? 0);
}
