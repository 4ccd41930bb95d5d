import type { Rolled } from "../dice/dice.ts";
import type { Line } from "../engine/events.ts";
import { detail, fromRoll, say, stat, who, type Phrase, type Slot } from "../text/phrase.ts";
import { defenceAgainst, passiveDefence, totalToHit } from "./defence.ts";
import type { KeepFight, KeepFighter } from "./game.ts";
import { approachName } from "./rolls.ts";
import { weaponName } from "./sheet.ts";
import type { Answer, Approach, Attack, Contest, Manoeuvre, RolledUse } from "./state.ts";

/** A contest with one of its targets, and how it came out. */
export interface Exchange<C extends Contest = Contest> {
  contest: C;
  attacker: KeepFighter;
  target: KeepFighter;
  answer: Answer;
  won: boolean;
}

const totalOf = (roll: Rolled): Slot => fromRoll(roll, roll.total);

function approachLabel(roller: KeepFighter, approach: Approach): Phrase {
  return say("keep.roll.by", { approach: detail(roller, approachName(approach)) });
}

export function attackSlots(attack: Attack, attacker: KeepFighter, target: KeepFighter): Record<string, Slot> {
  return { name: who(attacker), target: who(target), weapon: detail(attacker, weaponName(attack.item, attack.name)) };
}

function whyOf(fight: KeepFight, { contest, target, answer, won }: Exchange): Phrase {
  const total = totalOf(contest.roll);
  const defence = defenceAgainst(contest);
  if (answer.roll && (!defence || contest.roll.total >= totalToHit(fight, target))) {
    const slots = { total, answer: totalOf(answer.roll) };
    if (defence) return say(`keep.${defence}.${won ? "whyFailed" : "whyHeld"}`, slots);
    return say(won ? "keep.why.overcame" : "keep.why.withstood", slots);
  }
  const test = `${fight.settings.keepTiesHit ? "reach" : "beat"}${won ? "Yes" : "No"}` as const;
  return say(`keep.why.${test}`, { total, defence: stat(target, passiveDefence(target)) });
}

function answerRolls({ contest, target, answer: { roll, approach } }: Exchange): NonNullable<Line["rolls"]> {
  if (!roll) return [];
  const label = approach ? approachLabel(target, approach) : say(`keep.move.${defenceAgainst(contest) ?? "resist"}`);
  return [{ label, roll }];
}

/** Why a hit deals what it does, where its margin has added to it. */
function withMargin(why: Phrase, { roll }: Contest, extra: number): Phrase {
  return extra ? say("keep.why.margin", { why, extra: fromRoll(roll, extra) }) : why;
}

function lineOf(fight: KeepFight, exchange: Exchange, text: Phrase, label: Phrase, extra = 0): Line {
  const { contest, attacker, target, won } = exchange;
  return {
    by: attacker.id,
    on: target.id,
    text,
    why: withMargin(whyOf(fight, exchange), contest, extra),
    rolls: [{ label, roll: contest.roll }, ...answerRolls(exchange)],
    tone: won ? "success" : "failure",
  };
}

/** Told once the damage is dealt. `extra` is what the margin added. */
export function attackLine(fight: KeepFight, exchange: Exchange<Attack>, extra: number): Line {
  const { contest, attacker, target, answer, won } = exchange;
  const amount = contest.damage + extra;
  const slots = { ...attackSlots(contest, attacker, target), damage: detail(attacker, amount) };
  const failed = answer.roll ? (`keep.${contest.resist}.held` as const) : "keep.line.misses";
  const text = say(won ? (target.out ? "keep.line.downs" : "keep.line.hits") : failed, slots);
  return {
    ...lineOf(fight, exchange, text, say("keep.roll.attack", slots), extra),
    item: contest.item,
    harm: won ? { track: "health", amount } : undefined,
  };
}

export function manoeuvreLine(fight: KeepFight, exchange: Exchange<Manoeuvre>): Line {
  const { contest, attacker, target, won } = exchange;
  const slots = { name: who(attacker), target: who(target) };
  const text = say(won ? "keep.line.outmanoeuvres" : "keep.line.resisted", slots);
  return lineOf(fight, exchange, text, approachLabel(attacker, contest.approach));
}

/** The line is its target's alone, since a burst may catch someone hidden. */
export function useResultLine(fight: KeepFight, exchange: Exchange<RolledUse>, extra: number): Line {
  const { contest, target, answer, won } = exchange;
  const defence = defenceAgainst(contest);
  const opposed = won ? "keep.line.succumbs" : "keep.line.withstands";
  const avoided = answer.roll && defence ? (`keep.${defence}.avoids` as const) : "keep.line.unhit";
  return {
    by: target.id,
    text: say(defence ? (won ? "keep.line.struck" : avoided) : opposed, { name: who(target) }),
    why: withMargin(whyOf(fight, exchange), contest, extra),
    rolls: answerRolls(exchange),
  };
}
