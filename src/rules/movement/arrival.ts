/** A path is planned and priced as if nobody were hidden. Only on arrival does a walker find its end taken. */
import type { Fight, Fighter } from "../engine/fight.ts";
import { sameCell, type Crowd, type Path, type Place } from "../map/data.ts";
import { crowdOf, placeOf } from "./measure.ts";

/** Having the targets in reach counts for more than any nearness to the path's end. */
const IN_REACH = 1000;

function hiddenFrom({ fighters }: Fight, me: Fighter): Place[] {
  return fighters.filter((other) => other.hidden && other !== me).map(placeOf);
}

/** Everyone else, seen or not. */
export function wholeCrowd(fight: Fight, me: Fighter): Crowd {
  const crowd = crowdOf(fight, me);
  return { ...crowd, passable: [...crowd.passable, ...hiddenFrom(fight, me)] };
}

/**
 * The steps that are really taken. If someone hidden stands at the path's end, its last steps go to the nearest free
 * place instead, and one step further if that keeps its goal in reach.
 */
export function stepsTaken(fight: Fight, me: Fighter, path: Path): readonly Place[] {
  const { map } = fight;
  const { steps, to, length, goal } = path;
  const hidden = hiddenFrom(fight, me);
  if (!map || !hidden.length || !map.whyNotStand(to, { blocking: hidden, passable: [] })) return steps;
  const crowd = wholeCrowd(fight, me);
  const start = map.shortened(placeOf(me), path, crowd, Infinity);
  const rest = map.pathToBest(start.to, crowd, length - start.length + (goal ? 1 : 0), (place) => {
    const inReach = goal?.places.every((target) => map.reaches(place, target, goal.range));
    // Of places equally near the end, one is better than stopping short.
    return (inReach ? IN_REACH : 0) - map.distance(place, to) - (sameCell(place, start.to) ? 0.1 : 0);
  });
  return [...start.steps, ...rest.steps];
}
