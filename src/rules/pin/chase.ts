import type { Rolled } from "../dice/dice.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Answers } from "../engine/form.ts";
import type { Outcome } from "../engine/rule-set.ts";
import { lastSideStanding } from "../engine/sides.ts";
import { finisherOf, gainGround, isFinished, teamName } from "../progress/progress.ts";
import { say } from "../text/phrase.ts";
import { ABILITIES_OF } from "./abilities.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { bestAbility } from "./rolls.ts";
import type { Chase, Declaration } from "./state.ts";

/** The declaration of someone who only presses ahead. */
export function pressingAhead(me: PinFighter, { difficulty }: Chase): Answers {
  return { rating: bestAbility(me, ABILITIES_OF.physical), difficulty };
}

/** Whether a plan is a way of getting on with the chase. */
export function gainsGround({ play }: PinFight, { difficulty, item }: Declaration): boolean {
  return play.chase !== null && difficulty !== null && !item;
}

/**
 * A plan that has succeeded gains a step for meeting the chase's difficulty, and one for each point over it. With no
 * roll, it has pressed on through a Pin, which leaves time for only one.
 */
export function advanceChase(fight: PinFight, me: PinFighter, roll: Rolled | undefined, context: MoveContext): void {
  const { chase } = fight.play;
  if (!chase || isFinished(chase.progress)) return;
  gainGround(fight, chase.progress, me, roll ? Math.max(0, roll.total - chase.difficulty + 1) : 1, context);
}

/** Goes back to the rounds and the map that the chase put aside. */
export function endChase(fight: PinFight): void {
  const { play } = fight;
  if (!play.chase) return;
  play.roundLength = play.chase.before.roundLength;
  fight.useMap = play.chase.before.useMap;
  play.chase = null;
}

export function outcome(fight: PinFight): Outcome | undefined {
  const { chase } = fight.play;
  const last = lastSideStanding(fight);
  if (!chase) return last;
  const winner = finisherOf(fight, chase.progress);
  if (!winner) return last?.unopposed ? undefined : last;
  return { side: winner.side, text: say("pin.outcome.chase", { name: teamName(fight, chase.progress, winner) }) };
}
