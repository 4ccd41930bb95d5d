import { damage } from "../engine/changes.ts";
import type { Line, MoveContext } from "../engine/events.ts";
import { fighterAt, standing } from "../engine/fight.ts";
import { isOpen, openPrompt } from "../engine/prompts.ts";
import { detail, say, who } from "../text/phrase.ts";
import { usableAt } from "../uses/items.ts";
import { landUse, rollAmounts, useLine } from "../uses/land.ts";
import { canDefend, defenceAgainst, marginDamage, overcomes, totalToHit } from "./defence.ts";
import type { KeepFight, KeepFighter, KeepPrompt } from "./game.ts";
import { attackLine, attackSlots, manoeuvreLine, useResultLine, type Exchange } from "./lines.ts";
import { approachName } from "./rolls.ts";
import {
  loseReadied,
  NO_ROLL,
  type Answer,
  type Attack,
  type Contest,
  type Manoeuvre,
  type RolledUse,
} from "./state.ts";

function exchangeOf<C extends Contest>(
  fight: KeepFight,
  contest: C,
  attacker: KeepFighter,
  target: KeepFighter,
  given: Answer | null,
): Exchange<C> {
  const answer = given ?? NO_ROLL;
  return { contest, attacker, target, answer, won: overcomes(fight, contest, target, answer) };
}

function resolveAttack(fight: KeepFight, exchange: Exchange<Attack>, context: MoveContext): void {
  const { contest, target, answer, won } = exchange;
  const extra = won ? marginDamage(contest, target, answer) : 0;
  if (won) damage(fight, target, "health", contest.damage + extra, context);
  context.tell?.(attackLine(fight, exchange, extra));
}

function resolveManoeuvre(fight: KeepFight, exchange: Exchange<Manoeuvre>, context: MoveContext): void {
  context.tell?.(manoeuvreLine(fight, exchange));
  if (!exchange.won) return;
  loseReadied(exchange.target.state);
  exchange.target.state.offBalance = true;
}

function resolveUse(
  fight: KeepFight,
  me: KeepFighter,
  contest: RolledUse,
  exchanges: Exchange<RolledUse>[],
  context: MoveContext,
): void {
  const item = usableAt(me.character, contest.item);
  if (!item) return context.tell?.({ by: me.id, text: say("keep.line.itemGone", { name: who(me) }) });
  const targets = exchanges.map(({ target }) => target);
  context.tell?.({ ...useLine(me, item, targets), rolls: [{ label: say("use.roll"), roll: contest.roll }] });
  const amounts = exchanges.some(({ won }) => won) ? rollAmounts(me, item, context) : undefined;
  const gainsByMargin = item.use.damage !== null && defenceAgainst(contest) !== undefined;
  for (const exchange of exchanges) {
    const { target, answer, won } = exchange;
    const extra = won && gainsByMargin ? marginDamage(contest, target, answer) : 0;
    context.tell?.(useResultLine(fight, exchange, extra));
    if (won && amounts) landUse(fight, me, item, target, { ...amounts, damage: amounts.damage + extra }, context);
  }
}

export function resolve(fight: KeepFight, { by, action, reactions }: KeepPrompt, context: MoveContext): void {
  const me = fighterAt(fight, by);
  if (action.kind === "use") {
    const exchanges = reactions.map((reaction) =>
      exchangeOf(fight, action, me, fighterAt(fight, reaction.on), reaction.answer),
    );
    return resolveUse(fight, me, action, exchanges, context);
  }
  for (const { on, answer } of reactions) {
    const target = fighterAt(fight, on);
    if (action.kind === "attack") resolveAttack(fight, exchangeOf(fight, action, me, target, answer), context);
    if (action.kind === "manoeuvre") resolveManoeuvre(fight, exchangeOf(fight, action, me, target, answer), context);
  }
}

/** An opposed roll is always answered. A d6 attack is answered only if it hits someone who can defend. */
function mayAnswer(fight: KeepFight, contest: Contest, target: KeepFighter): boolean {
  const defence = defenceAgainst(contest);
  return !defence || (contest.roll.total >= totalToHit(fight, target) && canDefend(fight, target, defence));
}

/** Puts a roll to its targets. */
export function challenge(
  fight: KeepFight,
  me: KeepFighter,
  contest: Contest,
  targets: readonly KeepFighter[],
  context: MoveContext,
): void {
  const defence = defenceAgainst(contest);
  for (const { state } of targets) {
    if (defence === "parry") state.meleeFaced++;
    if (defence === "dodge") state.rangedFaced++;
  }
  const first = targets[0];
  if (!first) return;
  // Most moves of a forecast are attacks that nobody answers, so these skip the prompt.
  if (contest.kind === "attack" && !mayAnswer(fight, contest, first)) {
    return resolveAttack(fight, exchangeOf(fight, contest, me, first, NO_ROLL), context);
  }
  const reactions = targets.map((one) => ({ on: one.id, answer: mayAnswer(fight, contest, one) ? null : NO_ROLL }));
  openPrompt(fight, me, contest, reactions);
}

/** Puts a roll to its targets, once any readied attacks that its maker has walked into are dealt with. */
export function challengeAfterOpenings(
  fight: KeepFight,
  me: KeepFighter,
  contest: Contest,
  targets: readonly KeepFighter[],
  context: MoveContext,
): void {
  if (fight.prompts.length) fight.play.interrupted = { by: me.id, targets: targets.map(({ id }) => id), contest };
  else challenge(fight, me, contest, targets, context);
}

export function resumeInterrupted(fight: KeepFight, context: MoveContext): void {
  const { interrupted } = fight.play;
  if (!interrupted) return;
  fight.play.interrupted = null;
  const targets = interrupted.targets.flatMap((id) => standing(fight, id) ?? []);
  challenge(fight, fighterAt(fight, interrupted.by), interrupted.contest, targets, context);
}

export function announce(fight: KeepFight, { by, action, reactions }: KeepPrompt): Line[] {
  const me = fighterAt(fight, by);
  const asked = reactions.filter(isOpen).map(({ on }) => fighterAt(fight, on));
  const lineFor = (target: KeepFighter): Line => {
    const slots = { name: who(me), target: who(target) };
    const line = { by, on: target.id };
    switch (action.kind) {
      case "attack":
        return { ...line, item: action.item, text: say("keep.line.attacks", attackSlots(action, me, target)) };
      case "manoeuvre": {
        const approach = detail(me, approachName(action.approach));
        return { ...line, text: say("keep.line.manoeuvres", { ...slots, approach }) };
      }
      case "use":
        return { by: target.id, text: say(`keep.line.may.${defenceAgainst(action) ?? "resist"}`, slots) };
      case "opening":
        return { by: target.id, text: say(action.arrived ? "keep.line.arrives" : "keep.line.aboutToAct", slots) };
    }
  };
  const item = action.kind === "use" ? usableAt(me.character, action.item) : undefined;
  const targets = reactions.map(({ on }) => fighterAt(fight, on));
  return [...(item ? [useLine(me, item, targets)] : []), ...asked.map(lineFor)];
}

/** A roll is sealed while it waits behind a readied attack, and so is a private one that waits for an answer. */
export function rerollSealed({ play, prompts }: KeepFight, context: MoveContext): void {
  const reroll = (contest: Contest): void => {
    contest.roll = context.roll({ id: contest.roll.by }, contest.roll.dice);
  };
  if (play.interrupted) reroll(play.interrupted.contest);
  for (const { action } of prompts) if (action.kind !== "opening" && action.roll.privacy) reroll(action);
}
