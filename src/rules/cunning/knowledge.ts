import { fighterAt, type Fight, type Fighter } from "../engine/fight.ts";
import type { Command } from "../engine/move.ts";
import { CommandContext, performChosen } from "../engine/perform.ts";
import { promptFor } from "../engine/prompts.ts";
import { copyFight, openFight, storedState } from "../engine/state.ts";
import { attempt, Refusal } from "../text/refusal.ts";

/** The fight as `me`'s side knows it, which has no hidden foe in it. Sealed dice are rolled anew in each playout. */
export function knownFight(fight: Fight, me: Fighter): Fight {
  const copy = copyFight(fight);
  const known = copy.fighters.filter(({ side, hidden }) => side === me.side || !hidden);
  return known.length < copy.fighters.length ? openFight(fight.rules, storedState(copy), known, fight.map) : copy;
}

/** Whether `me` is asked the same in the fight as they know it. They are not, if someone unseen is attacking them. */
export function facesTheSame(fight: Fight, known: Fight, me: Fighter): boolean {
  return (promptFor(fight, me) === undefined) === (promptFor(known, fighterAt(known, me.id)) === undefined);
}

/** What someone unseen rules out, such as leaving a lock, shows only on trying it in the real fight. */
export function isLegal(fight: Fight, command: Command): boolean {
  return !(attempt(() => performChosen(copyFight(fight), command, new CommandContext(() => 1))) instanceof Refusal);
}
