import { othersOf } from "../engine/roster.ts";
import { standing } from "../engine/fight.ts";
import type { Offer } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who } from "../text/phrase.ts";
import { engage } from "./contest.ts";
import { summarise } from "./declaration.ts";
import { unlessFreeToAct } from "./declare.ts";
import { move, type Declaration, type PinFight, type PinFighter } from "./game.ts";
import { actionOdds } from "./odds.ts";
import { carryOut, planAttempt } from "./plans.ts";
import { diceSeen } from "./rolls.ts";
import { current } from "./round.ts";
import { seatOf } from "./seats.ts";
import { spreadTarget } from "./targets.ts";

const needsNewTarget = ({ aim, target }: Declaration): boolean => aim !== null && target === null;

function reaimOffers(fight: PinFight, me: PinFighter, declared: Declaration): Offer[] {
  const target = spreadTarget(fight, me)?.id;
  const reaim = { label: say("pin.offer.reaim") };
  const letGo = { label: say("pin.offer.pass"), input: { target: "" }, instant: true };
  if (!target) return [{ ...letGo, primary: true }, reaim];
  const hint = summarise(fight, { ...declared, target });
  return [{ label: say("pin.move.act"), hint, input: { target }, instant: true, primary: true }, reaim, letGo];
}

function actOffers(fight: PinFight, me: PinFighter, visibility: Visibility): Offer[] {
  const declared = seatOf(fight, me).declaration;
  if (!declared) return [{ label: say("pin.offer.pass"), instant: true, primary: true }];
  if (needsNewTarget(declared)) return reaimOffers(fight, me, declared);
  const go = { label: say("pin.move.act"), instant: true, primary: true };
  const attempt = planAttempt(fight, me, declared);
  if (!attempt) return [{ ...go, hint: say("pin.plan.free") }];
  const { chance } = actionOdds(fight, me, declared, attempt, visibility);
  const hint = chance === undefined ? undefined : say("pin.offer.chance", { chance: percent(chance) });
  return [{ ...go, hint }, { label: say("pin.offer.modify") }];
}

/** Plays a declaration in its own slot. */
export const act = move({
  icon: "person-running",
  endsTurn: true,
  blocked: (fight, me) =>
    unlessFreeToAct(fight) ?? (current(fight) === me ? undefined : say("pin.refusal.notYourSlot", { name: who(me) })),
  offers: actOffers,
  ask(form, fight, me) {
    let declared = seatOf(fight, me).declaration;
    if (declared && needsNewTarget(declared)) {
      const target = form.targetOrNone(othersOf(fight, me), spreadTarget(fight, me));
      declared = target ? { ...declared, target: target.id } : null;
    }
    const rolls = declared && planAttempt(fight, me, declared);
    const modifier = rolls ? form.modifier() : 0;
    const attempt = declared && modifier ? planAttempt(fight, me, declared, modifier) : (rolls ?? undefined);
    return { declared, attempt, dice: attempt && diceSeen(fight, me, attempt, form.visibility) };
  },
  outlook: (fight, me, { declared, attempt }, visibility) =>
    declared ? actionOdds(fight, me, declared, attempt, visibility) : { notes: [say("pin.note.pass")] },
  run(fight, me, { declared, attempt }, context) {
    const seat = seatOf(fight, me);
    if (!declared) {
      seat.plan = "spent";
      return;
    }
    seat.declaration = declared;
    const target = standing(fight, declared.target);
    if (target && attempt) engage(fight, me, declared, attempt, target, context);
    else carryOut(fight, me, declared, attempt, context);
  },
});
