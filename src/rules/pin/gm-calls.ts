import { askNothing } from "../engine/move.ts";
import { askInitiative } from "../engine/questions.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { otherType, typeName, TYPES } from "./abilities.ts";
import { ALLOWANCES, move, type PinFight, type PinFighter } from "./game.ts";
import { initiativeOf, initiativeType, reorder } from "./initiative.ts";
import { reopenLastRound } from "./round.ts";
import { barringLock, seatOf } from "./seats.ts";

function whyNotGiveBack(fight: PinFight, me: PinFighter): Phrase | undefined {
  const { lastRound, contest } = fight.play;
  const seat = lastRound?.seats[me.id] ?? seatOf(fight, me);
  if (!seat.declaration || seat.plan !== "lost") return say("pin.refusal.notLost", { name: who(me) });
  if (contest?.defender === me.id) return say("pin.refusal.responseFirst");
  const lock = barringLock(seat, seat.declaration);
  return lock ? say("pin.refusal.locked", { name: who(me), type: typeName(lock) }) : undefined;
}

/** The calls that the rules leave to the GM, about one fighter. */
export const gmCalls = {
  allow: move({
    icon: "gavel",
    gm: true,
    ask(form, fight, me) {
      const { allowed } = seatOf(fight, me);
      return { allowed: ALLOWANCES.filter((allowance) => form.flag(allowance, allowed.includes(allowance))) };
    },
    run(fight, me, { allowed }) {
      seatOf(fight, me).allowed = allowed;
    },
  }),
  giveBack: move({
    icon: "hand-holding",
    gm: true,
    blocked: whyNotGiveBack,
    offers: ({ play }) => [
      play.lastRound
        ? { label: say("pin.offer.giveBackLate"), tooltip: say("pin.offer.reopens"), confirm: true, instant: true }
        : { label: say("pin.move.giveBack"), instant: true },
    ],
    ask: askNothing,
    run(fight, me) {
      reopenLastRound(fight);
      seatOf(fight, me).plan = "waiting";
    },
  }),
  requireType: move({
    icon: "right-left",
    gm: true,
    offers(fight, me) {
      const type = otherType(initiativeType(seatOf(fight, me)));
      return [{ label: say("pin.offer.requireType", { type: typeName(type) }), input: { type }, instant: true }];
    },
    ask: (form, fight, me) => ({
      type: form.pick("type", TYPES, typeName, otherType(initiativeType(seatOf(fight, me)))),
    }),
    run(fight, me, { type }) {
      const seat = seatOf(fight, me);
      seat.requiredType = type;
      if (seat.initiative?.die) seat.initiative = initiativeOf(me, type, seat.initiative.die);
      reorder(fight);
    },
  }),
  setInitiative: move({
    icon: "arrow-down-9-1",
    gm: true,
    anytime: true,
    blocked: (_, me) => (me.out ? say("refusal.out", { name: who(me) }) : undefined),
    ask: (form, fight, me) => ({ total: askInitiative(form, seatOf(fight, me).initiative?.total) }),
    run(fight, me, { total }) {
      const seat = seatOf(fight, me);
      if (total === undefined || total === seat.initiative?.total) return;
      seat.initiative = { total, die: null, type: initiativeType(seat) };
      // Before the start nobody has a seat yet.
      fight.play.seats[me.id] = seat;
      reorder(fight);
    },
  }),
  skip: move({
    icon: "forward",
    gm: true,
    instant: true,
    blocked(fight, me) {
      if (fight.play.contest?.defender === me.id) return say("pin.refusal.responseFirst");
      return seatOf(fight, me).plan === "waiting" ? undefined : say("pin.refusal.finished", { name: who(me) });
    },
    ask: askNothing,
    run(fight, me) {
      seatOf(fight, me).plan = "spent";
    },
  }),
};
