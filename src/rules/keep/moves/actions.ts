import { oddsOf } from "../../dice/odds.ts";
import { askNothing, movesFor, type Move, type Offer } from "../../engine/move.ts";
import { askTargetNumber } from "../../engine/questions.ts";
import { askTarget } from "../../engine/targets.ts";
import { askReach, type Reach } from "../../movement/reach.ts";
import { detail, fromRoll, say, stat, who, type Slot } from "../../text/phrase.ts";
import { check as checkRules } from "../check.ts";
import { ORDINARY_TARGET_NUMBER, type Defence } from "../constants.ts";
import type { Keep, KeepFight, KeepFighter } from "../game.ts";
import { movement, reachOf, walkCostNotes, walkUp } from "../movement.ts";
import { chanceToOvercome } from "../odds.ts";
import { giveUpTurn, pointsOf } from "../points.ts";
import { challengeAfterOpenings } from "../resolve.ts";
import { approachName, approachNote, approachWith, askKeepRoll, bestApproach } from "../rolls.ts";
import type { Approach } from "../state.ts";
import { whyNotFreeToAct } from "../turns.ts";

const { move } = movesFor<Keep>();

/** How far a taunt or a trick carries, in cells. */
const EARSHOT = 6;

function oneClick(name: string, slots?: Record<string, Slot>, primary = false): Offer[] {
  return [{ label: say(`keep.move.${name}`), tooltip: say(`keep.tip.${name}`, slots), instant: true, primary }];
}

export const buyMove = move({
  icon: "person-running",
  blocked: whyNotFreeToAct,
  offers: (_, me) => oneClick("move", { squares: stat(me, me.stats.derived.move) }),
  ask: askNothing,
  run(fight, me) {
    me.state.spent++;
    if (fight.map) me.movement += me.stats.derived.move;
  },
});

export function readyDefence({ state }: KeepFighter, defence: Defence): void {
  state.spent++;
  state[defence] = true;
}

function defenceMove(defence: Defence, icon: string): Move<Keep> {
  return move({
    icon,
    blocked: (fight, me) =>
      whyNotFreeToAct(fight, me) ?? (me.state[defence] ? say(`keep.${defence}.already`, { name: who(me) }) : undefined),
    offers: () => oneClick(defence),
    ask: askNothing,
    run: (_, me) => readyDefence(me, defence),
  });
}

export const parry = defenceMove("parry", "shield-halved");
export const dodge = defenceMove("dodge", "wind");

/** A manoeuvre of the body needs a neighbour. One of the mind carries further. */
function manoeuvreReach(fight: KeepFight, me: KeepFighter, { trait }: Approach): Reach {
  const bodily = trait === "strength" || trait === "dexterity" || trait === "toughness";
  return reachOf(fight, me, { range: bodily ? 1 : EARSHOT, cost: 1 });
}

export const manoeuvre = move({
  icon: "arrows-spin",
  folded: ["rating", "modifier"],
  blocked: whyNotFreeToAct,
  ask(form, fight, me) {
    const target = askTarget(form, fight, me);
    const { approach, dice } = askKeepRoll(form, me.stats, bestApproach(me.stats));
    return { target, approach, dice, path: askReach(form, fight, me, [target], manoeuvreReach(fight, me, approach)) };
  },
  odds(fight, me, { target, approach, dice, path }, visibility) {
    const notes = [...walkCostNotes(fight, me, path), approachNote(me.stats, approach), say("keep.note.manoeuvre")];
    if (!visibility.seesStats(target.id)) return { notes };
    const answer = approachName(approachWith(target.stats, approach.trait));
    notes.push(say("keep.note.resistedWith", { name: who(target), approach: answer }));
    return { chance: chanceToOvercome(dice, target, approach.trait), notes };
  },
  run(fight, me, { target, approach, dice, path }, context) {
    const roll = context.roll(me, dice);
    walkUp(fight, me, path, context);
    me.state.spent++;
    me.lastTarget = target.id;
    challengeAfterOpenings(fight, me, { kind: "manoeuvre", roll, approach }, [target], context);
  },
});

export const check = move({
  icon: "dice-d20",
  narrative: true,
  fromSheet: ["rating", "skill"],
  blocked: whyNotFreeToAct,
  ask: (form, _, me) => ({
    ...askKeepRoll(form, me.stats, bestApproach(me.stats)),
    need: askTargetNumber(form, checkRules.ladder, ORDINARY_TARGET_NUMBER),
  }),
  odds: (_, me, { approach, dice, need }) => ({
    chance: oddsOf(dice).atLeast(need),
    need,
    notes: [approachNote(me.stats, approach), say("keep.note.costs", { count: 1 })],
  }),
  run(_, me, { approach, dice, need }, context) {
    const roll = context.roll(me, dice);
    me.state.spent++;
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
  blocked: (fight, me) => movement.blocked(fight, me),
  offers: (fight, me) => oneClick("done", undefined, pointsOf(fight, me) === 0),
  ask: askNothing,
  run: (_, me) => giveUpTurn(me),
});
