import { fighterAt } from "../../engine/fight.ts";
import type { Form } from "../../engine/form.ts";
import { askNothing, movesFor } from "../../engine/move.ts";
import { answerPrompt, requirePrompt, whilePrompted } from "../../engine/prompts.ts";
import { askTarget } from "../../engine/targets.ts";
import { LIMITS } from "../../limits.ts";
import { askReach, isInReach } from "../../movement/reach.ts";
import { detail, say, who, type Phrase } from "../../text/phrase.ts";
import type { Keep, KeepFight, KeepFighter, Weapon } from "../game.ts";
import { attackOdds } from "../odds.ts";
import { hasPassedWithin, offerOpening, openingFor, playersToAsk, weaponsFor } from "../openings.ts";
import { challenge } from "../resolve.ts";
import { weaponLabel } from "../rolls.ts";
import { NO_ROLL, type ReadiedAttack } from "../state.ts";
import { refuseIfTooDear, whyNotFreeToAct } from "../turns.ts";
import { askAttackDice, rollAttack, usualWeapon } from "./attack.ts";

const { move } = movesFor<Keep>();

export type ReadyCondition = Omit<ReadiedAttack, "paid">;

export function askCondition(form: Form, { map }: KeepFight): ReadyCondition {
  const onReach = (map !== undefined || form.has("onReach")) && form.flag("onReach", !form.has("trigger"));
  return { onReach, trigger: form.text("trigger", LIMITS.declaration) };
}

export function readyAttack(me: KeepFighter, condition: ReadyCondition, paid: number): void {
  me.state.spent += paid;
  me.state.readied.push({ ...condition, paid });
}

export function readiedLabel(me: KeepFighter, { trigger, onReach }: ReadyCondition): Phrase {
  if (trigger) return say("keep.tracker.trigger", { trigger: detail(me, trigger) });
  return say(onReach ? "keep.tracker.onReach" : "keep.tracker.noTrigger");
}

export const ready = move({
  icon: "crosshairs",
  folded: ["weapon"],
  blocked: whyNotFreeToAct,
  ask(form, fight, me) {
    const condition = askCondition(form, fight);
    const { wielded } = me.stats;
    const matters = form.has("weapon") || wielded.some(({ cost }) => cost !== 1);
    const paid = matters ? form.pick("weapon", wielded, weaponLabel, usualWeapon(fight, me)).cost : 1;
    refuseIfTooDear(fight, me, paid);
    return { condition, paid };
  },
  odds: (_, __, { paid }) => ({ notes: [say("keep.note.ready"), say("keep.note.costs", { count: paid })] }),
  run: (_, me, { condition, paid }) => readyAttack(me, condition, paid),
});

export function canFireAt(fight: KeepFight, me: KeepFighter, target: KeepFighter, weapon: Weapon): boolean {
  return hasPassedWithin(fight, me, target, weapon) || isInReach(fight, me, target, weapon.range);
}

/** The readied attack that an opening is for: the first that waits for a foe to come within reach, or else the first. */
export function dueIndex(fight: KeepFight, me: KeepFighter): number {
  return openingFor(fight, me)
    ? Math.max(
        0,
        me.state.readied.findIndex(({ onReach }) => onReach),
      )
    : 0;
}

/** Makes an attack that Ready has paid for. */
export const fire = move({
  icon: "bolt",
  fromSheet: ["weapon"],
  folded: ["readied"],
  blocked(fight, me) {
    if (!me.state.readied.length) return say("keep.refusal.noTrigger", { name: who(me) });
    return openingFor(fight, me) ? undefined : whilePrompted(fight);
  },
  offers: (fight, me) => [{ label: say("keep.move.fire"), primary: openingFor(fight, me) !== undefined }],
  ask(form, fight, me) {
    const options = me.state.readied.map((attack, index) => ({ id: `${index + 1}`, attack, index }));
    const due = options[dueIndex(fight, me)];
    const { attack, index } = form.pick("readied", options, (option) => readiedLabel(me, option.attack), due);
    const opening = openingFor(fight, me);
    const target = askTarget(form, fight, me, { usual: opening && fighterAt(fight, opening.by) });
    const weapons = weaponsFor(me, attack);
    const usual = weapons.find((one) => canFireAt(fight, me, target, one));
    const weapon = form.pick("weapon", weapons, weaponLabel, usual);
    const dice = askAttackDice(form, fight, me, weapon);
    const measured = hasPassedWithin(fight, me, target, weapon) ? [] : [target];
    askReach(form, fight, me, measured, { range: weapon.range, movement: 0 });
    return { index, target, weapon, dice };
  },
  odds: (fight, _, plan, visibility) => attackOdds(fight, plan, visibility),
  run(fight, me, plan, context) {
    const contest = rollAttack(me, plan, context);
    const opening = openingFor(fight, me);
    me.state.readied.splice(plan.index, 1);
    // One opening is good for one attack, and any others stay readied.
    if (opening) answerPrompt(opening, me, NO_ROLL);
    challenge(fight, me, contest, [plan.target], context);
  },
});

/** Lets an opening pass, and with `all` every other of this side's turn. */
export const wait = move({
  icon: "hourglass-half",
  blocked: (fight, me) => (openingFor(fight, me) ? undefined : say("keep.refusal.noOpening", { name: who(me) })),
  offers: () => [
    { label: say("keep.move.wait"), tooltip: say("keep.tip.wait"), instant: true },
    { label: say("keep.offer.waitForAll"), tooltip: say("keep.tip.waitForAll"), input: { all: true }, instant: true },
  ],
  ask: (form) => ({ all: form.flag("all") }),
  run(fight, me, { all }) {
    answerPrompt(requirePrompt(fight, me), me, NO_ROLL);
    if (all) fight.play.watchers = fight.play.watchers.filter((id) => id !== me.id);
  },
});

export function mustStopBefore(fight: KeepFight, npc: KeepFighter): boolean {
  return fight.play.watchers.length > 0 && npc.npc && !npc.state.announced && playersToAsk(fight, npc).length > 0;
}

/** What the policy does before an NPC's first move, while a player holds a readied attack. */
export const stopForReadied = move({
  icon: "hand",
  gm: true,
  buttonless: true,
  forced: true,
  blocked: (fight, me) =>
    whyNotFreeToAct(fight, me, 0) ?? (mustStopBefore(fight, me) ? undefined : say("keep.refusal.noWatcher")),
  ask: askNothing,
  run(fight, me) {
    me.state.announced = true;
    offerOpening(fight, me, playersToAsk(fight, me), false);
  },
});
