import { othersOf } from "../engine/roster.ts";
import { standing } from "../engine/fight.ts";
import type { MoveContext } from "../engine/events.ts";
import { askNothing, movesFor, type OddsPreview } from "../engine/move.ts";
import { askTargetNumber } from "../engine/questions.ts";
import type { Visibility } from "../engine/visibility.ts";
import { detail, fromRoll, say, who } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { commit, openExchange, scoreOf, shownRoll } from "./exchange.ts";
import type { PoolFight, PoolFighter, PoolGame } from "./game.ts";
import { reckonAgainst, stakeOdds } from "./odds.ts";
import { diceCount } from "./phrases.ts";
import { againstNumber } from "./prospects.ts";
import { askApproach, askStake, LADDER, type Stake } from "./questions.ts";
import { whyNotMyTurn } from "./rounds.ts";
import { callOut as leaveRound, isLocked, keptDice, markActed, seatOf } from "./seats.ts";
import { gainGround, isFinished, rivalsOf, sportingApproach } from "./sport.ts";
import { stepsWon } from "./steps.ts";

const { move } = movesFor<PoolGame>();

const PASS_COST = 2;
const ORDINARY_TASK = 10;
const OPEN_ROAD = 5;

/** A roll that does no harm, against another character or a target number. */
type Attempt = { purpose: "opposed" | "advance"; against: PoolFighter | number; stake: Stake };

function attemptOdds(fight: PoolFight, me: PoolFighter, attempt: Attempt, visibility: Visibility): OddsPreview {
  const { purpose, against, stake } = attempt;
  if (typeof against !== "number") {
    return stakeOdds(fight, me, stake, reckonAgainst(fight, against, purpose, stake.approach, visibility));
  }
  const outlook = stakeOdds(fight, me, stake, {
    prospect: (dice) => againstNumber(dice, against),
    earnsSteps: purpose === "advance",
    notes: [],
  });
  return { ...outlook, need: against };
}

function makeAttempt(
  fight: PoolFight,
  me: PoolFighter,
  { purpose, against, stake }: Attempt,
  context: MoveContext,
): void {
  const action = commit(fight, me, stake, context);
  if (typeof against !== "number") {
    if (purpose === "advance") seatOf(fight, me).lastTarget = against.id;
    return openExchange(fight, purpose, action, [against], context);
  }
  markActed(fight, me);
  const { roll } = action;
  const met = scoreOf(roll) >= against;
  const tone = met ? "success" : "failure";
  const need = detail(me, against);
  context.tell?.({
    by: me.id,
    text: say("pool.line.attempts", { name: who(me), need }),
    why: say("pool.why.unopposed", {
      result: fromRoll(roll, say(met ? "pool.why.met" : "pool.why.missed", { score: scoreOf(roll), need })),
    }),
    rolls: [shownRoll(me, action)],
    tone: roll.privacy ? undefined : tone,
  });
  const { sport } = fight.play;
  if (met && sport && purpose === "advance") gainGround(sport, me, stepsWon(scoreOf(roll), 0, false), context);
}

export const advance = move({
  icon: "flag-checkered",
  fromSheet: ["rating", "skill"],
  blocked(fight, me) {
    const { sport } = fight.play;
    if (!sport) return say("pool.refusal.noSport");
    return isFinished(sport) ? say("pool.refusal.finished") : whyNotMyTurn(fight, me);
  },
  offers: () => [{ label: say("pool.move.advance"), primary: true }],
  ask(form, fight, me) {
    const sport = fight.play.sport ?? refuse("pool.refusal.noSport");
    const rivals = rivalsOf(fight, sport, me);
    const against =
      sport.kind === "match"
        ? form.pick("target", rivals, who, standing(fight, seatOf(fight, me).lastTarget))
        : (form.targetOrNone(rivals) ?? askTargetNumber(form, LADDER, OPEN_ROAD));
    const stake = askStake(form, fight, me, 1, () => askApproach(form, me.stats, sportingApproach(fight, sport, me)));
    return { purpose: "advance" as const, against, stake, dice: stake.dice };
  },
  outlook: attemptOdds,
  run: makeAttempt,
});

export const roll = move({
  icon: "dice-d20",
  fromSheet: ["rating", "skill"],
  blocked: whyNotMyTurn,
  offers: () => [{ label: say("pool.move.roll"), tooltip: say("pool.tooltip.roll") }],
  ask(form, fight, me) {
    const against = form.targetOrNone(othersOf(fight, me)) ?? askTargetNumber(form, LADDER, ORDINARY_TASK);
    const stake = askStake(form, fight, me, 1, () => askApproach(form, me.stats));
    return { purpose: "opposed" as const, against, stake, dice: stake.dice };
  },
  outlook: attemptOdds,
  run: makeAttempt,
});

export const pass = move({
  icon: "forward",
  blocked: whyNotMyTurn,
  offers: () => [{ label: say("pool.move.pass"), tooltip: say("pool.tooltip.pass"), instant: true }],
  ask: askNothing,
  run(fight, me) {
    const seat = seatOf(fight, me);
    seat.pool = Math.max(seat.pool - PASS_COST, 0);
    seat.passed = true;
  },
});

export const callOut = move({
  icon: "hand",
  endsTurn: true,
  blocked: whyNotMyTurn,
  offers(fight, me) {
    const confirm = isLocked(fight, me);
    const dice = diceCount(keptDice(fight, me));
    const tooltip = say(confirm ? "pool.tooltip.callOutLocked" : "pool.tooltip.callOut", { dice });
    return [{ label: say("pool.move.callOut"), tooltip, confirm, instant: true }];
  },
  ask: askNothing,
  run: leaveRound,
});
