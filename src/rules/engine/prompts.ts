import type { Dice, Rolled } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { fighterAt, standing, type Fight, type Fighter, type Game, type Prompt, type Reaction } from "./fight.ts";
import type { OddsPreview } from "./move.ts";
import type { Visibility } from "./visibility.ts";

export const isOpen = ({ answer }: Reaction): boolean => answer === null;

/**
 * Puts an action to those it is aimed at. Give the answer beforehand for anyone who has no choice. The engine calls
 * the game's `resolve` once every answer is in, in the same command if nobody has to be asked.
 */
export function openPrompt<G extends Game>(
  fight: Fight<G>,
  by: Fighter<G>,
  action: G["action"],
  reactions: Reaction<G>[],
): void {
  fight.prompts.push({ by: by.id, action, reactions, announced: false });
}

/** The oldest prompt that waits for `me`. */
export function promptFor<G extends Game>(fight: Fight<G>, me: Fighter<G>): Prompt<G> | undefined {
  for (const prompt of fight.prompts) {
    for (const { on, answer } of prompt.reactions) if (answer === null && on === me.id) return prompt;
  }
  return undefined;
}

export function requirePrompt<G extends Game>(fight: Fight<G>, me: Fighter<G>): Prompt<G> {
  return promptFor(fight, me) ?? refuse("refusal.notPrompted", { name: who(me) });
}

export function answerPrompt<G extends Game>(prompt: Prompt<G>, me: Fighter<G>, answer: G["answer"]): void {
  for (const reaction of prompt.reactions) if (reaction.on === me.id) reaction.answer = answer;
}

/** Everyone who must answer before anything else can happen. */
export function prompted<G extends Game>(fight: Fight<G>): Fighter<G>[] {
  const ids = fight.prompts.flatMap(({ reactions }) => reactions.filter(isOpen).map(({ on }) => on));
  return [...new Set(ids)].map((id) => fighterAt(fight, id));
}

/** For the `blocked` of any move that must wait for open prompts. */
export function whilePrompted(fight: Fight): Phrase | undefined {
  return fight.prompts.length ? say("refusal.answerFirst") : undefined;
}

/** Drops the reactions of those who are out, and any prompt whose maker is out or that is aimed at nobody. */
export function prunePrompts(fight: Fight): void {
  if (!fight.prompts.length) return;
  for (const prompt of fight.prompts) prompt.reactions = prompt.reactions.filter(({ on }) => standing(fight, on));
  fight.prompts = fight.prompts.filter(({ by, reactions }) => reactions.length && standing(fight, by));
}

/** What it takes to beat a roll, for a viewer who may see it. Without `dice` there is no chance to give. */
export function oddsToBeat(roll: Rolled, dice: Dice | undefined, visibility: Visibility): OddsPreview {
  if (!visibility.seesRoll(roll)) return {};
  const need = roll.total + 1;
  return { need, chance: dice && oddsOf(dice).atLeast(need) };
}
