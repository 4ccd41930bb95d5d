import type { Line } from "../engine/events.ts";
import type { Rolled } from "../dice/dice.ts";
import { detail, fromRoll, say, who, type Phrase } from "../text/phrase.ts";
import { abilityName, typeName, type Ability } from "./abilities.ts";
import type { Contender, Manner, Result } from "./contest.ts";
import type { Contest, Declaration, PinFight, PinFighter } from "./game.ts";
import type { Fate } from "./responses.ts";
import type { Attempt } from "./rolls.ts";
import { isLockedOut, seatOf } from "./seats.ts";

const totalOf = (roll: Rolled): ReturnType<typeof fromRoll> => fromRoll(roll, roll.total);

function rollLabel(fighter: PinFighter, abilities: readonly Ability[]): Phrase {
  return say("pin.line.roll", { using: detail(fighter, abilities.map(abilityName)) });
}

export function planLine(
  me: PinFighter,
  plan: Declaration,
  succeeded: boolean,
  made: { attempt: Attempt; roll: Rolled } | undefined,
): Line {
  const key = `pin.line.${succeeded ? "succeeds" : "fails"}${plan.words ? "Worded" : ""}` as const;
  const text = say(key, { name: who(me), words: detail(me, plan.words) });
  const line: Line = { by: me.id, text, tone: succeeded ? "success" : "failure" };
  if (plan.difficulty === null) return { ...line, why: say("pin.why.unopposed") };
  if (!made) return { ...line, why: say("pin.why.proven") };
  const { attempt, roll } = made;
  const slots = { total: totalOf(roll), difficulty: detail(me, plan.difficulty) };
  const why = say(succeeded ? "pin.why.meets" : "pin.why.short", slots);
  return { ...line, why, rolls: [{ label: rollLabel(me, attempt.abilities), roll }] };
}

/** Also the board's headline while the response is awaited. */
export function challenge(attacker: PinFighter, defender: PinFighter, { pin, type, roll }: Contest): Phrase {
  const slots = { name: who(attacker), target: who(defender), type: typeName(type), total: totalOf(roll) };
  return say(pin ? "pin.line.pins" : "pin.line.attacks", slots);
}

export function openingLine(attacker: PinFighter, defender: PinFighter, contest: Contest, plan: Declaration): Line {
  const text = challenge(attacker, defender, contest);
  return { by: attacker.id, on: defender.id, text, why: say(`pin.why.aim.${plan.aim ?? "harm"}`) };
}

function verdict({ winner, loser, margin, harm }: Result): Phrase {
  if (!margin) return say("pin.line.tie");
  const names = { winner: who(winner.fighter), loser: who(loser.fighter) };
  if (!harm) return say("pin.line.wins", names);
  return say("pin.line.harms", { ...names, harm: detail(loser.fighter, harm), type: typeName(winner.type) });
}

function arithmetic({ winner, loser, margin, harm }: Result): Phrase {
  const totals = { high: totalOf(winner.roll), low: totalOf(loser.roll) };
  if (!margin) return say("pin.why.tie", totals);
  if (!harm) return say("pin.why.harmless", totals);
  // The margin needs sight of both rolls.
  const gap = fromRoll(winner.roll, fromRoll(loser.roll, margin));
  const weapon = detail(winner.fighter, harm - margin);
  return say(harm > margin ? "pin.why.armed" : "pin.why.unarmed", { ...totals, margin: gap, weapon });
}

export function contestLine(
  fight: PinFight,
  attacker: Contender,
  defender: Contender,
  { manner, words }: { manner: Manner; words: string },
  result: Result,
): Line {
  const { winner, margin, harm } = result;
  const [me, target] = [attacker.fighter, defender.fighter];
  const meeting = say(`pin.line.manner.${manner}`, { name: who(me), target: who(target) });
  const text = say("pin.line.contest", { meeting, verdict: verdict(result) });
  const lockedOut = manner !== "waived" && isLockedOut(seatOf(fight, target), defender.type);
  const why = arithmetic(result);
  const said = [
    { by: me.id, words: seatOf(fight, me).declaration?.words ?? "" },
    { by: target.id, words },
  ];
  return {
    by: me.id,
    on: target.id,
    text,
    said: said.filter((one) => one.words),
    why: lockedOut ? say("pin.why.lockedOut", { why, name: who(target) }) : why,
    rolls: [attacker, defender].map(({ fighter, abilities, roll }) => ({ label: rollLabel(fighter, abilities), roll })),
    tone: margin ? (winner === attacker ? "success" : "failure") : undefined,
    harm: harm ? { track: winner.type, amount: harm } : undefined,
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
