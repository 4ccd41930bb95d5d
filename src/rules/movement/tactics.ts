import type { Fight, Fighter, Game } from "../engine/fight.ts";
import type { Command } from "../engine/move.ts";
import { knownFoes, lastFoe } from "../engine/roster.ts";
import type { Path } from "../map/data.ts";
import { crowdOf, nearestFirst, placeOf } from "./measure.ts";
import { isInReach, type Reach } from "./reach.ts";

/** An archer backs away from a foe who is nearer than this many cells. */
const SAFE_DISTANCE = 4;
const FOES_TO_TRY = 2;

/** The foe whom `me` can attack after the shortest walk, if `movement` pays for one. Of equals, the last foe. */
export function reachableFoe<G extends Game>(
  fight: Fight<G>,
  me: Fighter<G>,
  { range, movement }: Reach,
  foes: readonly Fighter<G>[] = knownFoes(fight, me),
): Fighter<G> | undefined {
  const { map } = fight;
  const last = lastFoe(fight, me);
  if (last && isInReach(fight, me, last, range) && foes.includes(last)) return last;
  if (!map) return foes[0];
  const cells = range ?? Infinity;
  const nearestFrom = (place = placeOf(me)): Fighter<G> | undefined => {
    let nearest: Fighter<G> | undefined;
    let least = Infinity;
    for (const foe of foes) {
      const distance = map.distance(place, placeOf(foe));
      if (distance >= least || !map.reaches(place, placeOf(foe), cells)) continue;
      nearest = foe;
      least = distance;
    }
    return nearest;
  };
  const near = nearestFrom();
  if (near || movement <= 0) return near;
  const path = map.pathToAny(placeOf(me), foes.map(placeOf), cells, crowdOf(fight, me), movement);
  return path && nearestFrom(path.to);
}

/** The walk that takes `me` as far as `movement` goes towards the nearest target, round walls; none if it gains nothing. */
export function closeIn(
  fight: Fight,
  me: Fighter,
  { range, movement }: Reach,
  targets: readonly Fighter[] = knownFoes(fight, me),
): Path | undefined {
  if (!fight.map || movement <= 0 || !targets.length) return undefined;
  const path = fight.map.approach(placeOf(me), targets.map(placeOf), range ?? Infinity, crowdOf(fight, me), movement);
  return path.steps.length ? path : undefined;
}

/** The walk that takes an archer away from the foes who are too near, and keeps `target` in range; none if it gains nothing. */
export function keepAway(fight: Fight, me: Fighter, target: Fighter, { range, movement }: Reach): Path | undefined {
  const { map } = fight;
  const safe = Math.min(range ?? Infinity, SAFE_DISTANCE);
  if (!map || movement <= 0 || safe < 2) return undefined;
  const from = placeOf(me);
  const threats = knownFoes(fight, me).map(placeOf);
  if (threats.every((threat) => map.distance(from, threat) >= safe)) return undefined;
  const shot = { target: placeOf(target), range: range ?? Infinity, threats, safe };
  const path = map.keepDistance(from, shot, crowdOf(fight, me), movement);
  return path?.steps.length ? path : undefined;
}

/** The command that walks a policy's path. */
export function walkCommand(me: Fighter, path: Path | undefined): Command | undefined {
  return path && { move: "walk", actor: me.id, input: { column: path.to.column, row: path.to.row, shortest: true } };
}

/** The few walks that a search should try: up to each of the nearest foes, and away from them. */
export function usefulWalks(fight: Fight, me: Fighter): Command[] {
  const rules = fight.rules.movement;
  if (!fight.map || fight.prompts.length || rules.blocked(fight, me)) return [];
  const movement = rules.available(fight, me);
  const foes = nearestFirst(fight, me, knownFoes(fight, me)).slice(0, FOES_TO_TRY);
  const paths = foes.map((foe) => closeIn(fight, me, { range: 1, movement }, [foe]));
  if (foes[0]) paths.push(keepAway(fight, me, foes[0], { range: null, movement }));
  const byEnd = new Map(paths.map((path) => [`${path?.to.column},${path?.to.row}`, path]));
  return [...byEnd.values()].flatMap((path) => walkCommand(me, path) ?? []);
}
