import { playOn } from "../engine/advance.ts";
import { trackOf, type Fight, type Fighter } from "../engine/fight.ts";
import { playNextMove } from "../engine/flow-moves.ts";
import type { Command } from "../engine/move.ts";
import { outcomeOf } from "../engine/sides.ts";
import { copyFight } from "../engine/state.ts";
import { candidatesOf } from "./candidates.ts";
import { PlayoutDice } from "./playout-dice.ts";

/** Playouts for one decision, times the fighters in it: a larger fight gets fewer, and takes about as long. */
const BUDGET = { plain: 2000, map: 2000 };
const LEAST_PLAYOUTS = 32;
/** A choice between two or three needs less than the whole budget. */
const MOST_EACH = 24;
/** Rounds to look past the present one. Further on, the dice say more than the move. */
const HORIZON = 1;
/** A fighter on their last legs still strikes as hard, so standing at all is much of their worth. */
const STANDING = 0.3;

export function playoutsFor(fight: Fight): number {
  const standing = fight.fighters.filter(({ out }) => !out).length;
  return Math.max(LEAST_PLAYOUTS, Math.round(BUDGET[fight.map ? "map" : "plain"] / Math.max(standing, 8)));
}

/** From 0, when out, to 1, when unhurt. The last points count for most, which makes it pay to finish a foe. */
function conditionOf(fight: Fight, fighter: Fighter): number {
  if (fighter.out) return 0;
  let least = 1;
  for (const { id, vital } of fight.rules.sheet.tracks) {
    const { value, max } = trackOf(fighter, id);
    if (vital) least = Math.min(least, value / max);
  }
  return STANDING + (1 - STANDING) * Math.sqrt(least);
}

/** How well a side stands: its lead in fighters, and one more for the win. */
function scoreOf(fight: Fight, side: string): number {
  const winner = outcomeOf(fight)?.side;
  let score = winner === undefined ? 0 : winner === side ? 1 : -1;
  for (const fighter of fight.fighters) score += (fighter.side === side ? 1 : -1) * conditionOf(fight, fighter);
  return score;
}

function playOut(from: Fight, side: string, command: Command, dice: PlayoutDice, playout: number): number {
  const fight = copyFight(from);
  fight.tactics = "simple";
  fight.npcsAnswer = true;
  dice.begin(fight, playout);
  fight.rules.rerollSealed?.(fight, dice);
  playOn(fight, command, dice);
  while (fight.round <= from.round + HORIZON && !outcomeOf(fight)) playNextMove(fight, dice);
  return scoreOf(fight, side);
}

/**
 * What `me` could do, best first, by successive halving: each pass plays out the candidates that are left, with everyone
 * playing simply afterwards, and drops the worse half. The same `random` gives the same answer.
 */
export function rankCommands(
  fight: Fight,
  me: Fighter,
  random: () => number,
  playouts = playoutsFor(fight),
): Command[] {
  let left = candidatesOf(fight, me).map((command) => ({ command, score: 0 }));
  if (left.length < 2 || outcomeOf(fight)) return left.map(({ command }) => command);
  const dice = new PlayoutDice(fight, random);
  const perPass = Math.min(playouts, MOST_EACH * left.length) / Math.ceil(Math.log2(left.length));
  const dropped: Command[] = [];
  for (let played = 0; left.length > 1;) {
    const until = played + Math.max(1, Math.round(perPass / left.length));
    for (; played < until; played++) {
      for (const entry of left) entry.score += playOut(fight, me.side, entry.command, dice, played);
    }
    left = left.toSorted((a, b) => b.score - a.score);
    dropped.unshift(...left.splice(Math.ceil(left.length / 2)).map(({ command }) => command));
  }
  return [...left.map(({ command }) => command), ...dropped];
}
