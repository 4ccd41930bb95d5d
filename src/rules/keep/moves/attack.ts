import type { Dice } from "../../dice/dice.ts";
import type { MoveContext } from "../../engine/events.ts";
import type { Form } from "../../engine/form.ts";
import { movesFor } from "../../engine/move.ts";
import { askTarget } from "../../engine/targets.ts";
import { askReach, pathToReach } from "../../movement/reach.ts";
import { say } from "../../text/phrase.ts";
import type { Keep, KeepFight, KeepFighter, Weapon } from "../game.ts";
import { reachOf, walkCostNotes, walkUp } from "../movement.ts";
import { attackOdds } from "../odds.ts";
import { pointsOf } from "../points.ts";
import { challengeAfterOpenings } from "../resolve.ts";
import { d6, weaponLabel } from "../rolls.ts";
import type { Attack } from "../state.ts";
import { refuseIfTooDear, whyNotFreeToAct } from "../turns.ts";

const { move } = movesFor<Keep>();

export type AttackPlan = { target: KeepFighter; weapon: Weapon; dice: Dice };

export function askAttackDice(form: Form, fight: KeepFight, me: KeepFighter, weapon: Weapon): Dice {
  return d6(fight.settings, me.stats, weapon.attack + form.modifier());
}

export function rollAttack(me: KeepFighter, { target, weapon, dice }: AttackPlan, context: MoveContext): Attack {
  const { id: item, name, damage, metBy: resist } = weapon;
  me.lastTarget = target.id;
  return { kind: "attack", roll: context.roll(me, dice), item, name, damage, resist };
}

/** The best weapon that `me` can pay for, and bring to bear on the target if one is given. */
export function usualWeapon(fight: KeepFight, me: KeepFighter, target?: KeepFighter): Weapon | undefined {
  const points = pointsOf(fight, me);
  for (const weapon of me.stats.wielded) {
    if (weapon.cost > points) continue;
    if (!target || !fight.map || pathToReach(fight, me, [target], reachOf(fight, me, weapon)) !== null) return weapon;
  }
  return undefined;
}

export const attack = move({
  icon: "hand-fist",
  fromSheet: ["weapon"],
  blocked: whyNotFreeToAct,
  offers: () => [{ label: say("keep.move.attack"), primary: true }],
  ask(form, fight, me) {
    const best = usualWeapon(fight, me);
    const target = askTarget(form, fight, me, fight.map && best && { reach: reachOf(fight, me, best) });
    const usual = fight.map && !form.has("weapon") ? (usualWeapon(fight, me, target) ?? best) : best;
    const weapon = form.pick("weapon", me.stats.wielded, weaponLabel, usual);
    const dice = askAttackDice(form, fight, me, weapon);
    if (weapon.cost > 1) refuseIfTooDear(fight, me, weapon.cost);
    return { target, weapon, dice, path: askReach(form, fight, me, [target], reachOf(fight, me, weapon)) };
  },
  odds(fight, me, plan, visibility) {
    const odds = attackOdds(fight, plan, visibility);
    return { ...odds, notes: [...walkCostNotes(fight, me, plan.path), ...(odds.notes ?? [])] };
  },
  run(fight, me, plan, context) {
    const contest = rollAttack(me, plan, context);
    walkUp(fight, me, plan.path, context);
    me.state.spent += plan.weapon.cost;
    challengeAfterOpenings(fight, me, contest, [plan.target], context);
  },
});
