import type { GameBasics } from "../rules/engine/rule-set.ts";
import { findGame } from "../rules/games.ts";

/** The game of whichever actor or item of the world was made or changed last. */
export function lastGame(): GameBasics | undefined {
  let last: { rules: GameBasics; time: number } | undefined;
  for (const { type, system, _stats } of [...game.actors, ...game.items]) {
    const rules = findGame((system as { ruleset?: string }).ruleset ?? type);
    const time = _stats.modifiedTime ?? _stats.createdTime ?? 0;
    if (rules && time >= (last?.time ?? 0)) last = { rules, time };
  }
  return last?.rules;
}
