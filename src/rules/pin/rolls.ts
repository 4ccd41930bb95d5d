import type { Dice } from "../dice/dice.ts";
import type { Rolled } from "../dice/dice.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Visibility } from "../engine/visibility.ts";
import { typeOf, type Ability, type AbilityType } from "./abilities.ts";
import type { PinFight, PinFighter, PinStats } from "./game.ts";
import { isLockedOut, seatOf } from "./seats.ts";

export const D6 = 6;

/** A roll about to be made in a fight. */
export interface Attempt {
  abilities: readonly Ability[];
  type: AbilityType;
  dice: Dice;
}

function bonusesOf(stats: PinStats, abilities: readonly Ability[], modifier: number): number[] {
  return abilities.map((ability) => stats.abilities[ability] + modifier);
}

function oneDie(bonus: number): Dice {
  return { kind: "sum", count: 1, faces: D6, bonus };
}

export function countedAs(face: number, bonus: number): Dice {
  return { kind: "fixed", faces: D6, face, bonus };
}

/** A d6 for each ability; the lower total counts. */
export function freshDice(stats: PinStats, abilities: readonly Ability[], modifier: number): Dice {
  const bonuses = bonusesOf(stats, abilities, modifier);
  return bonuses.length > 1 ? { kind: "lowest", faces: D6, bonuses } : oneDie(Math.min(...bonuses));
}

export function attemptOf(
  fight: PinFight,
  me: PinFighter,
  abilities: readonly [Ability, ...Ability[]],
  modifier: number,
): Attempt {
  const seat = seatOf(fight, me);
  const type = typeOf(abilities[0]);
  const face = isLockedOut(seat, type) ? 1 : seat.roundDie?.face;
  if (!face && !fight.settings.pinOneRoll) return { abilities, type, dice: freshDice(me.stats, abilities, modifier) };
  const bonus = Math.min(...bonusesOf(me.stats, abilities, modifier));
  return { abilities, type, dice: face ? countedAs(face, bonus) : oneDie(bonus) };
}

/** The dice, unless they would give away the face of an earlier roll that this viewer may not see. */
export function diceSeen(
  fight: PinFight,
  me: PinFighter,
  { type, dice }: Attempt,
  visibility: Visibility,
): Dice | undefined {
  const seat = seatOf(fight, me);
  const reused = isLockedOut(seat, type) ? null : seat.roundDie;
  return reused && !visibility.seesRoll({ by: me.id, privacy: reused.privacy }) ? undefined : dice;
}

/** Rolls an action or a response, which locks the roller's Type. */
export function rollAttempt(fight: PinFight, me: PinFighter, { type, dice }: Attempt, context: MoveContext): Rolled {
  const seat = seatOf(fight, me);
  const roll = context.roll(me, dice);
  seat.lock ??= type;
  if (!fight.settings.pinOneRoll || seat.lock !== type) return roll;
  if (seat.roundDie) return { ...roll, privacy: seat.roundDie.privacy ?? roll.privacy };
  const [face] = roll.faces;
  if (face) seat.roundDie = { face, privacy: roll.privacy };
  return roll;
}
