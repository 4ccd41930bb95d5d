import type { Stats } from "../character.ts";
import type { Rolled } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import { detail, fromRoll, say, who } from "../text/phrase.ts";
import type { Line } from "./events.ts";
import type { Form, Input, Named } from "./form.ts";
import type { OddsPreview } from "./move.ts";
import { TARGET_NUMBER } from "./questions.ts";
import type { Check, GameBasics } from "./rule-set.ts";
import type { Visibility } from "./visibility.ts";

/** Someone who rolls outside a fight. */
export interface Roller extends Named {
  rules: GameBasics;
  stats: Stats;
  settings: Record<string, boolean>;
}

export interface CheckPlan extends Check {
  opponent?: Named | undefined;
  targetNumber?: number | undefined;
}

/** The first half of an opposed roll, waiting for the other. */
export interface Challenge {
  challenger: Named;
  opponent: Named;
  label: Check["label"];
  /** The rating that the opponent is offered first. */
  subject: Input;
  roll: Rolled;
  harm?: Check["harm"];
}

export function askAnswer(form: Form, { rules, stats, settings }: Roller): CheckPlan {
  return rules.check.ask(form, stats, settings);
}

/** A check is against one of `opponents`, against a target number, or against nothing. */
export function askCheck(form: Form, roller: Roller, opponents: readonly Named[]): CheckPlan {
  const check = askAnswer(form, roller);
  const opponent = form.targetOrNone(opponents);
  if (opponent) return { ...check, opponent };
  const bounds = { ...TARGET_NUMBER, marks: roller.rules.check.ladder };
  return { ...check, targetNumber: form.number("targetNumber", bounds, undefined) };
}

export function checkOdds({ dice, note, targetNumber: need }: CheckPlan): OddsPreview {
  return { need, chance: need === undefined ? undefined : oddsOf(dice).atLeast(need), notes: note ? [note] : [] };
}

export function answerOdds(plan: CheckPlan, { roll }: Challenge, visibility: Visibility): OddsPreview {
  return checkOdds({ ...plan, targetNumber: visibility.seesRoll(roll) ? roll.total + 1 : undefined });
}

export function checkLine(roller: Named, plan: CheckPlan, roll: Rolled): Line {
  const { label, note, harm, opponent, targetNumber } = plan;
  const name = who(roller);
  const line = { by: roller.id, rolls: [{ label, roll }], harm };
  const total = fromRoll(roll, roll.total);
  if (opponent) return { ...line, on: opponent.id, text: say("check.challenges", { name, opponent: who(opponent) }) };
  if (targetNumber === undefined) {
    return {
      ...line,
      text: say("check.rolls", { name, total }),
      why: note && say("check.note", { note: detail(roller, note) }),
    };
  }
  const met = roll.total >= targetNumber;
  return {
    ...line,
    text: say(met ? "check.succeeds" : "check.fails", { name }),
    why: say(met ? "check.meets" : "check.misses", { total, targetNumber }),
    tone: met ? "success" : "failure",
  };
}

export function answerLine(rules: GameBasics, challenge: Challenge, { label, harm }: Check, roll: Rolled): Line {
  const { challenger, opponent, roll: first } = challenge;
  const margin = roll.total - first.total;
  const stalemate = margin === 0 && !rules.check.challengerWinsTies;
  const [higher, lower] = margin > 0 ? [roll, first] : [first, roll];
  const totals = { higher: fromRoll(higher, higher.total), lower: fromRoll(lower, lower.total) };
  const tie = stalemate ? "check.tieStands" : "check.tieToChallenger";
  return {
    by: opponent.id,
    on: challenger.id,
    text: stalemate ? say("check.nobodyWins") : say("check.wins", { name: who(margin > 0 ? opponent : challenger) }),
    why: say(margin === 0 ? tie : "check.beats", totals),
    harm: margin > 0 ? harm : challenge.harm,
    rolls: [
      { label: challenge.label, roll: first },
      { label, roll },
    ],
  };
}
