import { askNothing, movesFor } from "../../engine/move.ts";
import { say } from "../../text/phrase.ts";
import type { Pool } from "../game.ts";
import { diceCount } from "../lines.ts";
import { lockedWith } from "../locks.ts";
import { keptDice, leaveRound } from "../pools.ts";
import { whyNotFreeToAct } from "../turns.ts";

const { move } = movesFor<Pool>();

const PASS_COST = 2;

export const pass = move({
  icon: "forward",
  blocked: whyNotFreeToAct,
  offers: () => [{ label: say("pool.move.pass"), tooltip: say("pool.tooltip.pass"), instant: true }],
  ask: askNothing,
  run({ play }, { state }) {
    state.pool = Math.max(state.pool - PASS_COST, 0);
    state.passedAt = play.actions;
    play.turnTaken = true;
  },
});

export const callOut = move({
  icon: "hand",
  endsTurn: true,
  blocked: whyNotFreeToAct,
  offers(fight, me) {
    const confirm = lockedWith(fight, me).some(({ state }) => state.pool > 0);
    const dice = diceCount(keptDice(me));
    const tooltip = say(confirm ? "pool.tooltip.callOutLocked" : "pool.tooltip.callOut", { dice });
    return [{ label: say("pool.move.callOut"), tooltip, confirm, instant: true }];
  },
  ask: askNothing,
  run: (_, me) => leaveRound(me),
});
