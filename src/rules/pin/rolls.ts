import type { Dice, Rolled } from "../dice/dice.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Visibility } from "../engine/visibility.ts";
import { typeOf, type Ability, type AbilityType } from "./abilities.ts";
import type { PinFight, PinFighter, PinStats, Purpose } from "./game.ts";
import type { PinFighterState } from "./state.ts";

export const D6 = 6;
export const USUAL_DIFFICULTY = 6;
/** How much less a die that counts as 1 gives, on average, than a rolled one. */
const LOCKED_OUT_COST = 2.5;

/** A roll about to be made in a fight. */
export interface Attempt {
  abilities: readonly Ability[];
  type: AbilityType;
  dice: Dice;
}

export function isLockedOut({ lock }: PinFighterState, type: AbilityType): boolean {
  return lock !== null && lock !== type;
}

/** An ability's score, less what the Type lock takes from its die. */
export function worthOf({ stats, state }: PinFighter, ability: Ability): number {
  return stats.abilities[ability] - (isLockedOut(state, typeOf(ability)) ? LOCKED_OUT_COST : 0);
}

export function bestAbility(me: PinFighter, among: readonly Ability[]): Ability {
  return among.reduce((best, ability) => (worthOf(me, ability) > worthOf(me, best) ? ability : best));
}

function lowestOf(stats: PinStats, abilities: readonly Ability[]): number {
  let lowest = Infinity;
  for (const ability of abilities) lowest = Math.min(lowest, stats.abilities[ability]);
  return lowest;
}

function oneDie(bonus: number): Dice {
  return { kind: "sum", count: 1, faces: D6, bonus };
}

export function countedAs(face: number, bonus: number): Dice {
  return { kind: "fixed", faces: D6, face, bonus };
}

/** A d6 for each ability; the lower total counts. */
export function freshDice(stats: PinStats, abilities: readonly Ability[], modifier: number): Dice {
  if (abilities.length < 2) return oneDie(lowestOf(stats, abilities) + modifier);
  return { kind: "lowest", faces: D6, bonuses: abilities.map((ability) => stats.abilities[ability] + modifier) };
}

export function attemptOf(
  fight: PinFight,
  { stats, state }: PinFighter,
  purpose: Purpose,
  abilities: readonly Ability[],
  modifier: number,
): Attempt {
  const type = typeOf(abilities[0] ?? stats.attack);
  const added = stats.bonuses[purpose] + modifier;
  const face = isLockedOut(state, type) ? 1 : state.roundDie?.face;
  if (!face && !fight.settings.pinOneRoll) return { abilities, type, dice: freshDice(stats, abilities, added) };
  const bonus = lowestOf(stats, abilities) + added;
  return { abilities, type, dice: face ? countedAs(face, bonus) : oneDie(bonus) };
}

/** The dice, unless they would give away the face of an earlier roll that this viewer may not see. */
export function diceSeen({ id, state }: PinFighter, { type, dice }: Attempt, visibility: Visibility): Dice | undefined {
  const reused = isLockedOut(state, type) ? null : state.roundDie;
  return reused && !visibility.seesRoll({ by: id, privacy: reused.privacy }) ? undefined : dice;
}

/** Rolls an action or a response, which locks the roller's Type. */
export function rollAttempt(fight: PinFight, me: PinFighter, { type, dice }: Attempt, context: MoveContext): Rolled {
  const { state } = me;
  const roll = context.roll(me, dice);
  state.lock ??= type;
  if (!fight.settings.pinOneRoll || state.lock !== type) return roll;
  if (state.roundDie) return { ...roll, privacy: state.roundDie.privacy ?? roll.privacy };
  const [face] = roll.faces;
  if (face) state.roundDie = { face, privacy: roll.privacy };
  return roll;
}
