import type { Rolled } from "../dice/dice.ts";
import type { Line } from "../engine/events.ts";
import { detail, fromRoll, say, who, type Phrase, type Secret } from "../text/phrase.ts";
import type { Usable } from "../uses/items.ts";
import { useLine } from "../uses/land.ts";
import { abilityName, typeName, typeOf, type Ability, type AbilityType } from "./abilities.ts";
import type { Contest, PinFighter } from "./game.ts";
import type { Fate } from "./responses.ts";
import { isLockedOut, type Attempt } from "./rolls.ts";
import type { Action, Answer, Declaration } from "./state.ts";

/** How a contest came out. `lead` is the defender's total less the attacker's, and `harm` is the loser's. */
interface Result {
  lead: number;
  harm: number;
  track: AbilityType;
}

type ShownRoll = NonNullable<Line["rolls"]>[number];

const totalOf = (roll: Rolled): Secret => fromRoll(roll, roll.total);

function shown(fighter: PinFighter, abilities: readonly Ability[], roll: Rolled): ShownRoll {
  return { label: say("pin.line.roll", { using: detail(fighter, abilities.map(abilityName)) }), roll };
}

function saidBy({ id }: PinFighter, words: string): NonNullable<Line["said"]> {
  return words ? [{ by: id, words }] : [];
}

export function planLine(
  me: PinFighter,
  plan: Declaration,
  item: Usable | undefined,
  succeeded: boolean,
  attempt: Attempt | undefined,
  roll: Rolled | undefined,
): Line {
  const words = plan.words || (item?.name ?? "");
  const key = `pin.line.${succeeded ? "succeeds" : "fails"}${words ? "Worded" : ""}` as const;
  const text = say(key, { name: who(me), words: detail(me, words) });
  const line: Line = { by: me.id, text, tone: succeeded ? "success" : "failure" };
  if (plan.difficulty === null) return { ...line, why: say("pin.why.unopposed") };
  if (!attempt || !roll) return { ...line, why: say("pin.why.proven") };
  const slots = { total: totalOf(roll), difficulty: detail(me, plan.difficulty) };
  const why = say(succeeded ? "pin.why.meets" : "pin.why.short", slots);
  return { ...line, why, rolls: [shown(me, attempt.abilities, roll)] };
}

/** Also the tracker's headline while the response is awaited. */
export function challenge({ attacker, defender, action: { type, roll }, pin }: Contest): Phrase {
  const slots = { name: who(attacker), target: who(defender), type: typeName(type), total: totalOf(roll) };
  return say(pin ? "pin.line.pins" : "pin.line.attacks", slots);
}

export function openingLine(contest: Contest): Line {
  const { attacker, defender } = contest;
  const { item, aim, words, weapon } = contest.action.plan;
  const text = challenge(contest);
  // A burst may catch someone hidden, so the line is theirs alone.
  if (item) return { by: defender.id, text };
  const why = say(`pin.why.aim.${aim ?? "harm"}`);
  return { by: attacker.id, on: defender.id, item: weapon ?? undefined, text, said: saidBy(attacker, words), why };
}

/** Opens the card of a use that is resisted, with the one roll that meets all its targets. */
export function usedLine(me: PinFighter, item: Usable, { plan, roll }: Action, targets: readonly PinFighter[]): Line {
  return { ...useLine(me, item, targets), said: saidBy(me, plan.words), rolls: [shown(me, plan.abilities, roll)] };
}

function verdict({ attacker, defender }: Contest, { lead, harm, track }: Result): Phrase {
  if (!lead) return say("pin.line.tie");
  const [winner, loser] = lead > 0 ? [defender, attacker] : [attacker, defender];
  const names = { winner: who(winner), loser: who(loser) };
  if (!harm) return say("pin.line.wins", names);
  return say("pin.line.harms", { ...names, harm: detail(loser, harm), type: typeName(track) });
}

function arithmetic({ attacker, defender, action }: Contest, answer: Answer, { lead, harm }: Result): Phrase {
  const [winner, high, low] = lead > 0 ? [defender, answer.roll, action.roll] : [attacker, action.roll, answer.roll];
  const totals = { high: totalOf(high), low: totalOf(low) };
  const margin = Math.abs(lead);
  if (!lead) return say("pin.why.tie", totals);
  if (!harm) return say(action.plan.item ? "pin.why.beats" : "pin.why.harmless", totals);
  // Only a viewer who may see both rolls learns the margin.
  const slots = { ...totals, margin: fromRoll(high, fromRoll(low, margin)) };
  if (harm === margin) return say("pin.why.unarmed", slots);
  const weapon = detail(winner, Math.abs(harm - margin));
  return say(harm > margin ? "pin.why.armed" : "pin.why.weakened", { ...slots, weapon });
}

function whyOf(contest: Contest, answer: Answer, result: Result): Phrase {
  const { defender } = contest;
  const why = arithmetic(contest, answer, result);
  const lockedOut = answer.manner !== "waived" && isLockedOut(defender.state, typeOf(answer.ability));
  return lockedOut ? say("pin.why.lockedOut", { why, name: who(defender) }) : why;
}

const toneOf = (lead: number): Line["tone"] => (lead ? (lead > 0 ? "success" : "failure") : undefined);

export function contestLine(contest: Contest, answer: Answer, result: Result): Line {
  const { attacker, defender, action } = contest;
  const { lead, harm, track } = result;
  const meeting = say(`pin.line.manner.${answer.manner}`, { name: who(attacker), target: who(defender) });
  return {
    by: attacker.id,
    on: defender.id,
    item: action.plan.weapon ?? undefined,
    text: say("pin.line.contest", { meeting, verdict: verdict(contest, result) }),
    said: [...saidBy(attacker, action.plan.words), ...saidBy(defender, answer.words)],
    why: whyOf(contest, answer, result),
    rolls: [shown(attacker, action.plan.abilities, action.roll), shown(defender, [answer.ability], answer.roll)],
    tone: toneOf(-lead),
    harm: harm ? { track, amount: harm } : undefined,
  };
}

/** One target's response to a use. */
export function resistLine(contest: Contest, answer: Answer, result: Result): Line {
  const { attacker, defender } = contest;
  const { lead, harm, track } = result;
  const slots = {
    name: who(defender),
    does: say(`pin.line.resists.${answer.manner}`),
    attacker: who(attacker),
    harm: detail(attacker, harm),
    type: typeName(track),
  };
  return {
    by: defender.id,
    text: say(lead < 0 ? "pin.line.caught" : harm ? "pin.line.strikesBack" : "pin.line.escapes", slots),
    said: saidBy(defender, answer.words),
    why: whyOf(contest, answer, result),
    rolls: [shown(defender, [answer.ability], answer.roll)],
    tone: toneOf(lead),
  };
}

export function planFateLine(me: PinFighter, outcome: "waits" | "lost", fate?: Fate): Line {
  const text = say(`pin.line.${outcome}`, { name: who(me) });
  return {
    by: me.id,
    text,
    why: fate && fate !== "safe" && fate !== "noPlan" ? say(`pin.why.lost.${fate}`) : undefined,
  };
}

export function downLine(fighter: PinFighter): Line {
  return { by: fighter.id, text: say("pin.line.down", { name: who(fighter) }) };
}
