import { runEffects } from "../effects/rounds.ts";
import type { MoveContext } from "./events.ts";
import type { Fight, Fighter } from "./fight.ts";
import { reconcile } from "./state.ts";

/** Does nothing for a fighter whose turn is already running. */
export function startTurn(fighter: Fighter, context: MoveContext): void {
  if (fighter.inTurn) return;
  fighter.inTurn = true;
  context.record?.({ kind: "turnStart", on: fighter.id });
}

/** The engine calls it itself for anyone who goes out, and for everyone at the end of a round. */
export function endTurn(fighter: Fighter, context: MoveContext): void {
  if (!fighter.inTurn) return;
  fighter.inTurn = false;
  fighter.movement = 0;
  context.record?.({ kind: "turnEnd", on: fighter.id });
}

/** Ends every turn and the round, and starts round `to`. The world's clock moves by `seconds`. */
export function goToRound(fight: Fight, to: number, seconds: number, context: MoveContext): void {
  for (const fighter of fight.fighters) endTurn(fighter, context);
  if (fight.round) context.record?.({ kind: "roundEnd", round: fight.round, seconds });
  fight.round = to;
  fight.npcRun = null;
  if (to) context.record?.({ kind: "roundStart", round: to });
}

/** Runs effects, which may put fighters out or change their stats, and turns the round. */
export function nextRound(fight: Fight, context: MoveContext, seconds = 0): void {
  for (const fighter of fight.fighters) endTurn(fighter, context);
  if (fight.countedRound < fight.round) runEffects(fight, context);
  fight.countedRound = fight.round;
  if (fight.rosterChanged) reconcile(fight);
  goToRound(fight, fight.round + 1, seconds, context);
}
