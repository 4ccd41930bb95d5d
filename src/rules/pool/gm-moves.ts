import { askNothing, movesFor } from "../engine/move.ts";
import { LIMITS } from "../limits.ts";
import { say, who } from "../text/phrase.ts";
import type { Pool } from "./game.ts";
import { limitNote } from "./lines.ts";
import { isLocked, unlock } from "./locks.ts";
import { leaveRound, poolOf } from "./pools.ts";
import { askApproach, namedApproach } from "./questions.ts";

const { move } = movesFor<Pool>();

export const gmMoves = {
  setInitiative: move({
    icon: "pen-to-square",
    gm: true,
    anytime: true,
    blocked: (_, me) => (me.out ? say("refusal.out", { name: who(me) }) : undefined),
    ask: (form, fight, me) => ({ pool: form.number("value", { min: 0, max: LIMITS.amount }, poolOf(fight, me)) }),
    run(_, { state }, { pool }) {
      state.pool = pool;
      state.passedAt = null;
      // They are back in the round, so the dice that they kept on calling out must not count twice.
      if (pool) state.carried = 0;
    },
  }),
  nameRoll: move({
    icon: "gavel",
    gm: true,
    ask: (form, _, me) => ({ approach: askApproach(form, me.stats, namedApproach(me)) }),
    odds: (fight, me, { approach }) => ({
      notes: [limitNote(me.stats, approach, fight.settings), say("pool.note.named", { name: who(me) })],
    }),
    run(_, { state }, { approach: { talent, skill } }) {
      state.named = { talent, skill: skill?.id ?? null };
    },
  }),
  freeRoll: move({
    icon: "lock-open",
    gm: true,
    instant: true,
    blocked: (_, me) => (me.state.named ? undefined : say("pool.refusal.notNamed", { name: who(me) })),
    ask: askNothing,
    run(_, { state }) {
      state.named = null;
    },
  }),
  markUnaware: move({
    icon: "eye-slash",
    gm: true,
    anytime: true,
    blocked: (fight) => (fight.play.sport ? say("pool.refusal.noFighting") : undefined),
    offers(_, { state: { unaware } }) {
      const label = say(unaware ? "pool.offer.aware" : "pool.move.markUnaware");
      return [{ label, input: { unaware: !unaware }, instant: true }];
    },
    ask: (form) => ({ unaware: form.flag("unaware", true) }),
    run(_, { state }, { unaware }) {
      state.unaware = unaware;
    },
  }),
  breakLocks: move({
    icon: "link-slash",
    gm: true,
    instant: true,
    blocked: (fight, me) => (isLocked(fight, me) ? undefined : say("pool.refusal.notLocked", { name: who(me) })),
    ask: askNothing,
    run: unlock,
  }),
  skip: move({
    icon: "forward-step",
    gm: true,
    instant: true,
    blocked: (_, me) => (me.state.pool ? undefined : say("pool.refusal.calledOut", { name: who(me) })),
    ask: askNothing,
    run: (_, me) => leaveRound(me),
  }),
};
