import { standing, type Fight, type Fighter, type Game } from "../engine/fight.ts";
import type { Form } from "../engine/form.ts";
import { knowsOf, lastFoe } from "../engine/roster.ts";
import { askTarget, targetsOf } from "../engine/targets.ts";
import type { Path } from "../map/data.ts";
import { askBurst, type Centre } from "../movement/burst.ts";
import { labelFrom, nearestFirst } from "../movement/measure.ts";
import { askReach, reachableTogether, type Reach } from "../movement/reach.ts";
import { detail, say, who } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { isUsable, readyItems, type Usable } from "./items.ts";
import { isHostile, isSpent, type Use } from "./use.ts";

export type UsePlan<G extends Game = Game> = {
  item: Usable;
  /** A burst on a map may take nobody, its own user, or someone whom the sender cannot see. */
  targets: Fighter<G>[];
  path?: Path | undefined;
  /** Where a burst on a map falls. */
  centre?: Centre<G> | undefined;
};

const nameOf = ({ name }: Usable): string => name;

/** An item that is spent is offered only to be refused by name, if it was asked for. */
function choicesOf(form: Form, { character }: Fighter): Usable[] {
  return form.has("item") ? character.items.filter(isUsable) : readyItems(character);
}

function unlessSpent(me: Fighter, item: Usable): Usable {
  return isSpent(item.use) ? refuse("use.refusal.spent", { item: detail(me, item.name) }) : item;
}

export function askItem(form: Form, me: Fighter): Usable {
  const items = choicesOf(form, me);
  if (!items.length) refuse("use.refusal.nothing", { name: who(me) });
  if (items.length > 1 && !form.has("item")) form.guess("item", say("use.refusal.chooseItem"));
  return unlessSpent(me, form.pick("item", items, nameOf));
}

/** For a move that may or may not be a use, as a declaration. */
export function askItemOrNone(form: Form, me: Fighter): Usable | undefined {
  const item = form.pickOrNone("item", choicesOf(form, me), nameOf);
  return item && unlessSpent(me, item);
}

/** With no roll there is nothing to modify, so the question is not shown. */
export function askModifier(form: Form, { roll }: Use): number {
  return roll || form.has("modifier") ? form.modifier() : 0;
}

/** Whom help can reach: oneself, then friends, then anyone. Someone who is only down can still be helped. */
function helpable<G extends Game>(form: Form, fight: Fight<G>, me: Fighter<G>): Fighter<G>[] {
  const present = fight.fighters.filter((one) => one !== me && !one.defeated && !one.withdrawn);
  const seen = nearestFirst(
    fight,
    me,
    present.filter(({ id }) => form.visibility.sees(id)),
  );
  return [me, ...seen.filter(({ side }) => side === me.side), ...seen.filter(({ side }) => side !== me.side)];
}

/** The default targets: the last one first, then in the order listed. */
function usualFoes<G extends Game>(fight: Fight<G>, me: Fighter<G>, listed: readonly Fighter<G>[]): Fighter<G>[] {
  const last = lastFoe(fight, me);
  const foes = listed.filter((other) => other.side !== me.side && knowsOf(me, other));
  return foes.toSorted((a, b) => Number(b === last) - Number(a === last));
}

/** Targets given by id, found without listing everyone. Whatever is amiss is left for the full question to refuse. */
function givenTargets<G extends Game>(form: Form, fight: Fight<G>, me: Fighter<G>, use: Use): Fighter<G>[] | undefined {
  const given = form.drafting ? undefined : form.peek("targets");
  if (!Array.isArray(given) || !given.length || given.length > (use.targets === "one" ? 1 : use.count))
    return undefined;
  const hostile = isHostile(use);
  const targets: Fighter<G>[] = [];
  for (const id of given) {
    const target = standing(fight, id);
    if (!target || (hostile && target === me) || !form.visibility.sees(id) || targets.includes(target))
      return undefined;
    targets.push(target);
  }
  form.take("targets");
  form.take("target");
  return targets;
}

function askOne<G extends Game>(form: Form, fight: Fight<G>, me: Fighter<G>, use: Use, reach: Reach): Fighter<G> {
  // An empty list says nothing, but is no stray answer either.
  form.take("targets");
  if (isHostile(use)) return askTarget(form, fight, me, { reach });
  return form.pick("target", helpable(form, fight, me), labelFrom(fight, me, form.visibility));
}

function askSeveral<G extends Game>(form: Form, fight: Fight<G>, me: Fighter<G>, use: Use, reach: Reach): Fighter<G>[] {
  const most = use.targets === "one" ? 1 : use.count;
  const hostile = isHostile(use);
  const listed = hostile ? targetsOf(form, fight, me) : helpable(form, fight, me);
  if (!listed.length) refuse("refusal.noTarget");
  const meant = hostile ? usualFoes(fight, me, listed) : listed.filter(({ side }) => side === me.side);
  const reachable = form.has("targets") ? [] : reachableTogether(fight, me, meant, reach, most + 1);
  const usual = reachable.length ? reachable : meant;
  if (usual.length > most && !form.has("targets") && !form.has("target")) {
    form.guess("targets", say("refusal.chooseTarget"));
  }
  return form.several("targets", listed, labelFrom(fight, me, form.visibility), most, usual.slice(0, most));
}

/**
 * Asks whom a use is aimed at. It takes `targets`, or for one of them `target`. On a map its user may first walk as far
 * as `movement`. Ask it last, since a dialog shows no question after a refusal.
 */
export function askUseTargets<G extends Game>(
  form: Form,
  fight: Fight<G>,
  me: Fighter<G>,
  item: Usable,
  movement = 0,
): UsePlan<G> {
  const { use } = item;
  const reach = { range: use.range, movement };
  if (use.targets === "self") {
    form.take("anyDistance");
    return { item, targets: form.several("targets", [me], who, 1, [me]) };
  }
  if (use.targets === "burst" && fight.map) {
    const usual = isHostile(use) ? undefined : me;
    return { item, ...askBurst(form, fight, fight.map, me, { ...reach, radius: use.radius, usual }) };
  }
  const one = use.targets === "one" && !form.has("targets");
  const targets = one
    ? [askOne(form, fight, me, use, reach)]
    : (givenTargets(form, fight, me, use) ?? askSeveral(form, fight, me, use, reach));
  return { item, targets, path: askReach(form, fight, me, targets, reach) };
}
