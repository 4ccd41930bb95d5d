import { damage } from "../engine/changes.ts";
import { trackOf } from "../engine/fight.ts";
import type { Line, MoveContext } from "../engine/events.ts";
import type { Rolled } from "../dice/dice.ts";
import { answersInPerson } from "../engine/prompts.ts";
import { detail, fromRoll, say, stat, who, type Slot } from "../text/phrase.ts";
import { OFF_BALANCE, type Defence, type KeepFight, type KeepFighter, type Strike } from "./game.ts";
import { findSide, isAmbushed } from "./initiative.ts";
import { memberOf } from "./members.ts";
import { weaponName } from "./sheet.ts";

/** A rolled attack, with the two people in it. */
export interface Exchange {
  strike: Strike;
  attacker: KeepFighter;
  target: KeepFighter;
}

/** Passive dodge + armour, as it stands now. */
function passiveDefence(fight: KeepFight, target: KeepFighter): number {
  return target.stats.derived.defence - (memberOf(fight, target).offBalance ? OFF_BALANCE : 0);
}

export function totalToHit(fight: KeepFight, target: KeepFighter): number {
  return passiveDefence(fight, target) + (fight.settings.keepTiesHit ? 0 : 1);
}

export function defenceScore({ stats }: KeepFighter, defence: Defence): number {
  return defence === "parry" ? stats.derived.parry : stats.derived.activeDodge;
}

/** Whether the target has this defence readied, or may still ready it by paying from their side's first turn. */
export function canDefend(fight: KeepFight, target: KeepFighter, defence: Defence): boolean {
  const member = memberOf(fight, target);
  if (member[defence]) return true;
  if (member.lastTurn || !member.nextPoints || isAmbushed(fight, target.side)) return false;
  return findSide(fight, target.side)?.lastTurn === 0;
}

function wouldDown({ strike, target }: Exchange): boolean {
  return strike.weapon.damage >= trackOf(target, "health").value;
}

function slotsOf({ strike, attacker, target }: Exchange): Record<string, Slot> {
  return {
    name: who(attacker),
    target: who(target),
    weapon: detail(attacker, weaponName(strike.weapon)),
    damage: detail(attacker, strike.weapon.damage),
  };
}

/** The line of a finished attack. `result` names its sentence. */
function lineOf(fight: KeepFight, exchange: Exchange, result: string, landed: boolean, answer?: Rolled): Line {
  const { strike, attacker, target } = exchange;
  const { roll, weapon } = strike;
  const slots = slotsOf(exchange);
  const total = fromRoll(roll, roll.total);
  const rolls = [{ label: say("keep.roll.attack", slots), roll }];
  const test = `${fight.settings.keepTiesHit ? "reach" : "beat"}${landed ? "Yes" : "No"}`;
  let why = say(`keep.why.${test}`, { total, defence: stat(target, passiveDefence(fight, target)) });
  if (answer) {
    rolls.push({ label: say(`keep.move.${weapon.metBy}`), roll: answer });
    why = say(`keep.${weapon.metBy}.${landed ? "whyFailed" : "whyHeld"}`, {
      total,
      answer: fromRoll(answer, answer.total),
    });
  }
  return {
    by: attacker.id,
    on: target.id,
    text: say(`keep.${result}`, slots),
    why,
    rolls,
    tone: landed ? "success" : "failure",
    harm: landed ? { track: "health", amount: weapon.damage } : undefined,
  };
}

/** Settles an attack that got past passive defence, against the active defence rolled if any. */
export function resolveHit(fight: KeepFight, exchange: Exchange, context: MoveContext, answer?: Rolled): void {
  const { roll, weapon } = exchange.strike;
  fight.play.prompt = null;
  if (answer && answer.total > roll.total) {
    context.tell?.(lineOf(fight, exchange, `${weapon.metBy}.held`, false, answer));
    return;
  }
  context.tell?.(lineOf(fight, exchange, wouldDown(exchange) ? "line.downs" : "line.hits", true, answer));
  damage(fight, exchange.target, "health", weapon.damage, context);
}

/** A rolled attack misses, lands, or waits for the target's defence. */
export function deliver(fight: KeepFight, exchange: Exchange, context: MoveContext): void {
  const { strike, attacker, target } = exchange;
  memberOf(fight, attacker).lastTarget = target.id;
  if (strike.roll.total < totalToHit(fight, target)) {
    context.tell?.(lineOf(fight, exchange, "line.misses", false));
  } else if (canDefend(fight, target, strike.weapon.metBy)) {
    fight.play.prompt = strike;
    if (answersInPerson(fight, target)) {
      context.tell?.({ by: attacker.id, on: target.id, text: say("keep.line.attacks", slotsOf(exchange)) });
    }
  } else {
    resolveHit(fight, exchange, context);
  }
}

/** The attack that waits for a defence, if one does. */
export function pendingExchange({ play: { prompt }, byId }: KeepFight): Exchange | undefined {
  if (prompt?.kind !== "attack") return undefined;
  const attacker = byId.get(prompt.by);
  const target = byId.get(prompt.on);
  return attacker && target && { strike: prompt, attacker, target };
}
