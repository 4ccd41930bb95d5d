import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import type { Fight, Fighter, Rolled } from "./fight.ts";
import type { OddsPreview } from "./move.ts";
import type { Visibility } from "./visibility.ts";

/** An NPC who answers within the same command needs no line to announce the prompt. */
export function answersInPerson({ npcsAnswer }: Pick<Fight, "npcsAnswer">, { npc }: Pick<Fighter, "npc">): boolean {
  return !npc || !npcsAnswer;
}

/** What it takes to beat a roll, for a viewer who may see it. Without `dice` there is no chance to give. */
export function oddsToBeat(roll: Rolled, dice: Dice | undefined, visibility: Visibility): OddsPreview {
  if (!visibility.seesRoll(roll)) return {};
  const need = roll.total + 1;
  return { need, chance: dice && oddsOf(dice).atLeast(need) };
}
