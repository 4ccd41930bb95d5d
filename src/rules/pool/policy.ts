import { trackOf } from "../engine/fight.ts";
import type { Command } from "../engine/move.ts";
import { isOpen, promptFor } from "../engine/prompts.ts";
import { knownFoes } from "../engine/roster.ts";
import { closeIn, keepAway, reachableFoe, walkCommand } from "../movement/tactics.ts";
import { isFinished } from "../progress/progress.ts";
import { bestUse, useAnswers } from "../uses/policy.ts";
import type { Use } from "../uses/use.ts";
import type { PoolFight, PoolFighter, PoolPrompt } from "./game.ts";
import { isLocked, lockedWith } from "./locks.ts";
import { longestOf, movementLeft, reachWith } from "./movement.ts";
import { knownRivals } from "./sport.ts";
import type { Sport } from "./state.ts";
import { mostRestored, splitOf, spoilsOf } from "./steps.ts";
import { current, isFleeing } from "./turns.ts";
import { costOf } from "./uses.ts";

/** Left unanswered, a defence takes the most dice, and steps are all spent on the opponent. */
function usualAnswer({ action }: PoolPrompt, actor: string | undefined): Command {
  return { move: action.kind === "award" ? "spendSteps" : "defend", actor };
}

export function byDefault(fight: PoolFight): Command {
  const [prompt] = fight.prompts;
  if (prompt) return usualAnswer(prompt, prompt.reactions.find(isOpen)?.on);
  const me = current(fight);
  return { move: me && isFleeing(fight, me) ? "stay" : "callOut", actor: me?.id };
}

/** Each defends with the most dice. They differ in how they spend steps. */
export const STANDING_ANSWERS = ["mostDice", "restore"];

export function standingAnswer(fight: PoolFight, me: PoolFighter, prompt: PoolPrompt, id: string): Command {
  const { action } = prompt;
  if (id !== "restore" || action.kind !== "award") return usualAnswer(prompt, me.id);
  return { move: "spendSteps", actor: me.id, input: { restore: mostRestored(spoilsOf(fight, me, action)) } };
}

/** Two archers who dodge and restore win back all that they lose, so after this round they take more risks. */
const LAST_CAREFUL_ROUND = 6;

/**
 * Someone with no Dodge Points left restores, unless the steps would wound. In a long fight nobody does, and an archer
 * lets their Dodge Points take a shot, keeping the dice to shoot back.
 */
function answer(fight: PoolFight, me: PoolFighter, prompt: PoolPrompt): Command {
  const { action } = prompt;
  const careful = fight.round <= LAST_CAREFUL_ROUND;
  if (!careful && action.kind === "exchange" && action.purpose === "ranged") {
    const shootsBack = me.stats.wielded[0]?.ranged && trackOf(me, "dodge").value;
    if (shootsBack) return { move: "defend", actor: me.id, input: { dice: 0 } };
  }
  const exposed = careful && action.kind === "award" && !trackOf(me, "dodge").value;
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

/** What a plain attack is worth in points of damage, and the dice that it usually takes. Uses are weighed against it. */
const ATTACK = { worth: 2, dice: 3 };

function useCommand(fight: PoolFight, me: PoolFighter): Command | undefined {
  if (!me.stats.hasUses) return undefined;
  const priceOf = (use: Use): number => {
    const dice = costOf(use) + (use.roll ? ATTACK.dice : 0);
    return me.state.pool >= dice ? dice / ATTACK.dice : Infinity;
  };
  const plan = bestUse(fight, me, ATTACK.worth, priceOf, () => movementLeft(fight, me));
  return plan && { move: "use", actor: me.id, input: useAnswers(plan) };
}

function strike(me: PoolFighter, target: PoolFighter): Command {
  if (savesLastDie(me, target)) return { move: "callOut", actor: me.id };
  return { move: "attack", actor: me.id, input: { target: target.id } };
}

/** With nobody in reach, a fighter walks and then passes, which buys another walk, until few dice are left. */
function moveOnMap(fight: PoolFight, me: PoolFighter): Command {
  const [heaviest] = me.stats.wielded;
  const reach = reachWith(fight, me, longestOf(me.stats.wielded));
  const foe = reachableFoe(fight, me, reachWith(fight, me, heaviest)) ?? reachableFoe(fight, me, reach);
  if (foe) return (heaviest?.ranged && walkCommand(me, keepAway(fight, me, foe, reach))) || strike(me, foe);
  const hurries = fight.play.walked > 0 && me.state.pool > ATTACK.dice;
  return walkCommand(me, closeIn(fight, me, reach)) ?? { move: hurries ? "pass" : "callOut", actor: me.id };
}

function fightMove(fight: PoolFight, me: PoolFighter): Command {
  // Someone unaware has no cause to strike first.
  if (me.state.unaware && !fight.play.actions && fight.round === 1) return { move: "pass", actor: me.id };
  const special = useCommand(fight, me);
  if (special) return special;
  const locked = isLocked(fight, me);
  if (fight.map && !locked) return moveOnMap(fight, me);
  const foes = locked ? lockedWith(fight, me).filter(({ side }) => side !== me.side) : knownFoes(fight, me);
  const target = chooseTarget(me, foes);
  return target ? strike(me, target) : { move: locked ? "escape" : "callOut", actor: me.id };
}

function sportMove(fight: PoolFight, me: PoolFighter, sport: Sport): Command {
  const actor = me.id;
  if (isFinished(sport)) return { move: "callOut", actor };
  if (sport.kind === "race") return { move: "advance", actor };
  const target = chooseTarget(me, knownRivals(fight, me, sport));
  return target ? { move: "advance", actor, input: { target: target.id } } : { move: "callOut", actor };
}

export function policy(fight: PoolFight, me: PoolFighter): Command {
  const prompt = promptFor(fight, me);
  if (prompt) return answer(fight, me, prompt);
  if (isFleeing(fight, me)) return { move: "stay", actor: me.id };
  const { sport } = fight.play;
  return sport ? sportMove(fight, me, sport) : fightMove(fight, me);
}
