import type { MoveContext } from "../../engine/events.ts";
import type { Form } from "../../engine/form.ts";
import { movesFor, type OddsPreview } from "../../engine/move.ts";
import { askTargetNumber } from "../../engine/questions.ts";
import { askTarget, askTargetOrNone } from "../../engine/targets.ts";
import type { Visibility } from "../../engine/visibility.ts";
import { gainGround, isFinished, rivalsOf } from "../../progress/progress.ts";
import { detail, say, who } from "../../text/phrase.ts";
import { refuse } from "../../text/refusal.ts";
import { commit, openExchange, scoreOf } from "../exchange.ts";
import type { PoolFight, PoolFighter, Pool } from "../game.ts";
import { shownRoll, whyAgainstNumber } from "../lines.ts";
import { reckonAgainst, stakeOdds, threatOf } from "../odds.ts";
import { markActed } from "../pools.ts";
import { againstNumber } from "../prospects.ts";
import { askApproach, askNamed, askStake, LADDER, type Stake } from "../questions.ts";
import { sportingApproach } from "../sport.ts";
import type { Sport } from "../state.ts";
import { stepsWon } from "../steps.ts";
import { whyNotFreeToAct } from "../turns.ts";
import { ORDINARY_TASK } from "../uses.ts";

const { move } = movesFor<Pool>();

const OPEN_ROAD = 5;

/** A roll that does no harm, against another character or a target number. */
type Attempt = { purpose: "opposed" | "advance"; against: PoolFighter | number; stake: Stake };

function attemptOdds(fight: PoolFight, me: PoolFighter, attempt: Attempt, visibility: Visibility): OddsPreview {
  const { purpose, against, stake } = attempt;
  if (typeof against !== "number") {
    return stakeOdds(fight, me, stake, reckonAgainst(fight, against, threatOf(purpose, stake), visibility));
  }
  const odds = stakeOdds(fight, me, stake, {
    prospect: (dice) => againstNumber(dice, against),
    earnsSteps: purpose === "advance",
    notes: [],
  });
  return { ...odds, need: against };
}

function makeAttempt(fight: PoolFight, me: PoolFighter, attempt: Attempt, context: MoveContext): void {
  const { purpose, against, stake } = attempt;
  const commitment = commit(me, stake, context);
  if (typeof against !== "number") {
    if (purpose === "advance") me.lastTarget = against.id;
    return openExchange(fight, me, { kind: "exchange", purpose, commitment }, [against], context);
  }
  markActed(fight, me);
  const { roll } = commitment;
  const met = scoreOf(roll) >= against;
  const tone = met ? "success" : "failure";
  context.tell?.({
    by: me.id,
    text: say("pool.line.attempts", { name: who(me), need: detail(me, against) }),
    why: whyAgainstNumber(roll, scoreOf(roll), against),
    rolls: [shownRoll(commitment)],
    tone: roll.privacy ? undefined : tone,
  });
  const { sport } = fight.play;
  if (met && sport && purpose === "advance") gainGround(fight, sport, me, stepsWon(scoreOf(roll), 0, false), context);
}

function askOpposition(form: Form, fight: PoolFight, me: PoolFighter, sport: Sport): Attempt["against"] {
  const rivals = rivalsOf(fight, sport, me).filter(({ id }) => form.visibility.sees(id));
  if (sport.kind === "race") return form.targetOrNone(rivals) ?? askTargetNumber(form, LADDER, OPEN_ROAD);
  // In a match among friends they are each other's rivals, which the usual default would never pick.
  if (rivals.some(({ side }) => side !== me.side)) return askTarget(form, fight, me, { among: rivals });
  const last = rivals.find(({ id }) => id === me.lastTarget);
  return form.pick("target", rivals, who, last);
}

export const advance = move({
  icon: "flag-checkered",
  fromSheet: ["rating", "skill"],
  folded: ["skill", "rating", "modifier"],
  blocked(fight, me) {
    const { sport } = fight.play;
    if (!sport) return say("pool.refusal.noSport");
    return isFinished(sport) ? say("pool.refusal.finished") : whyNotFreeToAct(fight, me);
  },
  offers: () => [{ label: say("pool.move.advance"), primary: true }],
  ask(form, fight, me) {
    const sport = fight.play.sport ?? refuse("pool.refusal.noSport");
    const against = askOpposition(form, fight, me, sport);
    const approach = askNamed(form, me) ?? askApproach(form, me.stats, sportingApproach(fight, sport, me));
    const stake = askStake(form, fight, me, approach, "other");
    return { purpose: "advance" as const, against, stake, dice: stake.dice };
  },
  odds: attemptOdds,
  run: makeAttempt,
});

export const roll = move({
  icon: "dice-d20",
  narrative: true,
  fromSheet: ["rating", "skill"],
  blocked: whyNotFreeToAct,
  offers: () => [{ label: say("pool.move.roll"), tooltip: say("pool.tooltip.roll") }],
  ask(form, fight, me) {
    const against = askTargetOrNone(form, fight, me, undefined) ?? askTargetNumber(form, LADDER, ORDINARY_TASK);
    const stake = askStake(form, fight, me, askNamed(form, me) ?? askApproach(form, me.stats), "other");
    return { purpose: "opposed" as const, against, stake, dice: stake.dice };
  },
  odds: attemptOdds,
  run: makeAttempt,
});
