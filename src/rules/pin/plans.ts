import { isEndurance, typeOf, type Ability, type AbilityType } from "./abilities.ts";
import type { PinFight, PinFighter, Weapon } from "./game.ts";
import { attemptOf, type Attempt } from "./rolls.ts";
import type { Declaration, PinFighterState } from "./state.ts";

/** It is easier to get in someone's way than to hurt them. */
export const STOP_BONUS = 2;

export function needsRoll({ aim, difficulty }: Declaration): boolean {
  return aim !== null || difficulty !== null;
}

/** The Type that a plan rolls, if it rolls. */
export function planType(plan: Declaration): AbilityType | undefined {
  const first = plan.abilities[0];
  return first && needsRoll(plan) ? typeOf(first) : undefined;
}

export function isPlainAttack(plan: Declaration | null): boolean {
  return plan?.aim === "harm" && !plan.item;
}

/** A plan with nothing in it is, on a map, only to run. */
export function isRun({ words, abilities, item }: Declaration): boolean {
  return !words && !abilities.length && !item;
}

export function owesDeclaration({ out, state }: PinFighter): boolean {
  return !out && !state.declaration && state.plan === "waiting";
}

/** Whether there is still something to play in their slot. */
export function hasSlotToPlay({ plan }: PinFighterState): boolean {
  return plan === "waiting" || plan === "moving";
}

/** The Type that they are locked into, if it keeps them from rolling this plan. */
export function barringLock({ lock }: PinFighterState, plan: Declaration): AbilityType | null {
  return lock === (planType(plan) ?? lock) ? null : lock;
}

export function mayGetPlanBack(state: PinFighterState): boolean {
  return state.plan === "lost" && state.declaration !== null && !barringLock(state, state.declaration);
}

export function setDeclaration(me: PinFighter, declaration: Declaration): void {
  const { state } = me;
  state.declaration = declaration;
  state.plan = "waiting";
  state.hadTurn = false;
  if (state.proven.length) state.proven = [];
  if (declaration.atFoes) me.lastTarget = declaration.targets[0] ?? me.lastTarget;
}

/** What a plan has still to roll. Against a difficulty, an ability that pressed on and won is not rolled again. */
export function planAttempt(fight: PinFight, me: PinFighter, plan: Declaration, modifier = 0): Attempt | undefined {
  if (!needsRoll(plan)) return undefined;
  const { proven, declaration } = me.state;
  const spared = proven.length > 0 && plan === declaration && !plan.aim;
  const abilities = spared ? plan.abilities.filter((ability) => !proven.includes(ability)) : plan.abilities;
  const added = plan.modifier + modifier + (plan.aim === "stop" ? STOP_BONUS : 0);
  return abilities.length ? attemptOf(fight, me, "actions", abilities, added) : undefined;
}

export function mayHarm({ allowed }: PinFighterState, ability: Ability): boolean {
  return !isEndurance(ability) || allowed.includes("enduranceHarms");
}

/** The weapon that a plan names, while it is in hand and of the plan's Type. */
export function planWeapon({ stats }: PinFighter, plan: Declaration): Weapon | undefined {
  for (const weapon of stats.weapons) {
    if (weapon.id === plan.weapon) return weapon.equipped && weapon.type === planType(plan) ? weapon : undefined;
  }
  return undefined;
}

/** What a win with this weapon, or with none, adds to its margin. */
export function harmWith({ stats }: PinFighter, weapon: Weapon | undefined): number {
  return (weapon?.damage ?? 0) + stats.bonuses.harm;
}

/** What a plain attack adds to its margin when it wins. Null for any plan that does no harm by its margin. */
export function planHarm(me: PinFighter, plan: Declaration): number | null {
  const harms = isPlainAttack(plan) && plan.abilities.some((ability) => mayHarm(me.state, ability));
  return harms ? harmWith(me, planWeapon(me, plan)) : null;
}
