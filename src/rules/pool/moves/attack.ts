import { fold, type Form } from "../../engine/form.ts";
import { movesFor } from "../../engine/move.ts";
import { askTarget } from "../../engine/targets.ts";
import { askReach, pathToReach } from "../../movement/reach.ts";
import { walkPath } from "../../movement/walk.ts";
import { say, who } from "../../text/phrase.ts";
import { refuse } from "../../text/refusal.ts";
import { woundOf } from "../approach.ts";
import { commit, openExchange } from "../exchange.ts";
import type { PoolFight, PoolFighter, Pool, Weapon } from "../game.ts";
import { areClose, isLocked, lock, lockedWith } from "../locks.ts";
import { longestOf, reachWith } from "../movement.ts";
import { reckonAgainst, stakeOdds, threatOf } from "../odds.ts";
import { askNamed, askStake, askStyle, askWeapon } from "../questions.ts";
import { whyNotFreeToAct } from "../turns.ts";

const { move } = movesFor<Pool>();

/** Refuses a weapon that they have but cannot use now, with the reason. */
function refuseUnusable(form: Form, me: PoolFighter, usable: Weapon[]): void {
  const given = fold(String(form.peek("weapon")));
  const isGiven = ({ id, name }: Weapon): boolean => fold(id) === given || fold(name) === given;
  const weapon = usable.some(isGiven) ? undefined : me.stats.weapons.find(isGiven);
  if (!weapon) return;
  refuse(weapon.equipped ? "pool.refusal.lockedShot" : "pool.refusal.notEquipped", {
    name: who(me),
    weapon: weapon.name,
  });
}

function usableWeapons(fight: PoolFight, me: PoolFighter): Weapon[] {
  return isLocked(fight, me) ? me.stats.wieldedClose : me.stats.wielded;
}

/** The heaviest weapon that can reach the target. */
function usualWeapon(fight: PoolFight, me: PoolFighter, target: PoolFighter, usable: Weapon[]): Weapon | undefined {
  if (!fight.map || usable.length < 2) return usable[0];
  const reaches = (weapon: Weapon): boolean => pathToReach(fight, me, [target], reachWith(fight, me, weapon)) !== null;
  return usable.find(reaches) ?? longestOf(usable);
}

function askVictim(form: Form, fight: PoolFight, me: PoolFighter, usable: Weapon[]): PoolFighter {
  if (!isLocked(fight, me))
    return askTarget(form, fight, me, fight.map && { reach: reachWith(fight, me, longestOf(usable)) });
  const among = lockedWith(fight, me);
  const given = form.peek("target");
  if (typeof given === "string" && fight.byId.has(given) && form.visibility.sees(given) && !form.drafting) {
    form.take("target");
    return (
      among.find(({ id }) => id === given) ??
      refuse("pool.refusal.lockedTarget", { name: who(me), names: among.map(who) })
    );
  }
  return askTarget(form, fight, me, { among });
}

export const attack = move({
  icon: "hand-fist",
  fromSheet: ["weapon", "skill"],
  folded: ["skill", "rating", "anyTalent", "modifier"],
  blocked: (fight, me) => (fight.play.sport ? say("pool.refusal.noFighting") : whyNotFreeToAct(fight, me)),
  offers: () => [{ label: say("pool.move.attack"), primary: true }],
  ask(form, fight, me) {
    const usable = usableWeapons(fight, me);
    if (form.has("weapon")) refuseUnusable(form, me, usable);
    const target = askVictim(form, fight, me, usable);
    const weapon = askWeapon(form, usable, usualWeapon(fight, me, target, usable));
    const purpose = weapon?.ranged ? ("ranged" as const) : ("melee" as const);
    const stake = askStake(form, fight, me, askNamed(form, me) ?? askStyle(form, fight, me, purpose), "attack");
    const path = askReach(form, fight, me, [target], reachWith(fight, me, weapon));
    return { target, weapon, purpose, stake, path, dice: stake.dice };
  },
  odds(fight, me, { target, weapon, purpose, stake }, visibility) {
    const reckoning = reckonAgainst(fight, target, threatOf(purpose, stake), visibility);
    reckoning.notes.push(say("pool.note.wound", { wound: woundOf(me.stats, stake.approach, weapon) }));
    if (isLocked(fight, me)) reckoning.notes.push(say("pool.note.locked"));
    return stakeOdds(fight, me, stake, reckoning);
  },
  run(fight, me, { target, weapon, purpose, stake, path }, context) {
    walkPath(fight, me, path, context);
    if (purpose === "melee" && !target.state.unaware && areClose(fight, me, target)) lock(me, target);
    const commitment = commit(me, stake, context, weapon);
    openExchange(fight, me, { kind: "exchange", purpose, commitment }, [target], context);
    me.lastTarget = target.id;
    me.state.unaware = target.state.unaware = false;
  },
});
