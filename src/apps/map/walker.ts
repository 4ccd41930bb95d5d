import { combatVisibility } from "../../combat/viewer.ts";
import type { Fight, Fighter } from "../../rules/engine/fight.ts";
import { whyNot } from "../../rules/engine/perform.ts";
import type { Visibility } from "../../rules/engine/visibility.ts";
import type { BattleMap } from "../../rules/map/battle-map.ts";
import { walk } from "../../rules/movement/walk.ts";
import type { Phrase } from "../../rules/text/phrase.ts";

export interface TokenInFight {
  combat: Combat.Implementation;
  fight: Fight;
  me: Fighter;
}

/** The started fight that a token is in. If it is in several, the one in the tracker comes first. */
export function openScenario(token: TokenDocument.Implementation): TokenInFight | undefined {
  for (const combat of new Set([...(game.combat ? [game.combat] : []), ...game.combats])) {
    const { fight } = combat.reading;
    const combatant = fight?.round ? combat.combatants.find((other) => other.token === token) : undefined;
    const me = fight?.byId.get(combatant?.id ?? "");
    if (fight && me) return { combat, fight, me };
  }
  return undefined;
}

export interface Walker extends TokenInFight {
  map: BattleMap;
  visibility: Visibility;
  /** Why they cannot walk now. */
  refusal: Phrase | undefined;
}

/**
 * The fighter whose move it would be, if this user dragged the token now. There is none, and the drag is free, off a
 * map, once the fight is won, and for a GM outside the fighter's turn.
 */
export function walkerOf(token: TokenDocument.Implementation): Walker | undefined {
  const found = openScenario(token);
  const map = found?.fight.map;
  if (!found || !map || found.combat.reading.view?.over) return undefined;
  const { combat, fight, me } = found;
  if (game.user.isGM && (!me.inTurn || fight.prompts.length > 0)) return undefined;
  const visibility = combatVisibility(combat);
  return { ...found, map, visibility, refusal: whyNot(fight, walk, me, visibility) };
}
