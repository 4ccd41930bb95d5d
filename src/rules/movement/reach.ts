import type { Fight, Fighter, Game } from "../engine/fight.ts";
import type { Form } from "../engine/form.ts";
import type { Visibility } from "../engine/visibility.ts";
import type { BattleMap } from "../map/battle-map.ts";
import type { Path, Place } from "../map/data.ts";
import { say, who, type Phrase, type Slot } from "../text/phrase.ts";
import { Refusal, refuse } from "../text/refusal.ts";
import { crowdOf, inUnits, movementInUnits, placeOf } from "./measure.ts";

/** How far an action goes, in cells. */
export interface Reach {
  /** Null is any distance, though still along a clear line. */
  range: number | null;
  /** How far its maker may walk first. */
  movement: number;
}

/** Something aimed at: a fighter, or a point. */
export interface Aim {
  place: Place;
  name: Slot;
}

export const aimAt = (target: Fighter): Aim => ({ place: placeOf(target), name: who(target) });

/** Whether `target` is within range and sight of `me`, as they stand. With no map, everyone is. */
export function isInReach({ map }: Fight, me: Fighter, target: Fighter, range: number | null): boolean {
  return !map || map.reaches(placeOf(me), placeOf(target), range ?? Infinity);
}

/**
 * The walk that brings all the targets within reach: undefined if none is needed, and null if none will do.
 * It is for a policy, and for a plan that is carried out later than it was asked.
 */
export function pathToReach(
  fight: Fight,
  me: Fighter,
  targets: readonly Fighter[],
  reach: Reach,
): Path | null | undefined {
  if (!fight.map) return undefined;
  const places = targets.filter((target) => target !== me).map(placeOf);
  return pathToPlaces(fight, fight.map, me, places, reach);
}

/** The same, for a point. */
export function pathToPoint(fight: Fight, me: Fighter, point: Place, reach: Reach): Path | null | undefined {
  return fight.map && pathToPlaces(fight, fight.map, me, [point], reach);
}

/** The first of `targets`, up to `most`, that one walk can bring within reach together. */
export function reachableTogether<G extends Game>(
  fight: Fight<G>,
  me: Fighter<G>,
  targets: readonly Fighter<G>[],
  reach: Reach,
  most: number,
): Fighter<G>[] {
  if (!fight.map) return targets.slice(0, most);
  const together: Fighter<G>[] = [];
  for (const target of targets) {
    if (together.length >= most) break;
    if (pathToReach(fight, me, [...together, target], reach) !== null) together.push(target);
  }
  return together;
}

/**
 * The last question of a move that has targets. Returns the walk that it needs, if any: give it to the plan as `path`,
 * which the dialog then tells of, and to `walkPath` in `run`.
 * @throws Refusal with the distance, if no walk will do and the GM has not ticked `anyDistance`.
 */
export function askReach(
  form: Form,
  fight: Fight,
  me: Fighter,
  targets: readonly Fighter[],
  reach: Reach,
): Path | undefined {
  // One whom the sender can aim at but not see is in touch with them, and is not measured.
  const seen = fight.map ? targets.filter((target) => target !== me && form.visibility.sees(target.id)) : undefined;
  return askToReach(form, fight, me, seen?.map(aimAt), reach);
}

export function askToReach(
  form: Form,
  fight: Fight,
  me: Fighter,
  aims: readonly Aim[] | undefined,
  reach: Reach,
): Path | undefined {
  const { map } = fight;
  if (!map || !aims) {
    form.take("anyDistance");
    return undefined;
  }
  const places = aims.map(({ place }) => place);
  const path = pathToPlaces(fight, map, me, places, reach, form.visibility);
  if (!form.gm) {
    if (form.take("anyDistance")) refuse("refusal.gmOnly");
  } else if ((path !== undefined || form.peek("anyDistance") !== undefined) && form.flag("anyDistance"))
    return undefined;
  if (path === null) throw new Refusal(whyOutOfReach(fight, map, me, aims, reach, form.visibility));
  return path;
}

function pathToPlaces(
  fight: Fight,
  map: BattleMap,
  me: Fighter,
  places: readonly Place[],
  { range, movement }: Reach,
  visibility?: Visibility,
): Path | null | undefined {
  const from = placeOf(me);
  if (places.every((place) => map.reaches(from, place, range ?? Infinity))) return undefined;
  const goal = { places, range: range ?? Infinity };
  const path = map.pathToReach(from, places, goal.range, crowdOf(fight, me, visibility), movement);
  return path ? { steps: path.steps, to: path.to, length: path.length, goal } : null;
}

function whyOutOfReach(
  fight: Fight,
  map: BattleMap,
  me: Fighter,
  aims: readonly Aim[],
  { range, movement }: Reach,
  visibility: Visibility,
): Phrase {
  const from = placeOf(me);
  const cells = range ?? Infinity;
  const crowd = crowdOf(fight, me, visibility);
  const lost = aims.find(({ place }) => !map.pathToReach(from, [place], cells, crowd, movement));
  if (!lost) return say("map.refusal.spreadOut", { name: who(me), targets: aims.map(({ name }) => name) });
  const distance = map.distance(from, lost.place);
  const where = { target: lost.name, distance: inUnits(map, distance) };
  const problem =
    range === null || !map.hasClearLine(from, lost.place)
      ? say("map.refusal.noLine", where)
      : say("map.refusal.tooFar", { ...where, reach: inUnits(map, range) });
  const left = movementInUnits(map, movement);
  if (movement <= 0) return say("map.refusal.cannotWalk", { problem, name: who(me) });
  const way = map.pathToReach(from, [lost.place], cells, crowd);
  if (!way) return say("map.refusal.noWay", { problem, name: who(me) });
  return say("map.refusal.longWay", { problem, name: who(me), way: inUnits(map, map.cost(way.length)), left });
}

/** What a dialog says of the walk that comes with its move. */
export function walkNote(map: BattleMap, me: Fighter, { length }: Path): Phrase {
  return say("map.walksFirst", { name: who(me), distance: inUnits(map, map.cost(length)) });
}
