import type { Fight, Fighter, Game } from "../engine/fight.ts";
import type { Form } from "../engine/form.ts";
import { knownFoes } from "../engine/roster.ts";
import type { BattleMap } from "../map/battle-map.ts";
import type { Path, Place } from "../map/data.ts";
import { say } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { askCell } from "./cells.ts";
import { labelFrom, nearestFirst, placeOf } from "./measure.ts";
import { aimAt, askToReach, type Aim, type Reach } from "./reach.ts";

export interface Centre<G extends Game = Game> {
  place: Place;
  /** The token that it was aimed at, unless it was a point. */
  around: Fighter<G> | undefined;
}

export interface Burst<G extends Game = Game> {
  centre: Centre<G>;
  /** Everyone it takes, also those whom the sender cannot see. */
  targets: Fighter<G>[];
  path: Path | undefined;
}

/** Everyone still in the fight whom a burst reaches from its centre, once `me` has walked `path`. Walls shelter. */
export function caughtBy<G extends Game>(
  fight: Fight<G>,
  centre: Place,
  radius: number,
  me?: Fighter<G>,
  path?: Path,
): Fighter<G>[] {
  const at = (fighter: Fighter): Place => (path && fighter === me ? path.to : placeOf(fighter));
  return fight.fighters.filter((fighter) => !fighter.out && fight.map?.reaches(centre, at(fighter), radius));
}

/**
 * Asks where a burst falls: on a token (`target`, or the one of `targets`) or on a cell (`column` and `row`).
 * Unanswered, it falls on `usual`, or else on the nearest foe.
 */
export function askBurst<G extends Game>(
  form: Form,
  fight: Fight<G>,
  map: BattleMap,
  me: Fighter<G>,
  { radius, usual, ...reach }: Reach & { radius: number; usual: Fighter<G> | undefined },
): Burst<G> {
  const around = askCentre(form, fight, me, usual);
  const cell = askCell(form, map);
  if (cell && around) refuse("map.refusal.twoCentres");
  const point = cell && { place: { ...cell, size: 1 }, name: say("map.point") };
  const aim: Aim = point ?? aimAt(around ?? refuse("map.refusal.noCentre"));
  const path = askToReach(form, fight, me, around === me ? [] : [aim], reach);
  return { centre: { place: aim.place, around }, targets: caughtBy(fight, aim.place, radius, me, path), path };
}

function askCentre<G extends Game>(
  form: Form,
  fight: Fight<G>,
  me: Fighter<G>,
  usual: Fighter<G> | undefined,
): Fighter<G> | undefined {
  const { visibility } = form;
  const others = fight.fighters.filter((other) => !other.out && other !== me && visibility.sees(other.id));
  const listed = [...nearestFirst(fight, me, others), me];
  const label = labelFrom(fight, me, visibility);
  if (!form.has("target") && form.has("targets")) return form.several("targets", listed, label, 1, [])[0];
  if (form.has("targets")) refuse("map.refusal.twoCentres");
  form.take("targets");
  if (form.peek("target") !== undefined || form.has("column") || form.has("row"))
    return form.pickOrNone("target", listed, label);
  if (usual) return form.pickOrNone("target", listed, label, usual);
  const known = new Set(knownFoes(fight, me));
  const foes = listed.filter((other) => known.has(other));
  if (foes.length > 1) form.guess("target", say("map.refusal.noCentre"));
  return form.pickOrNone("target", listed, label, foes[0]);
}
