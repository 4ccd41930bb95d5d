import { knowsOf } from "../engine/roster.ts";
import type { MovementRules } from "../engine/rule-set.ts";
import { isInReach, pathToReach, type Reach } from "../movement/reach.ts";
import { say } from "../text/phrase.ts";
import { typeOf, type AbilityType } from "./abilities.ts";
import type { Pin, PinFight, PinFighter, Weapon } from "./game.ts";
import { needsRoll, planType, planWeapon } from "./plans.ts";
import { bestWeapon } from "./sheet.ts";
import type { Declaration } from "./state.ts";
import { whyNotFreeToAct } from "./turns.ts";

/** How far an action goes with no weapon, in cells. */
const BARE_RANGE = { physical: 1, mental: 6 } as const;
/** Someone who does nothing else goes this many times as far. */
const RUN = 2;

/** How far `me` can still walk with an action that takes a roll or an item. */
export function moveLeft({ stats, state }: PinFighter): number {
  return Math.max(0, stats.derived.move - state.walked);
}

function available(_: PinFight, me: PinFighter): number {
  const { declaration, walked } = me.state;
  const runs = declaration && !declaration.item && !needsRoll(declaration);
  return runs ? Math.max(0, RUN * me.stats.derived.move - walked) : moveLeft(me);
}

/** A fighter walks only in their own slot, so a plan that is lost takes its move with it. */
export const movement: MovementRules<Pin> = {
  blocked: (fight, me) => (fight.play.phase === "declare" ? say("pin.refusal.walkLater") : whyNotFreeToAct(fight, me)),
  available,
  pay(_, me, cells) {
    me.state.walked += cells;
  },
};

export function reachWith(me: PinFighter, type: AbilityType, weapon: Weapon | undefined): Reach {
  return { range: weapon ? weapon.range : BARE_RANGE[type], movement: moveLeft(me) };
}

/** All the movement that is left, and the range of their best attack. */
export function runReach(fight: PinFight, me: PinFighter): Reach {
  const type = typeOf(me.stats.attack);
  return { range: reachWith(me, type, bestWeapon(me.stats, type)).range, movement: available(fight, me) };
}

/** The reach of a plan that is not a use. */
export function planReach(me: PinFighter, plan: Declaration): Reach {
  return reachWith(me, planType(plan) ?? "physical", planWeapon(me, plan));
}

export function heldWeapons({ stats }: PinFighter, type?: AbilityType): Weapon[] {
  return stats.weapons.filter((weapon) => weapon.equipped && weapon.type === (type ?? weapon.type));
}

/** The best weapon that can get to the target, or else just the best. */
export function weaponFor(fight: PinFight, me: PinFighter, type: AbilityType, target: PinFighter): Weapon | undefined {
  const best = bestWeapon(me.stats, type);
  if (!fight.map) return best;
  const held = heldWeapons(me, type);
  if (held.length < 2) return best;
  return held.find((weapon) => pathToReach(fight, me, [target], reachWith(me, type, weapon)) !== null) ?? best;
}

/** Whether a response with this weapon can get at its attacker. On a map, one that found an unseen foe would place them. */
export function reachesBack(
  fight: PinFight,
  me: PinFighter,
  attacker: PinFighter,
  type: AbilityType,
  weapon: Weapon | undefined,
): boolean {
  return !fight.map || (knowsOf(me, attacker) && isInReach(fight, me, attacker, reachWith(me, type, weapon).range));
}
