import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import type { OddsPreview } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../text/phrase.ts";
import { bonusTo, poolDice } from "./approach.ts";
import { canDefend, defenceKind, usualDefence, type Threat } from "./exchange.ts";
import type { PoolFight, PoolFighter } from "./game.ts";
import { diceCount, limitNote } from "./lines.ts";
import { againstDice, againstNumber, type Prospect } from "./prospects.ts";
import { mostDice, type Stake } from "./questions.ts";
import type { Purpose } from "./state.ts";

const MOST_CHOICES = 8;

export interface Reckoning {
  /** Absent where the viewer may not know the opposition. */
  prospect: ((dice: Dice) => Prospect) | undefined;
  earnsSteps: boolean;
  notes: Phrase[];
}

/** The numbers of dice worth listing, fewest first: all of them, or for a huge roll an even spread. */
export function countsBetween(least: number, most: number): number[] {
  const length = Math.min(most - least + 1, MOST_CHOICES);
  return Array.from({ length }, (_, step) => least + Math.round((step * (most - least)) / Math.max(length - 1, 1)));
}

/** A row for each number of dice that could be committed. */
export function stakeOdds(fight: PoolFight, me: PoolFighter, stake: Stake, reckoning: Reckoning): OddsPreview {
  const { prospect, earnsSteps, notes } = reckoning;
  const columns = prospect ? ["dice", "left", "chance", "steps"] : ["dice", "left", "average", "freeSteps"];
  const shown = earnsSteps ? columns.length : -1;
  const pool = me.state.pool - (stake.cost ?? 0);
  const counts = [...new Set([...countsBetween(stake.least, stake.most), stake.count])].sort((a, b) => a - b);
  const rows = counts.map((count) => {
    const dice = poolDice(count, stake.bonus);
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

/** To tell a player that one of the party is unaware is to tell them of the ambush. */
export function seesAwareness({ viewer }: Visibility, fighter: PoolFighter): boolean {
  return viewer.gm || fighter.npc;
}

export function threatOf(purpose: Purpose, { approach: { talent, skill } }: Stake): Threat {
  return { purpose, commitment: { talent, skillName: skill?.name ?? null } };
}

/** A defender's default answer, if this viewer may know it, and a note that says so. */
export function expectedDefence(
  fight: PoolFight,
  defender: PoolFighter,
  threat: Threat,
  visibility: Visibility,
): { dice: Dice | undefined; note: Phrase } {
  const name = who(defender);
  const answers = seesAwareness(visibility, defender) ? canDefend(defender, threat.purpose) : defender.state.pool > 0;
  if (visibility.sees(defender.id) && !answers)
    return { dice: poolDice(0), note: say("pool.note.noDefence", { name }) };
  if (!visibility.seesStats(defender.id)) return { dice: undefined, note: say("pool.note.defenceUnknown", { name }) };
  const count = mostDice(fight, defender, usualDefence(fight, defender, threat));
  return {
    dice: poolDice(count, bonusTo(defender.stats, defenceKind(threat.purpose))),
    note: say("pool.note.defence", { name, dice: diceCount(count) }),
  };
}

export function reckonAgainst(
  fight: PoolFight,
  target: PoolFighter,
  threat: Threat,
  visibility: Visibility,
): Reckoning {
  const { dice: defence, note } = expectedDefence(fight, target, threat, visibility);
  return {
    prospect: defence && ((dice) => againstDice(dice, defence, fight.settings.poolMarginSteps)),
    earnsSteps: threat.purpose !== "opposed",
    notes: [note],
  };
}
