import { oddsOf, opposedOdds } from "../dice/odds.ts";
import { standing } from "../engine/fight.ts";
import type { OddsPreview } from "../engine/move.ts";
import { oddsToBeat } from "../engine/prompts.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../text/phrase.ts";
import { abilityName, typeName, type AbilityType } from "./abilities.ts";
import type { Contest, Declaration, PinFight, PinFighter } from "./game.ts";
import { initiativeType } from "./initiative.ts";
import { counterPlan, planAttempt, planWeapon } from "./plans.ts";
import { bestAbility, fateOf, legalAbilities, responsesOf, type Response } from "./responses.ts";
import { attemptOf, diceSeen, type Attempt } from "./rolls.ts";
import { isLockedOut, seatOf } from "./seats.ts";

/** What the target will most likely roll: their own plan in a mutual contest, or else their best ability. */
function likelyAnswer(fight: PinFight, me: PinFighter, type: AbilityType, target: PinFighter): Attempt {
  const counter = counterPlan(fight, me, type, target);
  const seat = seatOf(fight, target);
  const best = bestAbility(target, seat, legalAbilities(seat, { type }));
  return (counter && planAttempt(fight, target, counter)) ?? attemptOf(fight, target, [best], 0);
}

export function actionOdds(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  attempt: Attempt | undefined,
  visibility: Visibility,
): OddsPreview {
  if (!attempt) return { notes: [say(plan.difficulty === null ? "pin.why.unopposed" : "pin.why.proven")] };
  const notes = attempt.abilities.length > 1 ? [say("pin.note.complex")] : [];
  const dice = diceSeen(fight, me, attempt, visibility);
  if (plan.difficulty !== null) {
    return { notes, need: plan.difficulty, chance: dice && oddsOf(dice).atLeast(plan.difficulty) };
  }
  const weapon = me.stats.weapons.find(({ id }) => id === plan.weapon);
  if (weapon && weapon.type !== attempt.type) notes.push(say("pin.note.wrongWeapon", { weapon: weapon.name }));
  const target = standing(fight, plan.target);
  if (!target || !visibility.sees(target.id)) return { notes };
  if (plan.aim === "harm" && planWeapon(fight, me, plan) === undefined) notes.push(say("pin.note.endurance"));
  if (counterPlan(fight, me, attempt.type, target)) notes.push(say("pin.note.mutual", { target: who(target) }));
  if (!dice || !visibility.seesStats(target.id)) return { notes };
  const answer = diceSeen(fight, target, likelyAnswer(fight, me, attempt.type, target), visibility);
  return { notes, chance: answer && opposedOdds(oddsOf(dice), oddsOf(answer)).win };
}

export function declarationOdds(
  fight: PinFight,
  me: PinFighter,
  declaration: Declaration,
  visibility: Visibility,
): OddsPreview {
  const outlook = actionOdds(fight, me, declaration, planAttempt(fight, me, declaration), visibility);
  if (fight.play.phase !== "declare") return outlook;
  const type = typeName(initiativeType({ ...seatOf(fight, me), declaration }));
  return { ...outlook, notes: [...(outlook.notes ?? []), say("pin.note.initiative", { type })] };
}

export function responseChance(
  fight: PinFight,
  me: PinFighter,
  contest: Contest,
  { ability }: Response,
  visibility: Visibility,
  modifier = 0,
): number | undefined {
  return oddsToBeat(
    contest.roll,
    diceSeen(fight, me, attemptOf(fight, me, [ability], modifier), visibility),
    visibility,
  ).chance;
}

export function responseName(contest: Contest, { ability, pressesOn }: Response): Phrase {
  const stance = pressesOn ? "pressOn" : contest.pin ? "meet" : "defend";
  return say(`pin.offer.${stance}`, { ability: abilityName(ability) });
}

/** Whether the plan would survive, and whether a win would harm. */
export function responseEffect(fight: PinFight, me: PinFighter, contest: Contest, response: Response): Phrase {
  const fate = fateOf(seatOf(fight, me), contest, response);
  const harm = say(response.harms ? "pin.effect.harms" : "pin.effect.harmless");
  if (fate === "noPlan") return harm;
  const plan = say(`pin.effect.${fate}`);
  return response.harms ? say("pin.effect.both", { first: harm, second: plan }) : plan;
}

export function responseOdds(
  fight: PinFight,
  me: PinFighter,
  contest: Contest,
  chosen: { response: Response; attempt: Attempt; modifier: number },
  visibility: Visibility,
): OddsPreview {
  const { response, attempt, modifier } = chosen;
  const seat = seatOf(fight, me);
  const notes = [say("pin.note.effect", { effect: responseEffect(fight, me, contest, response) })];
  if (isLockedOut(seat, attempt.type)) notes.push(say("pin.note.lockedOut"));
  const rows = responsesOf(seat, contest).map((each) => {
    const chance = responseChance(fight, me, contest, each, visibility, modifier);
    const odds = chance === undefined ? "?" : percent(chance);
    return {
      cells: [responseName(contest, each), odds, responseEffect(fight, me, contest, each)],
      chosen: each.ability === response.ability && each.pressesOn === response.pressesOn,
    };
  });
  return {
    notes,
    ...oddsToBeat(contest.roll, diceSeen(fight, me, attempt, visibility), visibility),
    grid: { head: ["response", "chance", "effect"].map((id) => say(`pin.head.${id}`)), rows },
  };
}
