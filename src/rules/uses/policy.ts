import { isHarmful, tickOf, type Effect } from "../effects/effect.ts";
import { trackIdIn } from "../engine/changes.ts";
import { trackOf, type Fight, type Fighter, type Game } from "../engine/fight.ts";
import type { Answers } from "../engine/form.ts";
import { knownFoes, knowsOf, lastFoe } from "../engine/roster.ts";
import { caughtBy } from "../movement/burst.ts";
import { nearestFirst, placeOf } from "../movement/measure.ts";
import { pathToReach, reachableTogether, type Reach } from "../movement/reach.ts";
import { meanOf } from "./amount.ts";
import type { UsePlan } from "./ask.ts";
import { isUsable, type Usable } from "./items.ts";
import { removedBy } from "./land.ts";
import { isHostile, isSpent, type Use } from "./use.ts";

/** A fight seldom lasts long enough for more rounds of an effect to matter. */
const ROUNDS_THAT_COUNT = 3;
/** A round under a condition or a change is worth about this share of an attack. */
const ROUND_OF_EFFECT = 0.45;
/** Nobody is healed until they are down to this share of the track. */
const HURT = 0.45;
/** Healing someone in danger keeps their attacks in the fight too. */
const RESCUE = 1.5;
/** Of a mob, only so many are weighed, so that a move costs no more in a large fight. */
const MOST_WEIGHED = 8;
/** What a burst does to the wrong side counts this many times against it. */
const MISPLACED = 2;

type Weighed<G extends Game> = UsePlan<G> & { worth: number };

function effectWorth(effect: Effect, bearer: Fighter, attack: number): number {
  if (bearer.character.effects.some(({ id }) => id === effect.id)) return 0;
  const rounds = effect.lasts === "rounds" ? Math.min(effect.rounds, ROUNDS_THAT_COUNT) : ROUNDS_THAT_COUNT;
  const changes = effect.changes.length || effect.conditions.length ? attack * ROUND_OF_EFFECT : 0;
  return rounds * Math.max(tickOf(effect)?.amount ?? 0, changes);
}

/** What a use is worth, in points of damage, if it lands on one of those for whom it is meant. */
function worthOn(fight: Fight, use: Use, hostile: boolean, target: Fighter, attack: number): number {
  const { value, max } = trackOf(target, trackIdIn(fight.rules.sheet, use.track));
  const damage = meanOf(use.damage);
  // A use on oneself may cost blood, but is never worth the last of it.
  if (!hostile && damage > 0 && damage >= value) return 0;
  let worth = hostile ? Math.min(damage, Math.max(value, attack)) : -damage;
  if (!hostile && value <= max * HURT) worth += RESCUE * Math.min(meanOf(use.healing), max - value);
  for (const effect of use.gives) worth += effectWorth(effect, target, attack);
  if (!use.removes.length) return worth;
  for (const effect of removedBy(use, target)) worth += isHarmful(effect) === hostile ? -attack : attack;
  return worth;
}

function candidatesOf<G extends Game>(fight: Fight<G>, me: Fighter<G>, use: Use): readonly Fighter<G>[] {
  if (use.targets === "self") return [me];
  if (isHostile(use)) {
    const last = lastFoe(fight, me);
    const known = knownFoes(fight, me);
    const most = Math.max(MOST_WEIGHED, use.count);
    const foes = known.length > most ? nearestFirst(fight, me, known).slice(0, most) : known;
    return last && last !== foes[0] ? [last, ...foes.filter((foe) => foe !== last)] : foes;
  }
  const friends = [me];
  for (const other of fight.fighters) {
    if (other === me || other.side !== me.side || other.defeated || other.withdrawn) continue;
    if ((use.healing || !other.out) && knowsOf(me, other) && friends.push(other) >= MOST_WEIGHED) break;
  }
  return friends;
}

/** Undefined if it cannot be worth more than `least`, which is known before any path is searched for. */
function weigh<G extends Game>(
  fight: Fight<G>,
  me: Fighter<G>,
  item: Usable,
  attack: number,
  reach: Reach,
  least: number,
): Weighed<G> | undefined {
  const { use } = item;
  const most = use.targets === "one" ? 1 : use.count;
  const hostile = isHostile(use);
  const worthy: { target: Fighter<G>; worth: number }[] = [];
  let highest = 0;
  for (const target of candidatesOf(fight, me, use)) {
    const worth = worthOn(fight, use, hostile, target, attack);
    if (worth > 0) worthy.push({ target, worth });
    highest = Math.max(highest, worth);
  }
  if (highest * Math.min(most, worthy.length) <= least) return undefined;
  const ranked = worthy.sort((a, b) => b.worth - a.worth).map(({ target }) => target);
  const targets = reachableTogether(fight, me, ranked, reach, most);
  const worth = worthy.reduce((sum, one) => sum + (targets.includes(one.target) ? one.worth : 0), 0);
  return { item, targets, worth };
}

/** The best burst on a map, of those that are centred on a token. */
function weighBurst<G extends Game>(
  fight: Fight<G>,
  me: Fighter<G>,
  item: Usable,
  attack: number,
  reach: Reach,
): Weighed<G> | undefined {
  const { use } = item;
  const hostile = isHostile(use);
  const worthOf = (target: Fighter): number => {
    const meant = (target.side !== me.side) === hostile;
    return knowsOf(me, target) ? worthOn(fight, use, hostile, target, attack) * (meant ? 1 : -MISPLACED) : 0;
  };
  let best: Weighed<G> | undefined;
  for (const around of candidatesOf(fight, me, use)) {
    const path = around.out ? null : pathToReach(fight, me, [around], reach);
    if (path === null) continue;
    const place = placeOf(around);
    const targets = caughtBy(fight, place, use.radius, me, path);
    const worth = targets.reduce((sum, target) => sum + worthOf(target), 0);
    if (worth > (best?.worth ?? 0)) best = { item, targets, centre: { place, around }, worth };
  }
  return best;
}

/**
 * The use that does more than plain attacks would, if there is one. `attack` is what one of those deals when it lands,
 * and `priceOf` how many of them a use takes the place of: Infinity if it cannot be paid for. On a map,
 * `movementFor` says how far `me` may walk before it.
 */
export function bestUse<G extends Game>(
  fight: Fight<G>,
  me: Fighter<G>,
  attack: number,
  priceOf: (use: Use) => number,
  movementFor?: (use: Use) => number,
): UsePlan<G> | undefined {
  let best: UsePlan<G> | undefined;
  let gain = 0;
  for (const item of me.character.items) {
    if (!isUsable(item) || isSpent(item.use)) continue;
    const price = priceOf(item.use) * attack;
    if (price === Infinity) continue;
    const reach = { range: item.use.range, movement: (fight.map && movementFor?.(item.use)) ?? 0 };
    const plan =
      fight.map && item.use.targets === "burst"
        ? weighBurst(fight, me, item, attack, reach)
        : weigh(fight, me, item, attack, reach, price + gain);
    if (!plan || plan.worth - price <= gain) continue;
    best = plan;
    gain = plan.worth - price;
  }
  return best;
}

/** The answers that ask for this use. */
export function useAnswers({ item, targets, centre }: UsePlan): Answers {
  if (centre?.around) return { item: item.id, target: centre.around.id };
  if (centre) return { item: item.id, column: centre.place.column, row: centre.place.row };
  return { item: item.id, targets: targets.map(({ id }) => id) };
}
