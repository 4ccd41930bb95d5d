import { levelOf } from "../foundry/compat.ts";
import type { BattleMap } from "../rules/map/battle-map.ts";
import { MAP_LIMITS, type Place } from "../rules/map/data.ts";
import { say, type Phrase } from "../rules/text/phrase.ts";
import { mapOfScene } from "./scene.ts";
import { placeOf } from "./tokens.ts";

export interface Battlefield {
  map: BattleMap;
  /** By combatant id. */
  places: Map<string, Place>;
}

/** The encounter's map, or what stands in the way of one. Nothing at all, if it was plainly never meant to have one. */
function survey(combat: Combat.Implementation): Battlefield | { problem: Phrase } | undefined {
  const combatants = combat.combatants.filter(({ actor }) => Boolean(actor));
  const tokens = combatants.flatMap(({ token }) => token ?? []);
  const [first] = tokens;
  // A token that is made without a position is at 0, 0.
  const unplaced = tokens.filter(({ _source: { x, y } }) => x === 0 && y === 0).length > 1;
  if (!first?.parent || first.parent.grid.isGridless || unplaced) return undefined;

  const { parent: scene } = first;
  const level = levelOf(first);
  if (tokens.length < combatants.length || tokens.some((token) => token.parent !== scene || levelOf(token) !== level))
    return { problem: say("scene.apart") };
  const map = mapOfScene(scene, level);
  if (!map) return { problem: say("scene.tooLarge", { cells: MAP_LIMITS.cells, walls: MAP_LIMITS.walls }) };

  const places = new Map<string, Place>();
  for (const [index, token] of tokens.entries()) {
    const place = placeOf(token, map);
    if (!place) return { problem: say("scene.offMap", { name: token.name, size: MAP_LIMITS.size }) };
    places.set(combatants[index]?.id ?? "", place);
  }
  return { map, places };
}

/** The map and everyone's place, if they all have a token on one gridded scene. The GM's switch is not asked. */
export function mapOf(combat: Combat.Implementation): Battlefield | undefined {
  const found = survey(combat);
  return found && "map" in found ? found : undefined;
}

/** For the GM's eyes: why an encounter with tokens on a gridded scene has no map. */
export function whyNoMap(combat: Combat.Implementation): Phrase | undefined {
  const found = survey(combat);
  return found && "problem" in found ? found.problem : undefined;
}
