import { trackOf } from "../engine/fight.ts";
import type { Command } from "../engine/move.ts";
import { isOpen, promptFor } from "../engine/prompts.ts";
import { isFinished } from "../progress/progress.ts";
import type { PoolFight, PoolFighter, PoolPrompt } from "./game.ts";
import { isLocked, lockedWith } from "./locks.ts";
import { knownRivals } from "./sport.ts";
import { mostRestored, splitOf, spoilsOf } from "./steps.ts";

/** Left unanswered, a defence takes the most dice, and steps are all spent on the opponent. */
function usualAnswer({ action }: PoolPrompt, actor: string | undefined): Command {
  return { move: action.kind === "award" ? "spendSteps" : "defend", actor };
}

export function byDefault({ prompts, play }: PoolFight): Command {
  const [prompt] = prompts;
  if (prompt) return usualAnswer(prompt, prompt.reactions.find(isOpen)?.on);
  return { move: "callOut", actor: play.turn ?? undefined };
}

/** Each defends with the most dice. They differ in how they spend steps. */
export const STANDING_ANSWERS = ["mostDice", "restore"];

export function standingAnswer(fight: PoolFight, me: PoolFighter, prompt: PoolPrompt, id: string): Command {
  const { action } = prompt;
  if (id !== "restore" || action.kind !== "award") return usualAnswer(prompt, me.id);
  return { move: "spendSteps", actor: me.id, input: { restore: mostRestored(spoilsOf(fight, me, action)) } };
}

/** Someone with no Dodge Points left restores, unless the steps would wound. */
function answer(fight: PoolFight, me: PoolFighter, prompt: PoolPrompt): Command {
  const { action } = prompt;
  const exposed = action.kind === "award" && !trackOf(me, "dodge").value;
  const restores = exposed && !splitOf(spoilsOf(fight, me, action), 0).wounds;
  return standingAnswer(fight, me, prompt, restores ? "restore" : "mostDice");
}

const diceToAnswer = ({ state }: PoolFighter): number => (state.unaware ? 0 : state.pool);

/** Stays on the last target, or else takes whoever has the fewest dice to answer with. */
function chooseTarget(me: PoolFighter, rivals: readonly PoolFighter[]): PoolFighter | undefined {
  let weakest: PoolFighter | undefined;
  for (const rival of rivals) {
    if (rival.id === me.lastTarget) return rival;
    if (!weakest || diceToAnswer(rival) < diceToAnswer(weakest)) weakest = rival;
  }
  return weakest;
}

/** A last die wins little by itself, so it is kept for the next round unless it could wound. */
function savesLastDie({ state, stats }: PoolFighter, target: PoolFighter): boolean {
  return state.pool === 1 && stats.derived.carry > 0 && !target.state.pool && trackOf(target, "dodge").value > 0;
}

export function policy(fight: PoolFight, me: PoolFighter): Command {
  const prompt = promptFor(fight, me);
  if (prompt) return answer(fight, me, prompt);
  const { sport } = fight.play;
  const actor = me.id;
  if (sport && isFinished(sport)) return { move: "callOut", actor };
  if (sport?.kind === "race") return { move: "advance", actor };
  const locked = isLocked(fight, me);
  const rivals = locked ? lockedWith(fight, me).filter(({ side }) => side !== me.side) : knownRivals(fight, me);
  const target = chooseTarget(me, rivals);
  if (!target) return { move: locked ? "escape" : "callOut", actor };
  if (!sport && savesLastDie(me, target)) return { move: "callOut", actor };
  return { move: sport ? "advance" : "attack", actor, input: { target: target.id } };
}
