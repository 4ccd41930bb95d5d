import type { Command } from "../engine/move.ts";
import type { PoolFight, PoolFighter } from "./game.ts";
import { actionIsOpen, promptedId } from "./rounds.ts";
import { isLocked, lockedWith, seatOf } from "./seats.ts";
import { isFinished, knownRivals } from "./sport.ts";

/** Each of these moves, left unanswered, takes the most dice or strikes with every step. */
export function byDefault(fight: PoolFight): Command {
  const { exchange, turn } = fight.play;
  const actor = promptedId(fight);
  if (!actor) return { move: "callOut", actor: turn ?? undefined };
  if (!exchange) return { move: "spendSteps", actor };
  return { move: exchange.waiting.length ? "defend" : "reveal", actor };
}

/** Stays on the last target, or else takes whoever has the fewest dice to answer with. */
function chooseTarget(fight: PoolFight, me: PoolFighter, rivals: readonly PoolFighter[]): PoolFighter | undefined {
  const { lastTarget } = seatOf(fight, me);
  let weakest: PoolFighter | undefined;
  for (const rival of rivals) {
    if (rival.id === lastTarget) return rival;
    if (!weakest || seatOf(fight, rival).pool < seatOf(fight, weakest).pool) weakest = rival;
  }
  return weakest;
}

export function policy(fight: PoolFight, me: PoolFighter): Command {
  const { sport } = fight.play;
  const actor = me.id;
  if (actionIsOpen(fight) || (sport && isFinished(sport))) return byDefault(fight);
  if (sport?.kind === "race") return { move: "advance", actor };
  const locked = isLocked(fight, me);
  const rivals = locked ? lockedWith(fight, me).filter((other) => other.side !== me.side) : knownRivals(fight, me);
  const target = chooseTarget(fight, me, rivals);
  if (!target) return { move: locked ? "escape" : "callOut", actor };
  return { move: sport ? "advance" : "attack", actor, input: { target: target.id } };
}
