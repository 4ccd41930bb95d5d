import { nextToMove } from "../engine/advance.ts";
import type { Answers } from "../engine/form.ts";
import type { Command } from "../engine/move.ts";
import { promptFor } from "../engine/prompts.ts";
import { isInReach } from "../movement/reach.ts";
import { keepAway, walkCommand } from "../movement/tactics.ts";
import { bestUse, useAnswers } from "../uses/policy.ts";
import { isHostile, type Use } from "../uses/use.ts";
import { typeOf } from "./abilities.ts";
import { pressingAhead } from "./chase.ts";
import { plainAttack } from "./declaration.ts";
import type { PinFight, PinFighter, PinPrompt } from "./game.ts";
import { moveLeft, planReach } from "./movement.ts";
import { newFoeFor, planOf } from "./moves/act.ts";
import { answersFor } from "./moves/answers.ts";
import { harmWith, isPlainAttack, isRun } from "./plans.ts";
import { bestResponse, contestOf, responsesOf, type Response } from "./responses.ts";
import { bestWeapon } from "./sheet.ts";
import type { Declaration } from "./state.ts";
import { courseOf, foeWithin, isBystander, type Course } from "./targets.ts";

/** The mean margin of a contest that is won. */
const USUAL_MARGIN = 2.5;
/** A point of initiative is worth about this share of an attack. */
const PRICE_OF_INITIATIVE = 0.1;

const NOTHING: Answers = { rating: "" };

const priceOf = ({ cost }: Use): number => 1 + cost * PRICE_OF_INITIATIVE;

/** A use that does more than an attack, or else an attack. With no foe within reach, a run. */
export function usualDeclaration(fight: PinFight, me: PinFighter): Answers {
  if (me.npc && isBystander(me) && !me.lastTarget) return NOTHING;
  if (fight.play.chase) return pressingAhead(me, fight.play.chase);
  const attack = USUAL_MARGIN + harmWith(me, bestWeapon(me.stats, typeOf(me.stats.attack)));
  const use = bestUse(fight, me, Math.max(attack, 1), priceOf, fight.map && (() => moveLeft(me)));
  if (!use) return plainAttack(fight, me) ?? NOTHING;
  // A side's opening specials are spread like its attacks.
  const { targets, range } = use.item.use;
  const opens = !me.lastTarget && targets === "one" && isHostile(use.item.use);
  const foe = opens ? foeWithin(fight, me, { range, movement: moveLeft(me) }) : undefined;
  return useAnswers(foe ? { ...use, targets: [foe] } : use);
}

/** An archer backs off before shooting. */
function stepBack(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  { targets: [target] }: Course,
): Command | undefined {
  if (!target || me.state.walked || !isPlainAttack(plan) || plan.anyDistance) return undefined;
  const reach = planReach(me, plan);
  return isInReach(fight, me, target, reach.range) ? walkCommand(me, keepAway(fight, me, target, reach)) : undefined;
}

/** Plays the plan, at a new foe if it must. With none in reach, someone who may walk closes in. */
function playSlot(fight: PinFight, me: PinFighter, mayWalk: boolean): Command {
  const actor = me.id;
  const plan = planOf(me);
  if (!plan) return { move: "act", actor };
  const course = courseOf(fight, me, plan);
  const foe = course ? undefined : newFoeFor(fight, me, plan);
  if (foe) return { move: "act", actor, input: { target: foe.id } };
  const walks = mayWalk && fight.map !== undefined && !isBystander(me);
  if (walks && (!course || isRun(plan))) return { move: "closeIn", actor };
  return (walks && course && stepBack(fight, me, plan, course)) || { move: course ? "act" : "pass", actor };
}

function respondWith(fight: PinFight, me: PinFighter, prompt: PinPrompt, wanted?: (one: Response) => boolean): Command {
  const contest = contestOf(fight, prompt, me);
  const all = responsesOf(fight, contest);
  const responses = wanted && all.some(wanted) ? all.filter(wanted) : all;
  return { move: "respond", actor: me.id, input: answersFor(bestResponse(contest, responses)) };
}

export function policy(fight: PinFight, me: PinFighter): Command {
  if (fight.play.phase === "declare") return { move: "declare", actor: me.id, input: usualDeclaration(fight, me) };
  const prompt = promptFor(fight, me);
  return prompt ? respondWith(fight, me, prompt) : playSlot(fight, me, true);
}

/** As the policy, except that it declares for nobody, and walks a player's character no further than their plan does. */
export function byDefault(fight: PinFight): Command {
  const me = fight.play.phase === "declare" ? undefined : (nextToMove(fight) as PinFighter | undefined);
  if (!me) return { move: "close" };
  return me.npc || fight.prompts.length ? policy(fight, me) : playSlot(fight, me, false);
}

/** Each is the best chance among the responses that it names, or among all where there is none of those. */
const STANDING: Record<string, (response: Response) => boolean> = {
  best: () => true,
  pressOn: ({ pressesOn }) => pressesOn,
  meet: ({ harm }) => harm !== null,
};

export const STANDING_ANSWERS = Object.keys(STANDING);

export function standingAnswer(fight: PinFight, me: PinFighter, prompt: PinPrompt, id: string): Command | undefined {
  return STANDING_ANSWERS.includes(id) ? respondWith(fight, me, prompt, STANDING[id]) : undefined;
}
