import type { Fight, Fighter, Game } from "../engine/fight.ts";
import type { Visibility } from "../engine/visibility.ts";
import type { BattleMap } from "../map/battle-map.ts";
import type { Crowd, Place } from "../map/data.ts";
import { say, who, type Phrase, type Slot } from "../text/phrase.ts";

/** On a map, everyone has a place. */
export function placeOf({ id, place }: Fighter): Place {
  if (!place) throw new Error(`"${id}" is in a fight on a map, but has no place on it.`);
  return place;
}

/** So many cells, in the scene's units. */
export function inUnits({ data }: BattleMap, cells: number): Phrase {
  if (!data.units.trim()) return say("map.cells", { count: toTenths(cells) });
  return say("map.distance", { distance: toTenths(cells * data.distance), units: data.units });
}

/** What is left of `movement` to walk, in the scene's units. */
export function movementInUnits(map: BattleMap, movement: number): Phrase {
  // Half a cell that the diagonal rule drops from a cost is added to what is left, and the other way round.
  return inUnits(map, Math.max(0, -map.cost(-movement)));
}

const toTenths = (number: number): number => Math.round(number * 10) / 10;

/**
 * Those whom `me` must walk round. Only a visible foe who is still fighting blocks the way. Only an NPC keeps off
 * someone hidden, since a path or a refusal would show a player where they are.
 */
export function crowdOf(fight: Fight, me: Fighter, visibility?: Visibility): Crowd {
  const blocking: Place[] = [];
  const passable: Place[] = [];
  const fallen: Place[] = [];
  for (const other of fight.fighters) {
    if (other === me || (other.hidden && !(me.npc && (visibility?.sees(other.id) ?? true)))) continue;
    if (other.out) fallen.push(placeOf(other));
    else (other.side === me.side || other.hidden ? passable : blocking).push(placeOf(other));
  }
  return { blocking, passable, fallen };
}

/** With no map, they stay in the order given. */
export function nearestFirst<G extends Game>(
  { map }: Fight<G>,
  me: Fighter<G>,
  others: readonly Fighter<G>[],
): readonly Fighter<G>[] {
  if (!map) return others;
  const measured = others.map((other) => ({ other, distance: map.distance(placeOf(me), placeOf(other)) }));
  return measured.sort((a, b) => a.distance - b.distance).map(({ other }) => other);
}

/** Labels a list of targets: each one's name, with their distance from `me` if there is a map. */
export function labelFrom({ map }: Fight, me: Fighter, visibility: Visibility): (other: Fighter) => Slot {
  if (!map) return who;
  return (other) => {
    if (other === me || !visibility.sees(other.id)) return who(other);
    const [from, to] = [placeOf(me), placeOf(other)];
    const slots = { name: who(other), distance: inUnits(map, map.distance(from, to)) };
    return say(map.hasClearLine(from, to) ? "map.target" : "map.targetBehindWall", slots);
  };
}
