import type { Command } from "../engine/move.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { inputOf } from "./respond.ts";
import { bestResponse, responsesOf } from "./responses.ts";
import { current, prompted } from "./round.ts";
import { seatOf } from "./seats.ts";
import { usualTarget } from "./targets.ts";

/** Each move's unanswered questions already give the Default. */
export function byDefault(fight: PinFight): Command {
  if (fight.play.phase === "declare") return { move: "close" };
  const responder = prompted(fight);
  return responder ? { move: "respond", actor: responder.id } : { move: "act", actor: current(fight)?.id };
}

/** Attacks with the best ability, and answers a Pin with harm unless a plan other than an attack is at stake. */
export function policy(fight: PinFight, me: PinFighter): Command {
  const { phase, contest } = fight.play;
  const actor = me.id;
  if (phase === "declare") return { move: "declare", actor, input: usualTarget(fight, me) ? {} : { rating: "" } };
  if (!contest) return { move: "act", actor };
  const seat = seatOf(fight, me);
  const preferred = seat.declaration?.aim === "harm" ? "harms" : "pressesOn";
  return { move: "respond", actor, input: inputOf(bestResponse(me, seat, responsesOf(seat, contest), preferred)) };
}
