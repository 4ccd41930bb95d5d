import type { NextFace } from "../dice/dice.ts";
import { LIMITS } from "../limits.ts";
import { refuse } from "../text/refusal.ts";
import type { Fight, Line } from "./fight.ts";
import { flowMoves, flowTools } from "./flow-moves.ts";
import { gmMoves, gmTools } from "./gm-moves.ts";
import type { Command } from "./move.ts";
import { CommandContext, letNpcsAnswer, perform, type AnyMove, type NamedMove } from "./perform.ts";
import type { RuleSet } from "./rule-set.ts";
import { ALL_SEEING, type Visibility } from "./visibility.ts";

/** The prefix of the labels of what every game shares. */
export const SHARED_SCOPE = "shared";

function named(scope: string, moves: Record<string, AnyMove>): NamedMove[] {
  return Object.entries(moves).map(([name, move]) => ({ name, scope, move }));
}

const SHARED_MOVES = named(SHARED_SCOPE, { ...flowMoves, ...gmMoves });
const SHARED_TOOLS = named(SHARED_SCOPE, { ...flowTools, ...gmTools });

/** Every move that a fighter has in this game, the game's own first. */
export function movesOf(rules: RuleSet): NamedMove[] {
  return [...named(rules.id, rules.moves), ...SHARED_MOVES];
}

export function toolsOf(rules: RuleSet): NamedMove[] {
  return [...named(rules.id, rules.tools), ...SHARED_TOOLS];
}

export function findMove(rules: RuleSet, { move, actor }: Command): NamedMove {
  const moves = actor === undefined ? toolsOf(rules) : movesOf(rules);
  return moves.find(({ name }) => name === move) ?? refuse("refusal.unknownMove", { move: move.slice(0, LIMITS.name) });
}

/**
 * Applies a command to a fight that the caller owns, and returns what happened.
 * @throws Refusal, with the fight unchanged.
 */
export function apply(fight: Fight, command: Command, nextFace: NextFace, visibility: Visibility = ALL_SEEING): Line[] {
  const log: Line[] = [];
  const context = new CommandContext(nextFace, log, command.privacy);
  perform(fight, findMove(fight.rules, command), command, context, visibility);
  letNpcsAnswer(fight, context);
  return log;
}
