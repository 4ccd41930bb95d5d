import type { Fight, Fighter, Game } from "../engine/fight.ts";
import type { Path } from "../map/data.ts";
import { crowdOf, placeOf } from "./measure.ts";

/** One who waits for a foe to come within `range`. */
export interface Watcher<G extends Game = Game> {
  fighter: Fighter<G>;
  range: number | null;
}

/**
 * Cuts a walk short at the first place where `me` can stand, and has come within reach of a watcher. Returns that much
 * of it and those watchers, or undefined if it comes within nobody's reach.
 */
export function firstWithinReach<G extends Game>(
  fight: Fight<G>,
  me: Fighter<G>,
  path: Path | undefined,
  watchers: readonly Watcher<G>[],
): { path: Path; watchers: Watcher<G>[] } | undefined {
  const { map } = fight;
  if (!map || !path || !watchers.length) return undefined;
  const from = placeOf(me);
  const crowd = crowdOf(fight, me);
  let before = from;
  for (const [index, step] of path.steps.entries()) {
    const reaching = ({ fighter, range }: Watcher<G>): boolean =>
      map.reaches(placeOf(fighter), step, range ?? Infinity) &&
      !map.reaches(placeOf(fighter), before, range ?? Infinity);
    const alerted = watchers.filter(reaching);
    if (alerted.length && index === path.steps.length - 1) return { path, watchers: alerted };
    if (alerted.length && map.whyNotStand(step, crowd)) continue;
    if (alerted.length) {
      const start = { ...path, steps: path.steps.slice(0, index + 1) };
      return { path: map.shortened(from, start, crowd, Infinity), watchers: alerted };
    }
    before = step;
  }
  return undefined;
}
