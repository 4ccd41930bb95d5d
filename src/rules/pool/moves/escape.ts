import type { Form } from "../../engine/form.ts";
import { askNothing, movesFor } from "../../engine/move.ts";
import { say, who } from "../../text/phrase.ts";
import { bestSkill } from "../approach.ts";
import { commit, openExchange } from "../exchange.ts";
import type { Approach, PoolFight, PoolFighter, Pool } from "../game.ts";
import { isLocked, lockedWith, unlock } from "../locks.ts";
import { expectedDefence, stakeOdds, threatOf } from "../odds.ts";
import { unbeaten } from "../prospects.ts";
import { askGmApproach, askNamed, askSkill, askStake } from "../questions.ts";
import { isFleeing, whileActionOpen, whyNotFreeToAct } from "../turns.ts";

const { move } = movesFor<Pool>();

function askWayOut(form: Form, { settings }: PoolFight, { stats }: PoolFighter): Approach {
  const usual = bestSkill(stats, settings, "agility", stats.skills);
  return askGmApproach(form, stats, usual) ?? { ...usual, skill: askSkill(form, stats.skills, usual.skill) };
}

export const escape = move({
  icon: "person-running",
  folded: ["skill", "rating", "anyTalent", "modifier"],
  blocked: (fight, me) =>
    whyNotFreeToAct(fight, me) ?? (isLocked(fight, me) ? undefined : say("pool.refusal.notLocked", { name: who(me) })),
  ask(form, fight, me) {
    const stake = askStake(form, fight, me, askNamed(form, me) ?? askWayOut(form, fight, me), "other");
    return { stake, dice: stake.dice };
  },
  odds(fight, me, { stake }, visibility) {
    const threat = threatOf("escape", stake);
    const expected = lockedWith(fight, me).map((holder) => expectedDefence(fight, holder, threat, visibility));
    const defences = expected.flatMap(({ dice }) => dice ?? []);
    return stakeOdds(fight, me, stake, {
      prospect: defences.length === expected.length ? (dice) => unbeaten(dice, defences) : undefined,
      earnsSteps: false,
      notes: [...expected.map(({ note }) => note), say("pool.note.escape")],
    });
  },
  run(fight, me, { stake }, context) {
    const holders = lockedWith(fight, me);
    unlock(fight, me);
    fight.play.fleeing = fight.map !== undefined;
    const commitment = commit(me, stake, context);
    openExchange(fight, me, { kind: "exchange", purpose: "escape", commitment }, holders, context);
  },
});

/** Gives up the walk that follows an escape. */
export const stay = move({
  icon: "person",
  endsTurn: true,
  blocked: (fight, me) =>
    isFleeing(fight, me) ? whileActionOpen(fight) : say("pool.refusal.notFleeing", { name: who(me) }),
  offers: () => [{ label: say("pool.move.stay"), tooltip: say("pool.tooltip.stay"), instant: true }],
  ask: askNothing,
  run({ play }) {
    play.fleeing = false;
  },
});
