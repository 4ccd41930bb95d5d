import { damage } from "../engine/changes.ts";
import type { Line, MoveContext } from "../engine/events.ts";
import { fighterAt } from "../engine/fight.ts";
import { isOpen, openPrompt } from "../engine/prompts.ts";
import { isDown } from "../engine/roster.ts";
import { walkPath } from "../movement/walk.ts";
import { usableAt, type Usable } from "../uses/items.ts";
import { landOnAll, landUse, rollAmounts, spendUse } from "../uses/land.ts";
import { typeOf, type Ability } from "./abilities.ts";
import { advanceChase, gainsGround } from "./chase.ts";
import type { Contest, PinFight, PinFighter, PinPrompt } from "./game.ts";
import { leap } from "./leap.ts";
import { contestLine, downLine, openingLine, planFateLine, planLine, resistLine, usedLine } from "./lines.ts";
import { needsRoll, planAttempt, planHarm } from "./plans.ts";
import { contestOf, fateOf, planAtStake, survives } from "./responses.ts";
import { rollAttempt, type Attempt } from "./rolls.ts";
import type { Answer, Declaration } from "./state.ts";
import type { Course } from "./targets.ts";
import { resistanceTo } from "./uses.ts";

/** Plays out a plan that nobody resists. Returns whether it has taken its maker to a landing place. */
function carryOut(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  { item, targets }: Course,
  attempt: Attempt | undefined,
  context: MoveContext,
): boolean {
  const roll = attempt && rollAttempt(fight, me, attempt, context);
  const succeeded = !roll || roll.total >= (plan.difficulty ?? 0);
  me.state.plan = succeeded ? "succeeded" : "spent";
  // A plan that has no words and tests nothing leaves nothing to tell.
  if (plan.words || plan.abilities.length) context.tell?.(planLine(me, plan, item, succeeded, attempt, roll));
  if (!succeeded) return false;
  if (item) landOnAll(fight, me, item, targets, context);
  if (gainsGround(fight, plan)) advanceChase(fight, me, roll, context);
  return plan.landing !== null && leap(fight, me, plan.landing, context);
}

/** Plays a plan in its own slot. If it is against anyone, it is rolled once, and they all respond. */
export function playPlan(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  course: Course,
  attempt: Attempt | undefined,
  context: MoveContext,
): void {
  const { item, targets, path } = course;
  walkPath(fight, me, path, context);
  if (item) spendUse(fight, me, item, context);
  if (!plan.aim || !attempt) return void carryOut(fight, me, plan, course, attempt, context);

  const roll = rollAttempt(fight, me, attempt, context);
  me.state.plan = "spent";
  const resisted = item && resistanceTo(item.use);
  const action = { plan, roll, type: resisted?.type ?? attempt.type, only: resisted?.only ?? null };
  const reactions = targets.map(({ id }) => ({ on: id, answer: null }));
  openPrompt(fight, me, action, reactions);
  if (!fight.settings.pinMovesUp) return;
  for (const target of targets) if (target !== me && !target.state.hadTurn) target.state.under ??= me.id;
}

/** A plan that has come through a Pin is played at once, if the setting allows and it concerns nobody else. */
function goOn(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  proved: Ability | undefined,
  context: MoveContext,
): void {
  const { state } = me;
  if (proved && !state.proven.includes(proved)) state.proven.push(proved);
  const atOnce = fight.settings.pinMovesUp && !plan.aim && !plan.item && (proved || !needsRoll(plan));
  if (!atOnce) return context.tell?.(planFateLine(me, "waits"));
  const landed = carryOut(fight, me, plan, { targets: [] }, planAttempt(fight, me, plan), context);
  if (fight.map && !landed && state.plan === "succeeded") state.plan = "moving";
}

const leadOf = ({ action }: Contest, { roll }: Answer): number => roll.total - action.roll.total;

/** Says what the response has cost the defender's own plan. */
function settlePlan(fight: PinFight, contest: Contest, answer: Answer, context: MoveContext): void {
  const { defender: me, pin } = contest;
  const { manner, ability } = answer;
  const plan = planAtStake(contest);
  const fate = fateOf(contest, manner, ability);
  const lead = leadOf(contest, answer);
  if (!plan) {
    // A response uses up the turn of a fighter who declared nothing.
    if (pin && me.state.plan === "waiting") me.state.plan = "spent";
  } else if (!survives(fate, lead)) {
    me.state.plan = "lost";
    if (!me.out) context.tell?.(planFateLine(me, "lost", fate));
  } else if (!me.out) goOn(fight, me, plan, manner === "pressesOn" && lead > 0 ? ability : undefined, context);
}

/** Compares the totals, and deals the harm of a plain attack or of a response. */
function decide(fight: PinFight, contest: Contest, answer: Answer, context: MoveContext): void {
  const { attacker, defender, action } = contest;
  const lead = leadOf(contest, answer);
  const added = lead > 0 ? answer.harm : planHarm(attacker, action.plan);
  const harm = lead && added !== null ? Math.max(0, Math.abs(lead) + added) : 0;
  const loser = lead > 0 ? attacker : defender;
  const track = lead > 0 ? typeOf(answer.ability) : action.type;
  const lost = damage(fight, loser, track, harm, context);
  if (lead < 0) attacker.state.plan = "succeeded";
  defender.state.responses++;
  context.tell?.((action.plan.item ? resistLine : contestLine)(contest, answer, { lead, harm, track }));
  if (lost && context.tell && isDown(fight.rules, loser)) context.tell(downLine(loser));
}

function landOnBeaten(fight: PinFight, me: PinFighter, item: Usable, beaten: PinFighter[], context: MoveContext): void {
  if (!beaten.length) return;
  const amounts = rollAmounts(me, item, context);
  for (const target of beaten) landUse(fight, me, item, target, amounts, context);
}

export function resolve(fight: PinFight, prompt: PinPrompt, context: MoveContext): void {
  const me = fighterAt(fight, prompt.by);
  const item = prompt.action.plan.item ? usableAt(me.character, prompt.action.plan.item) : undefined;
  const answered: { contest: Contest; answer: Answer }[] = [];
  for (const { on, answer } of prompt.reactions) {
    if (answer) answered.push({ contest: contestOf(fight, prompt, fighterAt(fight, on)), answer });
  }
  if (item) context.tell?.(usedLine(me, item, prompt.action, targetsOf(fight, prompt)));
  for (const { contest, answer } of answered) decide(fight, contest, answer, context);
  if (item) {
    const beaten = answered.flatMap(({ contest, answer }) => (leadOf(contest, answer) < 0 ? contest.defender : []));
    landOnBeaten(fight, me, item, beaten, context);
  }
  for (const { contest, answer } of answered) settlePlan(fight, contest, answer, context);
}

function targetsOf(fight: PinFight, { reactions }: PinPrompt): PinFighter[] {
  return reactions.map(({ on }) => fighterAt(fight, on));
}

export function announce(fight: PinFight, prompt: PinPrompt): Line[] {
  const me = fighterAt(fight, prompt.by);
  const item = usableAt(me.character, prompt.action.plan.item);
  const asked = prompt.reactions.filter(isOpen).map(({ on }) => contestOf(fight, prompt, fighterAt(fight, on)));
  const lines = asked.map(openingLine);
  return item ? [usedLine(me, item, prompt.action, targetsOf(fight, prompt)), ...lines] : lines;
}
