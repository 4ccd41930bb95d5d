import { fold, type Form } from "../../engine/form.ts";
import { movesFor } from "../../engine/move.ts";
import { askTarget } from "../../engine/targets.ts";
import { say, who } from "../../text/phrase.ts";
import { refuse } from "../../text/refusal.ts";
import { woundOf } from "../approach.ts";
import { commit, openExchange } from "../exchange.ts";
import type { PoolFighter, PoolGame, Weapon } from "../game.ts";
import { isLocked, lock, lockedWith } from "../locks.ts";
import { reckonAgainst, stakeOdds, threatOf } from "../odds.ts";
import { askNamed, askStake, askStyle, askWeapon } from "../questions.ts";
import { whyNotFreeToAct } from "../turns.ts";

const { move } = movesFor<PoolGame>();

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

export const attack = move({
  icon: "hand-fist",
  fromSheet: ["weapon", "skill"],
  folded: ["skill", "rating", "anyTalent", "modifier"],
  blocked: (fight, me) => (fight.play.sport ? say("pool.refusal.noFighting") : whyNotFreeToAct(fight, me)),
  offers: () => [{ label: say("pool.move.attack"), primary: true }],
  ask(form, fight, me) {
    const locked = isLocked(fight, me);
    const usable = locked ? me.stats.wieldedClose : me.stats.wielded;
    if (form.has("weapon")) refuseUnusable(form, me, usable);
    const target = askTarget(form, fight, me, locked ? { among: lockedWith(fight, me) } : undefined);
    const weapon = askWeapon(form, usable, usable[0]);
    const purpose = weapon?.ranged ? ("ranged" as const) : ("melee" as const);
    const stake = askStake(form, fight, me, askNamed(form, me) ?? askStyle(form, fight, me, purpose), "attack");
    return { target, weapon, purpose, stake, dice: stake.dice };
  },
  outlook(fight, me, { target, weapon, purpose, stake }, visibility) {
    const reckoning = reckonAgainst(fight, target, threatOf(purpose, stake), visibility);
    reckoning.notes.push(say("pool.note.wound", { wound: woundOf(me.stats, stake.approach, weapon) }));
    if (isLocked(fight, me)) reckoning.notes.push(say("pool.note.locked"));
    return stakeOdds(fight, me, stake, reckoning);
  },
  run(fight, me, { target, weapon, purpose, stake }, context) {
    if (purpose === "melee" && !target.state.unaware) lock(me, target);
    const commitment = commit(me, stake, context, weapon);
    openExchange(fight, me, { kind: "exchange", purpose, commitment }, [target], context);
    me.lastTarget = target.id;
    me.state.unaware = target.state.unaware = false;
  },
});
