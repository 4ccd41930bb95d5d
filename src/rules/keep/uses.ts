import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import type { Visibility } from "../engine/visibility.ts";
import type { Use } from "../uses/use.ts";
import { asDefence, asTrait, ORDINARY_TARGET_NUMBER, type Defence, type Trait } from "./constants.ts";
import { totalToHit } from "./defence.ts";
import type { KeepFight, KeepFighter } from "./game.ts";
import { chanceToLand, chanceToOvercome, resistanceDice } from "./odds.ts";
import { approachWith, d6, keepDice } from "./rolls.ts";

/** Nobody resists a use of their own. */
export function resistOf({ resist, targets }: Use): Defence | Trait | undefined {
  return targets === "self" ? undefined : (asDefence(resist) ?? asTrait(resist));
}

/** What resists a use decides its dice: a d6 attack against Parry or Dodge, and otherwise roll-and-keep. */
export function useDice({ settings }: KeepFight, { stats }: KeepFighter, use: Use, modifier: number): Dice {
  const trait = asTrait(use.roll);
  if (!asDefence(resistOf(use) ?? "")) {
    return keepDice(stats, approachWith(stats, trait ?? stats.wielded[0].trait), modifier);
  }
  // A trait counts as if it swung a weapon with a bonus of 1.
  return d6(settings, stats, (trait ? stats.traits[trait] + 1 + stats.attackBonus : stats.derived.attack) + modifier);
}

export function resistance(fight: KeepFight, target: KeepFighter, use: Use): Dice | number {
  const resist = resistOf(use);
  if (!resist) return ORDINARY_TARGET_NUMBER;
  const trait = asTrait(resist);
  return trait ? resistanceDice(target, trait) : totalToHit(fight, target);
}

export function chanceAgainst(
  fight: KeepFight,
  use: Use,
  dice: Dice,
  target: KeepFighter,
  visibility: Visibility,
): number | undefined {
  const resist = resistOf(use);
  if (!resist) return oddsOf(dice).atLeast(ORDINARY_TARGET_NUMBER);
  if (!visibility.seesStats(target.id)) return undefined;
  return resist === "parry" || resist === "dodge"
    ? chanceToLand(fight, dice, target, resist)
    : chanceToOvercome(dice, target, resist);
}
