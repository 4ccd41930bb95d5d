import { tactics } from "../cunning/tool.ts";
import type { NextFace } from "../dice/dice.ts";
import { LIMITS } from "../limits.ts";
import { walk } from "../movement/walk.ts";
import { refuse } from "../text/refusal.ts";
import { useFreely } from "../uses/anywhere.ts";
import { advance, announcePrompts, playOn } from "./advance.ts";
import type { FightEvent } from "./events.ts";
import { fighterAt, type Fight, type Fighter } from "./fight.ts";
import { flowMoves, flowTools, nextNpc } from "./flow-moves.ts";
import { gmMoves } from "./gm-moves.ts";
import { gmTools } from "./gm-tools.ts";
import type { Command } from "./move.ts";
import { CommandContext, perform, type AnyMove, type NamedMove } from "./perform.ts";
import { prompted } from "./prompts.ts";
import { noteRosterChange, refreshOut } from "./roster.ts";
import type { RuleSet } from "./rule-set.ts";
import { copyFight, storedState } from "./state.ts";
import { ALL_SEEING, type Visibility } from "./visibility.ts";

/** The prefix of the labels of what every game shares. */
export const SHARED_SCOPE = "shared";

function named(scope: string, moves: Partial<Record<Command["move"], AnyMove>>): NamedMove[] {
  return Object.entries(moves).map(([name, move]) => ({ name: name as Command["move"], scope, move }));
}

const SHARED_MOVES = [...named(SHARED_SCOPE, { ...flowMoves, ...gmMoves, useFreely }), ...named("map", { walk })];
const SHARED_TOOLS = [...named(SHARED_SCOPE, { ...flowTools, ...gmTools }), ...named("tactics", { tactics })];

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

function answeringNpc(fight: Fight): Fighter | undefined {
  return fight.npcsAnswer && fight.prompts.length ? prompted(fight).find(({ npc }) => npc) : undefined;
}

/** Runs a command to its end. It yields each fighter whose move tactics must choose, and is sent that move. */
function* runCommand(
  fight: Fight,
  command: Command,
  nextFace: NextFace,
  visibility: Visibility,
): Generator<Fighter, FightEvent[], Command> {
  const events: FightEvent[] = [];
  const named = findMove(fight.rules, command);
  // The sender's mode covers their own dice, and a GM's covers NPCs'. Anyone else's stay public.
  const isSenders = (id: string): boolean =>
    named.move.sendersDice === true || id === command.actor || (visibility.viewer.gm && fighterAt(fight, id).npc);
  const context = new CommandContext(nextFace, events, (id) => (isSenders(id) ? command.privacy : undefined));
  for (const fighter of fight.fighters) refreshOut(fight, fighter);
  noteRosterChange(fight);
  advance(fight, context);

  const autoplay = perform(fight, named, command, context, visibility);
  advance(fight, context);
  const next = (): Fighter | undefined => answeringNpc(fight) ?? autoplay?.();
  for (let me = next(); me; me = next()) playOn(fight, yield me, context);
  if (fight.npcRun && !fight.prompts.length && !nextNpc(fight)) fight.npcRun = null;
  announcePrompts(fight, context);
  return events;
}

/**
 * Applies a command to a fight that the caller owns, moves play on, and returns what happened. NPCs play simply.
 * @throws Refusal, with the fight unchanged but for any advance that a hand edit had left owing.
 */
export function apply(
  fight: Fight,
  command: Command,
  nextFace: NextFace,
  visibility: Visibility = ALL_SEEING,
): FightEvent[] {
  const run = runCommand(fight, command, nextFace, visibility);
  let step = run.next();
  while (!step.done) step = run.next(fight.rules.policy(fight, step.value));
  return step.value;
}

/** As `apply`, but in a cunning encounter `advise` chooses the NPCs' moves. */
export async function applyAdvised(
  fight: Fight,
  command: Command,
  nextFace: NextFace,
  visibility: Visibility,
  advise: (fight: Fight, npc: Fighter) => Promise<Command>,
): Promise<FightEvent[]> {
  const run = runCommand(fight, command, nextFace, visibility);
  let step = run.next();
  while (!step.done) {
    const me = step.value;
    step = run.next(me.npc && fight.tactics === "cunning" ? await advise(fight, me) : fight.rules.policy(fight, me));
  }
  return step.value;
}

const MOVE_ON: Command = { move: "moveOn" };

/** Whether a hand edit has ended a turn, a round or a prompt, so that play cannot go on until a command is applied. */
export function owesAdvance(fight: Fight): boolean {
  if (!fight.round) return false;
  const trial = copyFight(fight);
  let face = 0;
  const events = apply(trial, MOVE_ON, (faces) => (face++ % faces) + 1);
  return events.length > 0 || JSON.stringify(storedState(trial)) !== JSON.stringify(storedState(fight));
}

/** The command that the referee should send itself now, if any. */
export function owedCommand(fight: Fight): Command | undefined {
  if (owesAdvance(fight)) return MOVE_ON;
  return fight.npcRun && nextNpc(fight) ? { move: "playNpcs" } : undefined;
}
