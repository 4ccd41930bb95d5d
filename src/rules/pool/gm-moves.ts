import { askNothing, movesFor } from "../engine/move.ts";
import { LIMITS } from "../limits.ts";
import { say, who } from "../text/phrase.ts";
import type { PoolGame, Sport } from "./game.ts";
import { limitNote, ratingName } from "./phrases.ts";
import { askApproach } from "./questions.ts";
import { whyNotNow } from "./rounds.ts";
import { callOut, isLocked, namedApproach, poolOf, seatOf, takeSeat, unlock } from "./seats.ts";
import { INITIATIVE_TALENTS, TALENTS } from "./traits.ts";

const { move, tool } = movesFor<PoolGame>();

const ALL_FOUR = "sum";
const GOAL = { min: 1, max: 50 };
const USUAL_GOAL = 10;

export const gmMoves = {
  setInitiative: move({
    icon: "pen-to-square",
    gm: true,
    anytime: true,
    blocked: (_, me) => (me.out ? say("refusal.out", { name: who(me) }) : undefined),
    ask: (form, fight, me) => ({ pool: form.number("value", { min: 0, max: LIMITS.amount }, poolOf(fight, me)) }),
    run(fight, me, { pool }) {
      const seat = takeSeat(fight, me);
      seat.pool = pool;
      // Back in the round, they have yet to call out and keep anything.
      if (pool) seat.carried = 0;
    },
  }),
  nameRoll: move({
    icon: "gavel",
    gm: true,
    ask: (form, fight, me) => ({ approach: askApproach(form, me.stats, namedApproach(fight, me)) }),
    outlook: (fight, me, { approach }) => ({
      notes: [limitNote(me.stats, approach, fight.settings), say("pool.note.named", { name: who(me) })],
    }),
    run(fight, me, { approach: { talent, skill } }) {
      seatOf(fight, me).named = { talent, skill: skill?.id ?? null };
    },
  }),
  freeRoll: move({
    icon: "lock-open",
    gm: true,
    instant: true,
    blocked: (fight, me) => (seatOf(fight, me).named ? undefined : say("pool.refusal.notNamed", { name: who(me) })),
    ask: askNothing,
    run(fight, me) {
      delete seatOf(fight, me).named;
    },
  }),
  markUnaware: move({
    icon: "eye-slash",
    gm: true,
    anytime: true,
    blocked: (fight) => (fight.play.sport ? say("pool.refusal.noFighting") : undefined),
    offers(fight, me) {
      const { unaware } = seatOf(fight, me);
      const label = say(unaware ? "pool.offer.aware" : "pool.move.markUnaware");
      return [{ label, input: { unaware: !unaware }, instant: true }];
    },
    ask: (form) => ({ unaware: form.flag("unaware", true) }),
    run(fight, me, { unaware }) {
      takeSeat(fight, me).unaware = unaware;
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
    blocked: (fight, me) => (seatOf(fight, me).pool ? undefined : say("pool.refusal.calledOut", { name: who(me) })),
    ask: askNothing,
    run: callOut,
  }),
};

export const tools = {
  setContest: tool({
    icon: "flag-checkered",
    anytime: true,
    blocked: whyNotNow,
    ask(form, { play: { sport: before } }): { sport: Sport | null } {
      const kind = form.pick("kind", ["fight", "race", "match"] as const, (id) => say(`pool.kind.${id}`), before?.kind);
      if (kind === "fight") return { sport: null };
      const goal = form.number("goal", GOAL, before?.goal ?? USUAL_GOAL);
      const talent = form.pick("talent", TALENTS, ratingName, before?.talent);
      const bySide = form.flag("bySide", before?.bySide);
      const carriesOn = before?.kind === kind && before.bySide === bySide;
      return { sport: { kind, goal, talent, bySide, progress: carriesOn ? before.progress : {} } };
    },
    run(fight, _, { sport }) {
      fight.play.sport = sport;
      if (sport) for (const seat of Object.values(fight.play.seats)) seat.lockedWith = [];
    },
  }),
  fillPools: tool({
    icon: "fill-drip",
    anytime: true,
    ask(form, fight) {
      const source = form.pick(
        "source",
        [ALL_FOUR, ...INITIATIVE_TALENTS] as const,
        (id) => (id === ALL_FOUR ? say("pool.allFour") : ratingName(id)),
        fight.play.poolTalent ?? ALL_FOUR,
      );
      return { talent: source === ALL_FOUR ? null : source };
    },
    outlook: (fight) => ({ notes: fight.round ? [say("pool.note.nextRound")] : [] }),
    run(fight, _, { talent }) {
      fight.play.poolTalent = talent;
    },
  }),
};
