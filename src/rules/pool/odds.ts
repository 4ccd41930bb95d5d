import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import type { OddsPreview } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../text/phrase.ts";
import { poolDice, type Approach } from "./approach.ts";
import { usualDefence } from "./defence.ts";
import { canDefend } from "./exchange.ts";
import type { PoolFight, PoolFighter, Purpose } from "./game.ts";
import { diceCount, limitNote } from "./phrases.ts";
import { againstDice, againstNumber, type Prospect } from "./prospects.ts";
import { mostDice, type Stake } from "./questions.ts";
import { seatOf } from "./seats.ts";

export interface Reckoning {
  /** Absent where the viewer may not know the opposition. */
  prospect: ((dice: Dice) => Prospect) | undefined;
  earnsSteps: boolean;
  notes: Phrase[];
  least?: 0 | 1;
}

/** A row for each number of dice that could be committed. */
export function stakeOdds(fight: PoolFight, me: PoolFighter, stake: Stake, reckoning: Reckoning): OddsPreview {
  const { prospect, earnsSteps, notes, least = 1 } = reckoning;
  const columns = prospect ? ["dice", "left", "chance", "steps"] : ["dice", "left", "average", "freeSteps"];
  const shown = earnsSteps ? columns.length : -1;
  const { pool } = seatOf(fight, me);
  const rows = Array.from({ length: stake.most - least + 1 }, (_, step) => {
    const count = least + step;
    const dice = poolDice(count, stake.modifier);
    const { chance, steps } = prospect?.(dice) ?? againstNumber(dice, 1);
    const cells = [count, pool - count, prospect ? percent(chance) : oddsOf(dice).mean.toFixed(1), steps.toFixed(1)];
    return { cells: cells.slice(0, shown), chosen: count === stake.count };
  });
  return {
    chance: prospect?.(stake.dice).chance,
    notes: [limitNote(me.stats, stake.approach, fight.settings, pool), ...notes],
    grid: { head: columns.slice(0, shown).map((column) => say(`pool.column.${column}`)), rows },
  };
}

/** The number of dice in a defender's default answer, if this viewer may know it. */
export function expectedDefence(
  fight: PoolFight,
  defender: PoolFighter,
  purpose: Purpose,
  { talent, skill }: Approach,
  visibility: Visibility,
): number | undefined {
  if (visibility.sees(defender.id) && !canDefend(fight, defender, purpose)) return 0;
  if (!visibility.seesStats(defender.id)) return undefined;
  return mostDice(fight, defender, usualDefence(fight, defender, purpose, { talent, skillName: skill?.name ?? null }));
}

export function defenceNote(defender: PoolFighter, count: number | undefined): Phrase {
  const name = who(defender);
  if (count === undefined) return say("pool.note.defenceUnknown", { name });
  return count ? say("pool.note.defence", { name, dice: diceCount(count) }) : say("pool.note.noDefence", { name });
}

export function reckonAgainst(
  fight: PoolFight,
  target: PoolFighter,
  purpose: Purpose,
  approach: Approach,
  visibility: Visibility,
): Reckoning {
  const count = expectedDefence(fight, target, purpose, approach, visibility);
  return {
    prospect:
      count === undefined ? undefined : (dice) => againstDice(dice, poolDice(count), fight.settings.poolMarginSteps),
    earnsSteps: purpose !== "opposed",
    notes: [defenceNote(target, count)],
  };
}
