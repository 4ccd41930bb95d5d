import { oddsOf } from "../dice/odds.ts";
import type { Form } from "../engine/form.ts";
import { askNothing, movesFor, type Move, type Offer } from "../engine/move.ts";
import { askTargetNumber } from "../engine/questions.ts";
import { LIMITS } from "../limits.ts";
import { detail, fromRoll, say, stat, who, type Slot } from "../text/phrase.ts";
import type { Defence, Keep, KeepFight, KeepFighter } from "./game.ts";
import { cannotAct, memberOf, spendPoint } from "./members.ts";
import { approachName, approachNote, askKeepRoll, bestApproach, LADDER } from "./rolls.ts";

const { move } = movesFor<Keep>();

const ORDINARY_TARGET = 15;

function oneClick(name: string, slots?: Record<string, Slot>): Offer[] {
  return [{ label: say(`keep.move.${name}`), tooltip: say(`keep.tip.${name}`, slots), instant: true }];
}

export const walk = move({
  icon: "person-running",
  blocked: cannotAct,
  offers: (_, me) => oneClick("move", { squares: stat(me, me.stats.derived.move) }),
  ask: askNothing,
  run: spendPoint,
});

export function readyDefence(fight: KeepFight, me: KeepFighter, defence: Defence): void {
  spendPoint(fight, me);
  memberOf(fight, me)[defence] = true;
}

function defenceMove(defence: Defence, icon: string): Move<Keep> {
  return move({
    icon,
    blocked: (fight, me) =>
      cannotAct(fight, me) ??
      (memberOf(fight, me)[defence] ? say(`keep.${defence}.already`, { name: who(me) }) : undefined),
    offers: () => oneClick(defence),
    ask: askNothing,
    run: (fight, me) => readyDefence(fight, me, defence),
  });
}

export const parry = defenceMove("parry", "shield-halved");
export const dodge = defenceMove("dodge", "wind");

export function askTrigger(form: Form): string {
  return form.text("trigger", LIMITS.declaration);
}

export function readyAttack(fight: KeepFight, me: KeepFighter, trigger: string): void {
  spendPoint(fight, me);
  memberOf(fight, me).triggers.push(trigger);
}

export const ready = move({
  icon: "crosshairs",
  blocked: cannotAct,
  ask: (form) => ({ trigger: askTrigger(form) }),
  outlook: () => ({ notes: [say("keep.note.ready")] }),
  run: (fight, me, { trigger }) => readyAttack(fight, me, trigger),
});

export const checkInFight = move({
  icon: "dice-d20",
  fromSheet: ["rating", "skill"],
  blocked: cannotAct,
  ask: (form, _, me) => ({
    ...askKeepRoll(form, me.stats, bestApproach(me.stats)),
    need: askTargetNumber(form, LADDER, ORDINARY_TARGET),
  }),
  outlook: (_, me, { approach, dice, need }) => ({
    chance: oddsOf(dice).atLeast(need),
    need,
    notes: [approachNote(me.stats, approach), say("keep.note.check")],
  }),
  run(fight, me, { approach, dice, need }, context) {
    const roll = context.roll(me, dice);
    spendPoint(fight, me);
    const result = roll.total >= need ? "success" : "failure";
    // A check has no consequence for all to see, so its verdict is as secret as its dice.
    context.tell?.({
      by: me.id,
      text: say("keep.line.checks", { name: who(me), need, verdict: fromRoll(roll, say(`keep.verdict.${result}`)) }),
      why: say("keep.why.check", { total: fromRoll(roll, roll.total), need }),
      rolls: [{ label: say("keep.roll.plain", { approach: detail(me, approachName(approach)) }), roll }],
      tone: roll.privacy ? undefined : result,
    });
  },
});

export const done = move({
  icon: "check",
  endsTurn: true,
  blocked: cannotAct,
  offers: () => oneClick("done"),
  ask: askNothing,
  run(fight, me) {
    memberOf(fight, me).points = 0;
  },
});
