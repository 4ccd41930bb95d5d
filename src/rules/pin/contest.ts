import { isDown } from "../engine/roster.ts";
import { damage } from "../engine/changes.ts";
import type { Rolled } from "../dice/dice.ts";
import type { MoveContext } from "../engine/events.ts";
import { answersInPerson } from "../engine/prompts.ts";
import type { Ability, AbilityType } from "./abilities.ts";
import type { Contest, Declaration, PinFight, PinFighter } from "./game.ts";
import { contestLine, downLine, openingLine, planFateLine } from "./lines.ts";
import { carryOut, counterPlan, planAttempt, planWeapon } from "./plans.ts";
import { fateOf, planAtStake, survives, type Response } from "./responses.ts";
import { rollAttempt, type Attempt } from "./rolls.ts";
import { needsRoll, seatOf } from "./seats.ts";
import { bestWeapon } from "./sheet.ts";

/** One party to a contest. */
export interface Contender {
  fighter: PinFighter;
  abilities: readonly Ability[];
  type: AbilityType;
  roll: Rolled;
  /** What they add to the margin if they win; undefined if they do no harm. */
  weapon: number | undefined;
}

export interface Result {
  winner: Contender;
  loser: Contender;
  /** 0 is a tie, which achieves nothing for either. */
  margin: number;
  harm: number;
}

export type Manner = "mutual" | "pressesOn" | "meets" | "defends" | "waived";

/** How a contest was answered. No `response` is a waived one. */
export interface Reply {
  response: Response | undefined;
  attempt: Attempt;
  roll: Rolled;
  words: string;
}

function contenderOf(fight: PinFight, me: PinFighter, plan: Declaration, type: AbilityType, roll: Rolled): Contender {
  return { fighter: me, abilities: plan.abilities, type, roll, weapon: planWeapon(fight, me, plan) };
}

/** Compares the totals and deals the harm. Returns the defender's lead. */
function decide(
  fight: PinFight,
  attacker: Contender,
  defender: Contender,
  told: { manner: Manner; words: string },
  context: MoveContext,
): number {
  const lead = defender.roll.total - attacker.roll.total;
  const [winner, loser] = lead > 0 ? [defender, attacker] : [attacker, defender];
  const margin = Math.abs(lead);
  const harm = margin && winner.weapon !== undefined ? margin + winner.weapon : 0;
  damage(fight, loser.fighter, winner.type, harm, context);
  if (lead < 0) seatOf(fight, attacker.fighter).plan = "succeeded";
  seatOf(fight, defender.fighter).responded = true;
  context.tell?.(contestLine(fight, attacker, defender, told, { winner, loser, margin, harm }));
  if (context.tell && isDown(fight.rules, loser.fighter)) context.tell(downLine(loser.fighter));
  return lead;
}

/** Rolls a plan against its target. Unless the target declared against `me` in the same Type, they must respond. */
export function engage(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  attempt: Attempt,
  target: PinFighter,
  context: MoveContext,
): void {
  const { play } = fight;
  const { type } = attempt;
  const mine = seatOf(fight, me);
  const theirs = seatOf(fight, target);
  const roll = rollAttempt(fight, me, attempt, context);
  mine.plan = "spent";

  const counter = counterPlan(fight, me, type, target);
  const answer = counter && planAttempt(fight, target, counter);
  if (counter && answer) {
    const attacker = contenderOf(fight, me, plan, type, roll);
    const defender = contenderOf(fight, target, counter, type, rollAttempt(fight, target, answer, context));
    const lead = decide(fight, attacker, defender, { manner: "mutual", words: counter.words }, context);
    theirs.plan = lead > 0 ? "succeeded" : "spent";
    mine.responded = true;
    return;
  }

  const pin = play.slots.indexOf(me.id) < play.slots.indexOf(target.id);
  play.contest = { attacker: me.id, defender: target.id, type, aim: plan.aim ?? "harm", roll, pin };
  if (pin && fight.settings.pinMovesUp) theirs.under ??= me.id;
  if (answersInPerson(fight, target)) context.tell?.(openingLine(me, target, play.contest, plan));
}

function mannerOf(contest: Contest, response: Response | undefined): Manner {
  if (!response) return "waived";
  if (!contest.pin) return "defends";
  return response.pressesOn ? "pressesOn" : "meets";
}

/** A plan that has come through a Pin resolves at once if the setting and its opposition allow; otherwise it waits. */
function goOn(
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  proved: Ability | undefined,
  context: MoveContext,
): void {
  const seat = seatOf(fight, me);
  if (proved && !seat.proven.includes(proved)) seat.proven.push(proved);
  if (fight.settings.pinMovesUp && !plan.aim && (proved || !needsRoll(plan))) {
    carryOut(fight, me, plan, planAttempt(fight, me, plan), context);
  } else context.tell?.(planFateLine(me, "waits"));
}

/** Closes the open contest with its defender's reply. */
export function conclude(fight: PinFight, me: PinFighter, contest: Contest, reply: Reply, context: MoveContext): void {
  const { response, attempt, roll, words } = reply;
  const foe = fight.byId.get(contest.attacker);
  const attack = foe && seatOf(fight, foe).declaration;
  if (!foe || !attack) throw new Error("A contest has outlived its attacker's declaration.");
  const seat = seatOf(fight, me);
  const plan = planAtStake(seat, contest);
  const fate = fateOf(seat, contest, response);
  const weapon = response?.harms ? (bestWeapon(me.stats, attempt.type)?.damage ?? 0) : undefined;

  fight.play.contest = null;
  const attacker = contenderOf(fight, foe, attack, contest.type, contest.roll);
  const defender = { fighter: me, abilities: attempt.abilities, type: attempt.type, roll, weapon };
  const lead = decide(fight, attacker, defender, { manner: mannerOf(contest, response), words }, context);

  if (isDown(fight.rules, me)) return;
  if (!plan) {
    // Who had declared nothing has now had their say.
    if (contest.pin && seat.plan === "waiting") seat.plan = "spent";
  } else if (survives(fate, lead)) {
    goOn(fight, me, plan, response?.pressesOn && lead > 0 ? response.ability : undefined, context);
  } else {
    seat.plan = "lost";
    context.tell?.(planFateLine(me, "lost", fate));
  }
}
