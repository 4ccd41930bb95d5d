import type { Dice } from "../dice/dice.ts";
import { oddsOf, opposedOdds } from "../dice/odds.ts";
import type { OddsPreview } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../text/phrase.ts";
import type { Defence, Trait } from "./constants.ts";
import { canDefend, defenceDice, totalToHit } from "./defence.ts";
import type { KeepFight, KeepFighter, Weapon } from "./game.ts";
import { approachWith, keepDice, weaponNote } from "./rolls.ts";

/** An exploding d6 goes this far beyond a total less than once in 10^15 rolls. */
const D6_REACH = 120;

/** The chance to hit, and then to get past any active defence that the target can make. */
export function chanceToLand(fight: KeepFight, dice: Dice, target: KeepFighter, defence: Defence): number {
  const attack = oddsOf(dice);
  const least = Math.max(totalToHit(fight, target), attack.min);
  if (!canDefend(fight, target, defence)) return attack.atLeast(least);
  const answer = oddsOf(defenceDice(fight, target, defence));
  let chance = 0;
  for (let total = least; total < least + D6_REACH; total++) {
    chance += attack.exactly(total) * (1 - answer.atLeast(total + 1));
  }
  return chance;
}

/** What the target rolls to resist with this trait, unless they choose another way. */
export function resistanceDice({ stats }: KeepFighter, trait: Trait): Dice {
  return keepDice(stats, approachWith(stats, trait), 0);
}

export function chanceToOvercome(dice: Dice, target: KeepFighter, trait: Trait): number {
  return 1 - opposedOdds(oddsOf(dice), oddsOf(resistanceDice(target, trait))).lose;
}

export function attackOdds(
  fight: KeepFight,
  { target, weapon, dice }: { target: KeepFighter; weapon: Weapon; dice: Dice },
  visibility: Visibility,
): OddsPreview {
  const notes = [weaponNote(weapon)];
  const defends = canDefend(fight, target, weapon.metBy);
  if (!visibility.seesStats(target.id)) {
    if (defends) notes.push(say(`keep.${weapon.metBy}.open`, { name: who(target) }));
    return { notes };
  }
  if (defends) {
    const chance = percent(chanceToLand(fight, dice, target, weapon.metBy));
    notes.push(say(`keep.${weapon.metBy}.openOdds`, { name: who(target), chance }));
  }
  const need = totalToHit(fight, target);
  return { chance: oddsOf(dice).atLeast(need), need, notes };
}

/** The small print of an answer's button. */
export function oddsHint({ need, chance }: OddsPreview): Phrase | undefined {
  if (need === undefined || chance === undefined) return undefined;
  return say("keep.offer.odds", { need, chance: percent(chance) });
}
