import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import type { Fight, Fighter, Rolled } from "./fight.ts";
import type { Outlook } from "./move.ts";
import type { Sight } from "./sight.ts";

/** An NPC who answers within the same command needs no line to announce the prompt. */
export function answersInPerson({ npcsAnswer }: Pick<Fight, "npcsAnswer">, { npc }: Pick<Fighter, "npc">): boolean {
  return !npc || !npcsAnswer;
}

/** What it takes to beat a roll, for a viewer who may see it. Without `dice` there is no chance to give. */
export function oddsToBeat(roll: Rolled, dice: Dice | undefined, sight: Sight): Outlook {
  if (!sight.seesRoll(roll)) return {};
  const need = roll.total + 1;
  return { need, chance: dice && oddsOf(dice).atLeast(need) };
}
