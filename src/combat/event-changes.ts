import type { CharacterActor } from "../data/actor.ts";
import { effectData } from "../data/effects/convert.ts";
import { isGameItem } from "../data/item.ts";
import { spending } from "../data/items/spent.ts";
import { pointOf, positionOf } from "../map/tokens.ts";
import { givenId } from "../rules/effects/effect.ts";
import { isFighterEvent, type FightEvent, type FighterEvent } from "../rules/engine/events.ts";
import type { BattleMap } from "../rules/map/battle-map.ts";
import type { Place } from "../rules/map/data.ts";
import { trackPath } from "./actors.ts";
import { same, withCountsJoined, type Change, type Values } from "./changes.ts";

type ActorOf = (fighter: string) => CharacterActor | undefined;
type EffectEvent = Extract<FighterEvent, { effect: unknown }>;

/** What of an effect can differ from an earlier one with its id. Its changes are in `changes` or `system`, by version. */
const EFFECT_FIELDS = ["name", "img", "disabled", "statuses", "changes", "system", "flags"];

function countFor(event: FighterEvent, actor: CharacterActor): Change | undefined {
  if ("track" in event) {
    const by = { [trackPath(event.track)]: event.kind === "damage" ? -event.amount : event.amount };
    return { kind: "count", uuid: actor.uuid, by };
  }
  if (event.kind !== "itemSpent") return undefined;
  const item = actor.items.get(event.item);
  return item && isGameItem(item) ? { kind: "count", uuid: item.uuid, by: spending(item, event.amount) } : undefined;
}

/** The change that leaves an actor's effect as its last event says. */
function effectChange(
  { kind, effect, from: giver }: EffectEvent,
  actor: CharacterActor,
  actorOf: ActorOf,
): Change | undefined {
  const uuid = `${actor.uuid}.ActiveEffect.${effect.id}`;
  const from: Values | null = actor.effects.get(effect.id)?.toObject() ?? null;
  if (kind === "effectEnded") return from ? { kind: "document", uuid, from, to: null } : undefined;
  const original =
    giver &&
    actorOf(giver.by)
      ?.items.get(giver.item)
      ?.effects.find((own) => givenId(own) === effect.id);
  const data = effectData(effect, original);
  if (!from) return { kind: "document", uuid, from, to: { ...data } };

  const { flattenObject, getProperty } = foundry.utils;
  const fresh: Values = new ActiveEffect.implementation(data).toObject();
  const wanted = flattenObject(
    Object.fromEntries(EFFECT_FIELDS.flatMap((key) => (key in fresh ? [[key, fresh[key]]] : []))),
  );
  const differing = Object.entries(wanted).filter(([path, value]) => !same(getProperty(from, path), value));
  const before = Object.fromEntries(differing.map(([path]) => [path, getProperty(from, path) ?? null]));
  return differing.length ? { kind: "set", uuid, from: before, to: Object.fromEntries(differing) } : undefined;
}

/** What these events do to actors, their effects and their items, in the order in which it happened. */
export function changesFor(events: readonly FightEvent[], actorOf: ActorOf): Change[] {
  const done = events.filter(isFighterEvent).flatMap((event) => {
    const actor = actorOf(event.on);
    return actor ? { event, actor, effect: "effect" in event ? `${actor.uuid} ${event.effect.id}` : "" } : [];
  });
  const lastFor = new Map(done.map(({ effect, event }) => [effect, event]));
  const changes = done.flatMap(({ event, actor, effect }) => {
    if (!("effect" in event)) return countFor(event, actor) ?? [];
    return (lastFor.get(effect) === event && effectChange(event, actor, actorOf)) || [];
  });
  return withCountsJoined(changes);
}

/** One move for each token that these events walk. */
export function tokenMovesFor(
  events: readonly FightEvent[],
  combat: Combat.Implementation,
  map: BattleMap | undefined,
): Change[] {
  const steps = new Map<string, Place[]>();
  for (const event of events) {
    if (event.kind === "moved") steps.set(event.on, [...(steps.get(event.on) ?? []), ...event.path.slice(1)]);
  }
  return [...steps].flatMap(([id, places]): Change | [] => {
    const token = combat.combatants.get(id)?.token;
    if (!token || !map || !places.length) return [];
    return {
      kind: "move",
      uuid: token.uuid,
      path: [positionOf(token), ...places.map((place) => pointOf(token, map, place))],
    };
  });
}
