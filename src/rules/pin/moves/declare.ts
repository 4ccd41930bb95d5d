import type { Answers, Form } from "../../engine/form.ts";
import type { Offer } from "../../engine/move.ts";
import { promptFor } from "../../engine/prompts.ts";
import { askTarget } from "../../engine/targets.ts";
import { say, who, type Phrase } from "../../text/phrase.ts";
import { refuse } from "../../text/refusal.ts";
import { askItem } from "../../uses/ask.ts";
import { useOffers, whyNothingToUse } from "../../uses/offers.ts";
import { typeName, TYPES } from "../abilities.ts";
import { pressingAhead } from "../chase.ts";
import {
  aimedAt,
  answersOf,
  askDeclaration,
  askPlanReach,
  askUse,
  askWords,
  describe,
  plainAttack,
  summarise,
  type Declared,
} from "../declaration.ts";
import { move, type PinFight, type PinFighter } from "../game.ts";
import { goLast } from "../initiative.ts";
import { planReach } from "../movement.ts";
import { declarationOdds, ownDeclarationOdds } from "../odds.ts";
import { barringLock, isPlainAttack, owesDeclaration, planType, planWeapon, setDeclaration } from "../plans.ts";
import { bestAttackOf, bestWeapon } from "../sheet.ts";
import type { Declaration } from "../state.ts";
import { courseOf, foeWithin, likelyFoes } from "../targets.ts";
import { reconcile, whyNotDeclaring, whyNotResolving } from "../turns.ts";

const FOLDED = ["second", "difficulty", "aim", "weapon", "modifier", "item"] as const;

/** Someone whom the close caught undecided may still declare, until their slot or a Pin uses up their turn. */
function whyNotDeclare(fight: PinFight, me: PinFighter): Phrase | undefined {
  return owesDeclaration(me) && !promptFor(fight, me) ? undefined : whyNotDeclaring(fight);
}

function unlessLocked(me: PinFighter, declared: Declared): Declared {
  const lock = barringLock(me.state, declared.declaration);
  return lock ? refuse("pin.refusal.locked", { name: who(me), type: typeName(lock) }) : declared;
}

function makeDeclaration(fight: PinFight, me: PinFighter, { declaration }: Declared): void {
  setDeclaration(me, declaration);
  if (fight.play.phase === "resolve") goLast(fight, me);
}

function declareOffers(fight: PinFight, me: PinFighter): Offer[] {
  const { phase, chase } = fight.play;
  const { declaration } = me.state;
  const label = say(phase === "declare" ? "pin.move.declare" : "pin.offer.declareLate");
  if (declaration) return [{ label, input: answersOf(fight, me, declaration) }];
  if (phase === "resolve") return [{ label, primary: !me.npc }];
  // NPCs are left out, since a mob would search for a path on every row.
  if (fight.map && !me.npc && !plainAttack(fight, me)) {
    const hint = say("pin.offer.noFoeInReach");
    return [{ label: say("pin.plan.run"), hint, input: { rating: "" }, instant: true, primary: true }, { label }];
  }
  if (!chase) return [{ label, primary: true }];
  return [
    { label: say("pin.offer.pressAhead"), input: pressingAhead(me, chase), instant: true, primary: true },
    { label: say("pin.offer.hinder"), input: { aim: "stop" } },
    { label },
  ];
}

/** The best attack of each Type on each foe, stopping one who has another plan, and a run or pressing ahead. */
function usualChoices(fight: PinFight, me: PinFighter): Answers[] {
  const { chase } = fight.play;
  const attacks = TYPES.flatMap((type) =>
    likelyFoes(fight, me).map(({ id }) => ({ rating: bestAttackOf(me.stats, type), target: id })),
  );
  const stops = likelyFoes(fight, me)
    .filter(({ state: { declaration } }) => declaration && !isPlainAttack(declaration))
    .map(({ id }) => ({ rating: me.stats.attack, target: id, aim: "stop" }));
  return [...attacks, ...stops, chase ? pressingAhead(me, chase) : { rating: "" }];
}

export const declare = move({
  icon: "bullhorn",
  fromSheet: ["rating", "weapon"],
  folded: FOLDED,
  blocked: whyNotDeclare,
  offers: declareOffers,
  worthTrying: usualChoices,
  ask: (form, fight, me) => unlessLocked(me, askDeclaration(form, fight, me)),
  odds: ownDeclarationOdds,
  run: makeDeclaration,
});

const always = (): boolean => true;

/** Declares a use. `declare` does the same when it is given an item. */
export const use = move({
  icon: "wand-sparkles",
  fromSheet: ["item"],
  folded: ["difficulty", "modifier"],
  blocked: (fight, me) => whyNotDeclare(fight, me) ?? whyNothingToUse(me, always),
  offers: (fight, me) => (fight.play.phase === "declare" ? useOffers(fight, me, always) : []),
  ask: (form, fight, me) => unlessLocked(me, askUse(form, fight, me, askWords(form), askItem(form, me))),
  odds: ownDeclarationOdds,
  run: makeDeclaration,
});

/** The last declaration, with the best weapon in place of one that is no longer in hand. */
function lastDeclaration(me: PinFighter): Declaration {
  const last = me.state.previous ?? refuse("pin.refusal.nothingToRepeat", { name: who(me) });
  const type = planType(last);
  if (!type || !last.weapon || planWeapon(me, last)) return last;
  return { ...last, weapon: bestWeapon(me.stats, type)?.id ?? null };
}

/** The same against a new foe if the old one is gone, or undefined if it cannot be repeated. */
function repeated(fight: PinFight, me: PinFighter): Declaration | undefined {
  const last = lastDeclaration(me);
  if (courseOf(fight, me, last)) return last;
  const foe = last.item ? undefined : foeWithin(fight, me, planReach(me, last));
  return foe && aimedAt(last, me, foe);
}

function repeatOffers(fight: PinFight, me: PinFighter): Offer[] {
  const again = repeated(fight, me);
  if (!again) return [];
  // The target goes with the click, so that it is never anyone but the one on the button.
  const input = again.aim && !again.item ? { target: again.targets[0] } : {};
  const [hint, tooltip] = [summarise(fight, me, again), describe(fight, me, again)];
  return [{ label: say("pin.move.repeat"), hint, tooltip, input, instant: true }];
}

function askRepeat(form: Form, fight: PinFight, me: PinFighter): Declaration {
  if (!form.has("target")) return repeated(fight, me) ?? refuse("pin.refusal.cannotRepeat", { name: who(me) });
  const last = lastDeclaration(me);
  if (!last.aim || last.item) return refuse("refusal.badTarget");
  const target = askTarget(form, fight, me);
  if (last.anyDistance && last.targets[0] === target.id) return last;
  return askPlanReach(form, fight, me, aimedAt(last, me, target), target).declaration;
}

export const repeat = move({
  icon: "repeat",
  blocked(fight, me) {
    const { declaration, previous } = me.state;
    if (!previous) return say("pin.refusal.nothingToRepeat", { name: who(me) });
    return whyNotDeclaring(fight) ?? (declaration ? say("pin.refusal.declared", { name: who(me) }) : undefined);
  },
  offers: repeatOffers,
  ask: (form, fight, me) => ({ declaration: askRepeat(form, fight, me) }),
  run: (_, me, { declaration }) => setDeclaration(me, declaration),
});

/** After the close: to correct a difficulty, or to give a latecomer an action. */
export const amend = move({
  icon: "pen-to-square",
  gm: true,
  folded: FOLDED,
  blocked: whyNotResolving,
  offers(fight, me) {
    const { declaration } = me.state;
    return [{ label: say("pin.move.amend"), input: declaration ? answersOf(fight, me, declaration) : {} }];
  },
  ask: (form, fight, me) => unlessLocked(me, askDeclaration(form, fight, me)),
  odds: declarationOdds,
  run(fight, me, { declaration }) {
    setDeclaration(me, declaration);
    reconcile(fight);
  },
});
