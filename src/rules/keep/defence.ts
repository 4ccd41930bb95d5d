import type { Dice } from "../dice/dice.ts";
import { asDefence, asTrait, OFF_BALANCE, type Defence, type Trait } from "./constants.ts";
import type { KeepFight, KeepFighter } from "./game.ts";
import { findSide } from "./initiative.ts";
import { unspent } from "./points.ts";
import { d6 } from "./rolls.ts";
import type { Action, Answer, Contest } from "./state.ts";

/** The active defence that meets an action, if it is a d6 attack. */
export function defenceAgainst(action: Action): Defence | undefined {
  return action.kind === "attack" || action.kind === "use" ? asDefence(action.resist) : undefined;
}

/** The trait that usually resists an action, if it is an opposed roll-and-keep. */
export function traitAgainst(action: Action): Trait | undefined {
  if (action.kind === "manoeuvre") return action.approach.trait;
  return action.kind === "use" ? asTrait(action.resist) : undefined;
}

/** Passive dodge + armour, as it stands now. */
export function passiveDefence({ stats, state }: KeepFighter): number {
  return stats.derived.defence - (state.offBalance ? OFF_BALANCE : 0);
}

export function totalToHit(fight: KeepFight, target: KeepFighter): number {
  return passiveDefence(target) + (fight.settings.keepTiesHit ? 0 : 1);
}

export function defenceDice({ settings }: KeepFight, { stats }: KeepFighter, defence: Defence, modifier = 0): Dice {
  return d6(settings, stats, (defence === "parry" ? stats.derived.parry : stats.derived.activeDodge) + modifier);
}

/** Whether the target has this defence readied, or may still ready it by paying from their side's first turn. */
export function canDefend(fight: KeepFight, target: KeepFighter, defence: Defence): boolean {
  if (defence === "parry" ? target.state.parry : target.state.dodge) return true;
  if (target.state.lastTurn || !unspent(target)) return false;
  const side = findSide(fight, target.side);
  return side?.lastTurn === 0 && !side.ambushed;
}

/** Whether a roll overcomes a target who has given this answer. The attacker wins ties. */
export function overcomes(fight: KeepFight, contest: Contest, target: KeepFighter, { roll }: Answer): boolean {
  const { total } = contest.roll;
  if (roll && roll.total > total) return false;
  return !defenceAgainst(contest) || total >= totalToHit(fight, target);
}

/** What a d6 attack adds to its damage: half of its margin over Defence, or over a defence roll that was higher. */
export function marginDamage({ roll }: Contest, target: KeepFighter, answer: Answer): number {
  const met = Math.max(passiveDefence(target), answer.roll?.total ?? -Infinity);
  return Math.max(0, Math.floor((roll.total - met) / 2));
}
