import type { Dice } from "../dice/dice.ts";
import { oddsOf, opposedOdds } from "../dice/odds.ts";
import type { OddsPreview } from "../engine/move.ts";
import { oddsToBeat } from "../engine/prompts.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../text/phrase.ts";
import { useOdds } from "../uses/offers.ts";
import { abilityName, typeName } from "./abilities.ts";
import { gainsGround } from "./chase.ts";
import type { Declared } from "./declaration.ts";
import type { Contest, PinFight, PinFighter } from "./game.ts";
import { initiativeCost, initiativeType } from "./initiative.ts";
import { mayNameLanding } from "./leap.ts";
import { isPlainAttack, needsRoll, planAttempt, planHarm, STOP_BONUS } from "./plans.ts";
import { fateOf, legalAbilities, mannerOf, responseAttempt, responsesOf, type Response } from "./responses.ts";
import { attemptOf, bestAbility, diceSeen, isLockedOut, type Attempt } from "./rolls.ts";
import type { Action, Declaration } from "./state.ts";
import type { Course } from "./targets.ts";
import { resistanceTo } from "./uses.ts";

/** The chance to beat the target's best response, for a viewer who may read their sheet. */
function chanceToBeat(
  fight: PinFight,
  dice: Dice,
  target: PinFighter,
  resisted: Pick<Action, "type" | "only">,
  visibility: Visibility,
): number | undefined {
  if (!visibility.seesStats(target.id)) return undefined;
  const best = bestAbility(target, legalAbilities(target, resisted));
  const answer = diceSeen(target, attemptOf(fight, target, "responses", [best], 0), visibility);
  return answer && opposedOdds(oddsOf(dice), oddsOf(answer)).win;
}

function notesOn(me: PinFighter, plan: Declaration, attempt: Attempt | undefined): Phrase[] {
  if (!attempt) return [say(plan.difficulty === null ? "pin.why.unopposed" : "pin.why.proven")];
  const notes = attempt.abilities.length > 1 ? [say("pin.note.complex")] : [];
  const weapon = me.stats.weapons.find(({ id }) => id === plan.weapon);
  if (weapon && weapon.type !== attempt.type) notes.push(say("pin.note.wrongWeapon", { weapon: weapon.name }));
  if (plan.aim === "stop") notes.push(say("pin.note.stop", { bonus: STOP_BONUS }));
  if (isPlainAttack(plan) && planHarm(me, plan) === null) notes.push(say("pin.note.endurance"));
  return notes;
}

export function actionOdds(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  { item, targets }: Course,
  attempt: Attempt | undefined,
  visibility: Visibility,
): OddsPreview {
  const dice = attempt && diceSeen(me, attempt, visibility);
  const chanceAgainst = (target: PinFighter | undefined): number | undefined => {
    if (!attempt || !dice) return undefined;
    if (plan.difficulty !== null) return oddsOf(dice).atLeast(plan.difficulty);
    const resisted = (item && resistanceTo(item.use)) ?? { type: attempt.type, only: null };
    return target && chanceToBeat(fight, dice, target, resisted, visibility);
  };
  const odds = item
    ? useOdds(fight, { item, targets }, visibility, chanceAgainst)
    : { chance: chanceAgainst(targets[0]) };
  const need = attempt && plan.difficulty !== null ? plan.difficulty : undefined;
  const ground = gainsGround(fight, plan)
    ? [say("pin.note.ground", { difficulty: fight.play.chase?.difficulty ?? 0 })]
    : [];
  return { ...odds, need, notes: [...(odds.notes ?? []), ...notesOn(me, plan, attempt), ...ground] };
}

function timingOf(fight: PinFight, me: PinFighter, { declaration, item }: Declared): Phrase[] {
  const cost = initiativeCost(me, declaration);
  const type = typeName(initiativeType(me.state, declaration));
  const notes = [say(cost ? "pin.note.slow" : "pin.note.initiative", { type, cost })];
  if (declaration.landing) notes.push(say("pin.note.landing", { ...declaration.landing }));
  else if (fight.map && mayNameLanding(declaration, item)) notes.push(say("pin.note.mayLand"));
  return fight.map && !declaration.item && !needsRoll(declaration) ? [say("pin.note.run"), ...notes] : notes;
}

export function declarationOdds(
  fight: PinFight,
  me: PinFighter,
  declared: Declared,
  visibility: Visibility,
): OddsPreview {
  const { declaration } = declared;
  const odds = actionOdds(fight, me, declaration, declared, planAttempt(fight, me, declaration), visibility);
  if (fight.play.phase !== "declare") return odds;
  return { ...odds, notes: [...(odds.notes ?? []), ...timingOf(fight, me, declared)] };
}

/** The same, for a declaration that may be late. */
export function ownDeclarationOdds(
  fight: PinFight,
  me: PinFighter,
  declared: Declared,
  visibility: Visibility,
): OddsPreview {
  const odds = declarationOdds(fight, me, declared, visibility);
  if (fight.play.phase === "declare") return odds;
  return { ...odds, notes: [say("pin.note.late", { name: who(me) }), ...(odds.notes ?? [])] };
}

export function responseChance(
  fight: PinFight,
  contest: Contest,
  response: Response,
  visibility: Visibility,
  modifier = 0,
): number | undefined {
  const dice = diceSeen(contest.defender, responseAttempt(fight, contest, response, modifier), visibility);
  return oddsToBeat(contest.action.roll, dice, visibility).chance;
}

export function responseName(contest: Contest, { ability, pressesOn }: Response): Phrase {
  const stance = pressesOn ? "pressOn" : contest.pin ? "meet" : "defend";
  return say(`pin.offer.${stance}`, { ability: abilityName(ability) });
}

/** Whether the plan would survive, and whether a win would harm. */
export function responseEffect(contest: Contest, response: Response): Phrase {
  const fate = fateOf(contest, mannerOf(contest, response), response.ability);
  const harms = response.harm !== null;
  const harm = say(harms ? "pin.effect.harms" : "pin.effect.harmless");
  if (fate === "noPlan") return harm;
  const plan = say(`pin.effect.${fate}`);
  return harms ? say("pin.effect.both", { first: harm, second: plan }) : plan;
}

export function responseOdds(
  fight: PinFight,
  {
    contest,
    response,
    attempt,
    modifier,
  }: { contest: Contest; response: Response; attempt: Attempt; modifier: number },
  visibility: Visibility,
): OddsPreview {
  const { defender: me, action } = contest;
  const notes = [say("pin.note.effect", { effect: responseEffect(contest, response) })];
  if (isLockedOut(me.state, attempt.type)) notes.push(say("pin.note.lockedOut"));
  const rows = responsesOf(fight, contest).map((each) => {
    const chance = responseChance(fight, contest, each, visibility, modifier);
    const odds = chance === undefined ? say("use.unknown") : percent(chance);
    return {
      cells: [responseName(contest, each), odds, responseEffect(contest, each)],
      chosen: each.ability === response.ability && each.pressesOn === response.pressesOn,
    };
  });
  return {
    notes,
    ...oddsToBeat(action.roll, diceSeen(me, attempt, visibility), visibility),
    grid: { head: ["response", "chance", "effect"].map((id) => say(`pin.head.${id}`)), rows },
  };
}
