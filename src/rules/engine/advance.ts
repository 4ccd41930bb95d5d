import type { MoveContext } from "./events.ts";
import { fighterAt, type Fight, type Fighter, type Prompt } from "./fight.ts";
import type { Command } from "./move.ts";
import { performChosen } from "./perform.ts";
import { isOpen, prompted, promptFor } from "./prompts.ts";
import { reconcile } from "./state.ts";
import { endTurn } from "./time.ts";

/** The answer of someone who need not be asked: a standing one, or a simple NPC's. A cunning NPC's comes from the worker. */
function ownAnswer(fight: Fight, me: Fighter, prompt: Prompt): Command | undefined {
  const { rules } = fight;
  const standing = me.standingAnswer && rules.standingAnswer(fight, me, prompt, me.standingAnswer);
  if (standing) return standing;
  return me.npc && fight.npcsAnswer && fight.tactics === "simple" ? rules.policy(fight, me) : undefined;
}

/** Resolves a prompt whose answers are all in, or else takes one answer that needs no person. Says whether it did. */
function advancePrompts(fight: Fight, context: MoveContext): boolean {
  for (const prompt of fight.prompts) {
    if (!prompt.reactions.some(isOpen)) {
      fight.prompts.splice(fight.prompts.indexOf(prompt), 1);
      fight.rules.resolve(fight, prompt, context);
      return true;
    }
    for (const reaction of prompt.reactions) {
      const me = isOpen(reaction) ? fighterAt(fight, reaction.on) : undefined;
      const command = me && promptFor(fight, me) === prompt ? ownAnswer(fight, me, prompt) : undefined;
      if (!command) continue;
      performChosen(fight, command, context);
      return true;
    }
  }
  return false;
}

/** Tells who must answer. It waits until the command ends, since a prompt answered within it needs no telling. */
export function announcePrompts(fight: Fight, { tell }: MoveContext): void {
  for (const prompt of fight.prompts) {
    if (tell && !prompt.announced) fight.rules.announce(fight, prompt).forEach((line) => tell(line));
    prompt.announced = true;
  }
}

function endTurnsOfTheOut(fight: Fight, context: MoveContext): void {
  for (const fighter of fight.fighters) if (fighter.out) endTurn(fighter, context);
}

/** Moves play on until it waits for a person. Only a command runs it, so only a command passes time. */
export function advance(fight: Fight, context: MoveContext): void {
  do {
    if (fight.rosterChanged) {
      reconcile(fight);
      endTurnsOfTheOut(fight, context);
    }
    if (!fight.round) return;
    if (!fight.prompts.length) fight.rules.advance(fight, context);
  } while (fight.rosterChanged || advancePrompts(fight, context));
}

/** Makes a move that the rules themselves chose, and moves play on. */
export function playOn(fight: Fight, command: Command, context: MoveContext): void {
  performChosen(fight, command, context);
  advance(fight, context);
}

/** Whose move is awaited: those who are prompted, if any are. Nobody means the GM. */
export function awaited(fight: Fight): Fighter[] {
  if (!fight.round) return [];
  return fight.prompts.length ? prompted(fight) : fight.rules.awaited(fight);
}

/** The first of those awaited, found without listing the rest. */
export function nextToMove(fight: Fight): Fighter | undefined {
  for (const { reactions } of fight.prompts) {
    for (const { on, answer } of reactions) if (answer === null) return fighterAt(fight, on);
  }
  return fight.rules.current(fight);
}
