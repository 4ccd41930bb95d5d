import { fighterAt } from "../engine/fight.ts";
import { ABILITIES, ABILITIES_OF, typeOf, type Ability, type AbilityType } from "./abilities.ts";
import type { Contest, PinFight, PinFighter, PinPrompt, Weapon } from "./game.ts";
import { heldWeapons, reachesBack } from "./movement.ts";
import { harmWith, isPlainAttack, mayHarm, needsRoll, planType } from "./plans.ts";
import { attemptOf, worthOf, type Attempt } from "./rolls.ts";
import { bestWeapon } from "./sheet.ts";
import type { Action, Answer, Declaration } from "./state.ts";

export interface Response {
  ability: Ability;
  pressesOn: boolean;
  /** What a win adds to its margin in harm. Null does no harm. */
  harm: number | null;
}

/** What becomes of the responder's plan. */
export type Fate = "noPlan" | "safe" | "unlessBeaten" | "ifWon" | "lost";

/** An action pins those whose slot is still to come. */
export function contestOf(fight: PinFight, { by, action }: PinPrompt, defender: PinFighter): Contest {
  const attacker = fighterAt(fight, by);
  return { attacker, defender, action, pin: defender !== attacker && !defender.state.hadTurn };
}

/** The plan that a contest puts at risk. Only a Pin does. */
export function planAtStake({ defender: { state }, pin }: Contest): Declaration | null {
  return pin && state.plan === "waiting" ? state.declaration : null;
}

export function legalAbilities(
  { state }: PinFighter,
  { type, only }: Pick<Action, "type" | "only">,
): readonly Ability[] {
  if (state.allowed.includes("otherType")) return ABILITIES;
  return only ? [only] : ABILITIES_OF[type];
}

export function canPressOn(contest: Contest, ability: Ability): boolean {
  const plan = planAtStake(contest);
  return plan !== null && needsRoll(plan) && plan.abilities.includes(ability);
}

/** The weapons of a Type with which the defender could strike back, the best first. */
export function counterWeapons(fight: PinFight, { attacker, defender }: Contest, type: AbilityType): Weapon[] {
  return heldWeapons(defender, type).filter((weapon) => reachesBack(fight, defender, attacker, type, weapon));
}

/** What turning to meet with this ability would add to a winning margin. Null if it can do no harm. */
export function counterHarm(fight: PinFight, contest: Contest, ability: Ability, chosen?: Weapon): number | null {
  const { attacker, defender: me, pin } = contest;
  if (!pin || me.state.responses >= me.stats.derived.counters || !mayHarm(me.state, ability)) return null;
  const type = typeOf(ability);
  const weapon = chosen ?? (fight.map ? counterWeapons(fight, contest, type)[0] : bestWeapon(me.stats, type));
  return weapon || reachesBack(fight, me, attacker, type, undefined) ? harmWith(me, weapon) : null;
}

/** Every legal response: pressing on first, then each ability turning to meet. */
export function responsesOf(fight: PinFight, contest: Contest): Response[] {
  const abilities = legalAbilities(contest.defender, contest.action);
  const responses: Response[] = [];
  for (const ability of abilities) {
    if (canPressOn(contest, ability)) responses.push({ ability, pressesOn: true, harm: null });
  }
  for (const ability of abilities)
    responses.push({ ability, pressesOn: false, harm: counterHarm(fight, contest, ability) });
  return responses;
}

/** Pressing on is the plan's own roll, so it has the plan's modifier. */
function modifierOf(contest: Contest, pressesOn: boolean): number {
  return pressesOn ? (planAtStake(contest)?.modifier ?? 0) : 0;
}

export function responseAttempt(fight: PinFight, contest: Contest, response: Response, modifier: number): Attempt {
  const added = modifierOf(contest, response.pressesOn) + modifier;
  return attemptOf(fight, contest.defender, "responses", [response.ability], added);
}

/** Less than the half point by which two chances can differ, so it only breaks ties. */
function leaning({ defender }: Contest, { pressesOn, harm }: Response): number {
  if (pressesOn) return 0.2;
  if (harm === null) return 0;
  return isPlainAttack(defender.state.declaration) ? 0.3 : 0.1;
}

function meritOf(contest: Contest, response: Response): number {
  const { ability, pressesOn } = response;
  return worthOf(contest.defender, ability) + modifierOf(contest, pressesOn) + leaning(contest, response);
}

/** The best chance of these. Among equals it strikes back if the plan was only to attack, and else saves the plan. */
export function bestResponse(contest: Contest, responses: readonly Response[]): Response {
  return responses.reduce((best, response) => (meritOf(contest, response) > meritOf(contest, best) ? response : best));
}

/** A waived response leaves the plan as safe as one that needs no roll. */
export function fateOf(contest: Contest, manner: Answer["manner"], ability: Ability): Fate {
  const plan = planAtStake(contest);
  if (!plan) return "noPlan";
  const { state } = contest.defender;
  const waived = manner === "waived";
  const lock = state.lock ?? (waived ? undefined : typeOf(ability));
  const rollable = !needsRoll(plan) || !lock || lock === planType(plan);
  if (rollable && state.allowed.includes("keepsPlan")) return "safe";
  if (waived || !needsRoll(plan)) return contest.action.plan.aim === "stop" ? "unlessBeaten" : "safe";
  return manner === "pressesOn" ? "ifWon" : "lost";
}

export function mannerOf({ pin }: Contest, { pressesOn }: Response): Answer["manner"] {
  if (!pin) return "defends";
  return pressesOn ? "pressesOn" : "meets";
}

/** `lead` is the responder's total less the attacker's. */
export function survives(fate: Fate, lead: number): boolean {
  return fate === "safe" || (fate === "unlessBeaten" && lead >= 0) || (fate === "ifWon" && lead > 0);
}
