import type { Form } from "../../engine/form.ts";
import { askNothing, type Offer } from "../../engine/move.ts";
import { askTarget } from "../../engine/targets.ts";
import type { Visibility } from "../../engine/visibility.ts";
import { closeIn as pathTowards } from "../../movement/tactics.ts";
import { walkPath } from "../../movement/walk.ts";
import { detail, percent, say, who } from "../../text/phrase.ts";
import { refuse } from "../../text/refusal.ts";
import { isUsable } from "../../uses/items.ts";
import { ABILITIES, abilityName } from "../abilities.ts";
import { aimedAt, askPlanReach, askUseCourse, summarise, type Declared } from "../declaration.ts";
import { move, type PinFight, type PinFighter } from "../game.ts";
import { planReach, runReach } from "../movement.ts";
import { actionOdds } from "../odds.ts";
import { isRun, planAttempt, setDeclaration } from "../plans.ts";
import { playPlan } from "../resolve.ts";
import { diceSeen } from "../rolls.ts";
import type { Declaration } from "../state.ts";
import { courseOf, foeWithin, likelyFoes, planItem, targetsLeft } from "../targets.ts";
import { whyNotFreeToAct } from "../turns.ts";

/** The plan that is still to be played in their slot. */
export function planOf({ state }: PinFighter): Declaration | null {
  return state.plan === "waiting" ? state.declaration : null;
}

/** The foe to offer in place of a target who is gone or out of reach. */
export function newFoeFor(fight: PinFight, me: PinFighter, plan: Declaration): PinFighter | undefined {
  if (!plan.item) return foeWithin(fight, me, planReach(me, plan));
  const use = planItem(me, plan)?.use;
  const single = use && plan.atFoes && use.targets !== "burst";
  return single ? foeWithin(fight, me, { ...planReach(me, plan), range: use.range }) : undefined;
}

function reaimOffers(fight: PinFight, me: PinFighter, plan: Declaration): Offer[] {
  if (plan.item && !planItem(me, plan)) return [];
  const reaim = { label: say("pin.offer.reaim") };
  const foe = newFoeFor(fight, me, plan);
  if (!foe) return [reaim];
  const hint = summarise(fight, me, aimedAt(plan, me, foe));
  return [{ label: say("pin.move.act"), hint, input: { target: foe.id }, instant: true, primary: true }, reaim];
}

function actOffers(fight: PinFight, me: PinFighter, visibility: Visibility): Offer[] {
  const plan = planOf(me);
  const go = { label: say("pin.move.act"), instant: true, primary: true };
  if (me.state.plan === "moving" && !plan) return [{ ...go, label: say("pin.offer.moved") }];
  // A player who has yet to declare would rather do so late than pass.
  if (!plan) return [{ ...go, label: say("pin.move.pass"), primary: me.npc }];
  const course = courseOf(fight, me, plan);
  if (!course) return reaimOffers(fight, me, plan);
  const attempt = planAttempt(fight, me, plan);
  if (fight.map && isRun(plan)) return [{ label: say("pin.offer.moved"), instant: true, primary: me.state.walked > 0 }];
  if (!attempt) return [{ ...go, hint: say(fight.map && !plan.item ? "pin.offer.moveFirst" : "pin.plan.free") }];
  const { chance } = actionOdds(fight, me, plan, course, attempt, visibility);
  const hint = chance === undefined ? undefined : say("pin.offer.chance", { chance: percent(chance) });
  return [{ ...go, hint }, { label: say("pin.offer.modify") }];
}

const nameOf = ({ name }: { name: string }): string => name;

/** A click on the sheet plays the plan only if it is on what the plan uses. */
function confirmSubject(form: Form, fight: PinFight, me: PinFighter, plan: Declaration): void {
  const other =
    (form.has("rating") && !plan.abilities.includes(form.pick("rating", ABILITIES, abilityName))) ||
    (form.has("weapon") && form.pick("weapon", me.stats.weapons, nameOf).id !== plan.weapon) ||
    (form.has("item") && form.pick("item", me.character.items.filter(isUsable), nameOf).id !== plan.item);
  if (other) refuseOtherPlan(fight, me, plan);
}

function refuseOtherPlan(fight: PinFight, me: PinFighter, plan: Declaration): never {
  return refuse("pin.refusal.otherPlan", { name: who(me), plan: detail(me, summarise(fight, me, plan)) });
}

/** The plan as it was declared, or if that can no longer be played, with new targets. */
function askCourse(form: Form, fight: PinFight, me: PinFighter, plan: Declaration): Declared {
  const course = courseOf(fight, me, plan);
  if (course) {
    // A dialog leaves out whichever token happens to be targeted. A command may agree with the plan, but not change it.
    if (!form.drafting && form.has("target") && !plan.targets.includes(askTarget(form, fight, me).id))
      refuseOtherPlan(fight, me, plan);
    return { declaration: plan, item: course.item, targets: course.targets, path: course.path };
  }
  if (plan.item) {
    const item = planItem(me, plan) ?? refuse("pin.refusal.itemGone", { name: who(me) });
    return askUseCourse(form, fight, me, plan, item);
  }
  const [usual] = targetsLeft(fight, me, plan);
  const target = askTarget(form, fight, me, usual ? { usual } : { reach: planReach(me, plan) });
  return askPlanReach(form, fight, me, aimedAt(plan, me, target), target);
}

/** A macro gives up a plan whose target is gone by sending a blank `target`. */
function letsGo(form: Form, fight: PinFight, me: PinFighter, plan: Declaration): boolean {
  return !form.drafting && form.peek("target") === "" && !courseOf(fight, me, plan) && form.take("target") === "";
}

function passSlot({ state }: PinFighter): void {
  state.plan = state.plan === "moving" ? "succeeded" : "spent";
}

/** Plays a declaration in its own slot. */
export const act = move({
  icon: "person-running",
  endsTurn: true,
  fromSheet: ["rating", "weapon", "item"],
  blocked: whyNotFreeToAct,
  offers: actOffers,
  ask(form, fight, me) {
    const plan = planOf(me);
    if (!plan || letsGo(form, fight, me, plan)) return { declared: undefined, attempt: undefined };
    confirmSubject(form, fight, me, plan);
    const declared = askCourse(form, fight, me, plan);
    const plain = planAttempt(fight, me, declared.declaration);
    const modifier = plain ? form.modifier() : 0;
    const attempt = modifier ? planAttempt(fight, me, declared.declaration, modifier) : plain;
    return { declared, attempt, path: declared.path, dice: attempt && diceSeen(me, attempt, form.visibility) };
  },
  odds: (fight, me, { declared, attempt }, visibility) =>
    declared
      ? actionOdds(fight, me, declared.declaration, declared, attempt, visibility)
      : { notes: [say("pin.note.pass")] },
  run(fight, me, { declared, attempt }, context) {
    if (!declared) return passSlot(me);
    if (declared.declaration !== me.state.declaration) setDeclaration(me, declared.declaration);
    playPlan(fight, me, declared.declaration, declared, attempt, context);
  },
});

function hasNewFoe(fight: PinFight, me: PinFighter): boolean {
  const plan = planOf(me);
  return plan !== null && !isRun(plan) && newFoeFor(fight, me, plan) !== undefined;
}

/** Gives up a plan that can no longer be played as it was declared. */
export const pass = move({
  icon: "forward",
  blocked(fight, me) {
    const reason = whyNotFreeToAct(fight, me);
    const plan = planOf(me);
    return reason ?? (plan && !courseOf(fight, me, plan) ? undefined : say("pin.refusal.playable", { name: who(me) }));
  },
  offers: (fight, me) => [{ label: say("pin.move.pass"), instant: true, primary: !fight.map && !hasNewFoe(fight, me) }],
  ask: askNothing,
  run: (_, me) => passSlot(me),
});

/** Spends a run, or a plan that can reach nobody, on going towards the nearest foe. */
export const closeIn = move({
  icon: "person-walking",
  blocked(fight, me) {
    const reason = fight.map ? whyNotFreeToAct(fight, me) : say("map.refusal.noMap");
    if (reason) return reason;
    const plan = planOf(me);
    return plan && (isRun(plan) || !courseOf(fight, me, plan))
      ? undefined
      : say("pin.refusal.playable", { name: who(me) });
  },
  offers(fight, me) {
    const moved = me.state.walked > 0 && planOf(me)?.abilities.length === 0;
    return [{ label: say("pin.move.closeIn"), instant: true, primary: !moved && !hasNewFoe(fight, me) }];
  },
  ask: (_, fight, me) => ({ route: pathTowards(fight, me, runReach(fight, me), likelyFoes(fight, me)) }),
  run(fight, me, { route }, context) {
    walkPath(fight, me, route, context);
    passSlot(me);
  },
});
