import type { MoveContext } from "../engine/events.ts";
import { isEndurance, typeOf, type Ability, type AbilityType } from "./abilities.ts";
import type { Declaration, PinFight, PinFighter, Seat } from "./game.ts";
import { planLine } from "./lines.ts";
import { attemptOf, rollAttempt, type Attempt } from "./rolls.ts";
import { needsRoll, seatOf } from "./seats.ts";

export function planType({ abilities: [first] }: Declaration): AbilityType | undefined {
  return first && typeOf(first);
}

/** What a plan has still to roll. Against a difficulty, an ability that pressed on and won is not rolled again. */
export function planAttempt(fight: PinFight, me: PinFighter, plan: Declaration, modifier = 0): Attempt | undefined {
  if (!needsRoll(plan)) return undefined;
  const { proven, declaration } = seatOf(fight, me);
  const spared = plan === declaration && !plan.aim ? proven : [];
  const [first, ...rest] = plan.abilities.filter((ability) => !spared.includes(ability));
  return first && attemptOf(fight, me, [first, ...rest], plan.modifier + modifier);
}

export function mayHarm(seat: Seat, ability: Ability): boolean {
  return !isEndurance(ability) || seat.allowed.includes("enduranceHarms");
}

/** What a plan adds to its margin when it wins, or undefined if it does no harm. */
export function planWeapon(fight: PinFight, me: PinFighter, plan: Declaration): number | undefined {
  const seat = seatOf(fight, me);
  if (plan.aim !== "harm" || !plan.abilities.some((ability) => mayHarm(seat, ability))) return undefined;
  const weapon = me.stats.weapons.find(({ id }) => id === plan.weapon);
  return weapon?.equipped && weapon.type === planType(plan) ? weapon.damage : 0;
}

/** The target's own plan, if it is against `me` in the same Type, so that the two make one contest. */
export function counterPlan(
  fight: PinFight,
  me: PinFighter,
  type: AbilityType,
  target: PinFighter,
): Declaration | undefined {
  const { declaration, plan } = seatOf(fight, target);
  return plan === "waiting" && declaration?.target === me.id && planType(declaration) === type
    ? declaration
    : undefined;
}

/** Plays out a plan that has no opponent. */
export function carryOut(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  attempt: Attempt | undefined,
  context: MoveContext,
): void {
  const roll = attempt && rollAttempt(fight, me, attempt, context);
  const succeeded = !roll || roll.total >= (plan.difficulty ?? 0);
  seatOf(fight, me).plan = succeeded ? "succeeded" : "spent";
  context.tell?.(planLine(me, plan, succeeded, attempt && roll && { attempt, roll }));
}
