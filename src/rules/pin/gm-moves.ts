import { askNothing } from "../engine/move.ts";
import { askInitiative } from "../engine/questions.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { otherType, typeName, TYPES } from "./abilities.ts";
import { move, type PinFight, type PinFighter } from "./game.ts";
import { initiativeOf, initiativeType, reorder } from "./initiative.ts";
import { barringLock, hasSlotToPlay } from "./plans.ts";
import { ALLOWANCES, type PinPlay, type PinFighterState } from "./state.ts";
import { lastRoundOf, reconcile, reopenLastRound } from "./turns.ts";

/** Their plan's fate is in the balance until every response is in. */
function whileTargeted({ prompts }: PinFight, { id }: PinFighter): Phrase | undefined {
  const targeted = prompts.some(({ reactions }) => reactions.some(({ on }) => on === id));
  return targeted ? say("pin.refusal.responseFirst") : undefined;
}

const indexes = new WeakMap<NonNullable<PinPlay["lastRound"]>, Map<string, PinFighterState>>();

/** Their state in the round whose plan could be given back. Every row asks, so the last round is indexed once. */
function stateToRestore(fight: PinFight, me: PinFighter): PinFighterState {
  const last = lastRoundOf(fight);
  if (!last) return me.state;
  const index = indexes.get(last) ?? new Map(last.slots.map(({ id, state }) => [id, state]));
  indexes.set(last, index);
  return index.get(me.id) ?? me.state;
}

function whyNotGiveBack(fight: PinFight, me: PinFighter): Phrase | undefined {
  const state = stateToRestore(fight, me);
  if (!state.declaration || state.plan !== "lost") return say("pin.refusal.notLost", { name: who(me) });
  const lock = barringLock(state, state.declaration);
  return lock ? say("pin.refusal.locked", { name: who(me), type: typeName(lock) }) : whileTargeted(fight, me);
}

/** The rulings that the rules leave to the GM, about one fighter. */
export const gmMoves = {
  allow: move({
    icon: "gavel",
    gm: true,
    ask: (form, _, { state }) => ({
      allowed: ALLOWANCES.filter((allowance) => form.flag(allowance, state.allowed.includes(allowance))),
    }),
    run(_, me, { allowed }) {
      me.state.allowed = allowed;
    },
  }),
  giveBack: move({
    icon: "hand-holding",
    gm: true,
    blocked: whyNotGiveBack,
    offers: (fight) => [
      lastRoundOf(fight)
        ? { label: say("pin.offer.giveBackLate"), tooltip: say("pin.offer.reopens"), confirm: true, instant: true }
        : { label: say("pin.move.giveBack"), instant: true },
    ],
    ask: askNothing,
    run(fight, me, _, context) {
      reopenLastRound(fight, context);
      me.state.plan = "waiting";
      me.state.hadTurn = false;
      reconcile(fight);
    },
  }),
  requireType: move({
    icon: "right-left",
    gm: true,
    offers(_, { state }) {
      const type = otherType(initiativeType(state));
      return [{ label: say("pin.offer.requireType", { type: typeName(type) }), input: { type }, instant: true }];
    },
    ask: (form, _, { state }) => ({ type: form.pick("type", TYPES, typeName, otherType(initiativeType(state))) }),
    run(fight, me, { type }) {
      const { state } = me;
      state.requiredType = type;
      if (state.initiative?.die) state.initiative = initiativeOf(me, type, state.initiative.die);
      reorder(fight);
    },
  }),
  setInitiative: move({
    icon: "arrow-down-9-1",
    gm: true,
    anytime: true,
    blocked: (_, me) => (me.out ? say("refusal.out", { name: who(me) }) : undefined),
    ask: (form, _, { state }) => ({ total: askInitiative(form, state.initiative?.total) }),
    run(fight, { state }, { total }) {
      if (total === undefined || total === state.initiative?.total) return;
      state.initiative = { total, die: null, type: initiativeType(state), cost: 0 };
      reorder(fight);
    },
  }),
  skip: move({
    icon: "forward",
    gm: true,
    instant: true,
    blocked: (fight, me) =>
      whileTargeted(fight, me) ??
      (hasSlotToPlay(me.state) ? undefined : say("pin.refusal.finished", { name: who(me) })),
    ask: askNothing,
    run(_, { state }) {
      state.plan = state.plan === "moving" ? "succeeded" : "spent";
    },
  }),
};
