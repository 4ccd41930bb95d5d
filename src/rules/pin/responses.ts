import { ABILITIES, ABILITIES_OF, typeOf, type Ability } from "./abilities.ts";
import type { Contest, Declaration, PinFighter, Seat } from "./game.ts";
import { mayHarm, planType } from "./plans.ts";
import { isLockedOut, needsRoll } from "./seats.ts";

export interface Response {
  ability: Ability;
  pressesOn: boolean;
  harms: boolean;
}

/** What becomes of the responder's plan. */
export type Fate = "noPlan" | "safe" | "unlessBeaten" | "ifWon" | "lost";

/** How much less a die that counts as 1 gives, on average, than a rolled one. */
const LOCKED_OUT_COST = 2.5;

/** The plan that a contest puts at risk. Only a Pin does. */
export function planAtStake(seat: Seat, contest: Contest): Declaration | null {
  return contest.pin && seat.plan === "waiting" ? seat.declaration : null;
}

export function legalAbilities(seat: Seat, contest: Pick<Contest, "type">): readonly Ability[] {
  return seat.allowed.includes("otherType") ? ABILITIES : ABILITIES_OF[contest.type];
}

export function canPressOn(seat: Seat, contest: Contest, ability: Ability): boolean {
  const plan = planAtStake(seat, contest);
  return plan !== null && needsRoll(plan) && plan.abilities.includes(ability);
}

export function canHarm(seat: Seat, contest: Contest, ability: Ability): boolean {
  return contest.pin && !seat.responded && mayHarm(seat, ability);
}

function worthOf({ stats }: PinFighter, seat: Seat, ability: Ability): number {
  return stats.abilities[ability] - (isLockedOut(seat, typeOf(ability)) ? LOCKED_OUT_COST : 0);
}

export function bestAbility(me: PinFighter, seat: Seat, among: readonly Ability[]): Ability {
  return among.reduce((best, ability) => (worthOf(me, seat, ability) > worthOf(me, seat, best) ? ability : best));
}

/** Every legal response: pressing on first, then each ability turning to meet. */
export function responsesOf(seat: Seat, contest: Contest): Response[] {
  const abilities = legalAbilities(seat, contest);
  const pressing = abilities.filter((ability) => canPressOn(seat, contest, ability));
  return [
    ...pressing.map((ability) => ({ ability, pressesOn: true, harms: false })),
    ...abilities.map((ability) => ({ ability, pressesOn: false, harms: canHarm(seat, contest, ability) })),
  ];
}

/** The best ability, and among equals the first that is `preferred`. By default that is one that presses on. */
export function bestResponse(
  me: PinFighter,
  seat: Seat,
  responses: Response[],
  preferred: "pressesOn" | "harms" = "pressesOn",
): Response {
  const merit = (response: Response): number => worthOf(me, seat, response.ability) + (response[preferred] ? 0.25 : 0);
  return responses.reduce((best, response) => (merit(response) > merit(best) ? response : best));
}

/** No `response` is a waived one, which leaves the plan as safe as one that needs no roll. */
export function fateOf(seat: Seat, contest: Contest, response: Response | undefined): Fate {
  const plan = planAtStake(seat, contest);
  if (!plan) return "noPlan";
  const lock = seat.lock ?? (response && typeOf(response.ability));
  const rollable = !needsRoll(plan) || !lock || lock === planType(plan);
  if (rollable && seat.allowed.includes("keepsPlan")) return "safe";
  if (!response || !needsRoll(plan)) return contest.aim === "stop" ? "unlessBeaten" : "safe";
  return response.pressesOn ? "ifWon" : "lost";
}

/** `lead` is the responder's total less the attacker's. */
export function survives(fate: Fate, lead: number): boolean {
  return fate === "safe" || (fate === "unlessBeaten" && lead >= 0) || (fate === "ifWon" && lead > 0);
}
