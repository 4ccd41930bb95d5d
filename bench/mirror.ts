import { rankCommands } from "../src/rules/cunning/search.ts";
import { nextToMove, playOn } from "../src/rules/engine/advance.ts";
import type { Fight, Fighter } from "../src/rules/engine/fight.ts";
import { begin, playNextMove } from "../src/rules/engine/flow-moves.ts";
import type { Command } from "../src/rules/engine/move.ts";
import { CommandContext } from "../src/rules/engine/perform.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import { outcomeOf } from "../src/rules/engine/sides.ts";
import { openScenario, type Scenario } from "../src/rules/forecast/scenario.ts";
import { ROUND_LIMIT } from "../src/rules/forecast/tally.ts";
import { seededDice, seededRandom } from "../src/workers/seeded-dice.ts";

export interface Decision {
  /** Its first is the move that was made. */
  ranked: Command[];
  milliseconds: number;
}

/** Plays a fight in which nobody is an NPC: one side cunningly, the other simply. They swap with each `number`. */
export function cunningWins(rules: RuleSet, scenario: Scenario, number: number, decisions: Decision[] = []): boolean {
  const side = number % 2 ? "friendly" : "hostile";
  const fight = openScenario(rules, scenario);
  const context = new CommandContext(seededDice(`fight ${number}`));
  const random = seededRandom(`search ${number}`);
  const choose = (fight: Fight, me: Fighter): Command => {
    const start = performance.now();
    const ranked = rankCommands(fight, me, random);
    if (ranked.length > 1) decisions.push({ ranked, milliseconds: performance.now() - start });
    return ranked[0] ?? rules.policy(fight, me);
  };
  begin(fight, context);
  while (!outcomeOf(fight) && fight.round <= ROUND_LIMIT) {
    const me = nextToMove(fight);
    if (me?.side === side) playOn(fight, choose(fight, me), context);
    else playNextMove(fight, context);
  }
  return outcomeOf(fight)?.side === side;
}
