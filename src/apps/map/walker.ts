import type { Reading } from "../../combat/reading.ts";
import { combatVisibility } from "../../combat/viewer.ts";
import type { Fight, Fighter } from "../../rules/engine/fight.ts";
import { whyNot } from "../../rules/engine/perform.ts";
import { rowsOf } from "../../rules/engine/view.ts";
import type { Visibility } from "../../rules/engine/visibility.ts";
import type { BattleMap } from "../../rules/map/battle-map.ts";
import { walk } from "../../rules/movement/walk.ts";
import type { Phrase } from "../../rules/text/phrase.ts";

export interface TokenInFight {
  combat: Combat.Implementation;
  fight: Fight;
  me: Fighter;
  /** It is their turn, and they have not finished. */
  acting: boolean;
}

const tokensByReading = new WeakMap<Reading, Map<TokenDocument.Implementation, TokenInFight>>();

/** The tokens of a started fight, found once for each reading of it. */
export function tokensIn(combat: Combat.Implementation): Map<TokenDocument.Implementation, TokenInFight> {
  const { reading } = combat;
  const known = tokensByReading.get(reading);
  if (known) return known;
  const tokens = new Map<TokenDocument.Implementation, TokenInFight>();
  const { fight } = reading;
  if (fight?.round && reading.view) {
    const done = new Set(rowsOf(reading.view).flatMap((row) => (row.done ? row.id : [])));
    for (const me of fight.fighters) {
      const token = combat.combatants.get(me.id)?.token;
      if (token) tokens.set(token, { combat, fight, me, acting: me.inTurn && !done.has(me.id) });
    }
  }
  tokensByReading.set(reading, tokens);
  return tokens;
}

/** The started fight that a token is in. If it is in several, the one in the tracker comes first. */
export function fightOf(token: TokenDocument.Implementation): TokenInFight | undefined {
  for (const combat of [game.combat, ...game.combats]) {
    const found = combat && tokensIn(combat).get(token);
    if (found) return found;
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
  const found = fightOf(token);
  const map = found?.fight.map;
  if (!found || !map || found.combat.reading.view?.over) return undefined;
  const { combat, fight, me, acting } = found;
  if (game.user.isGM && (!acting || fight.prompts.length > 0)) return undefined;
  const visibility = combatVisibility(combat);
  const reason = whyNot(fight, walk, me, visibility);
  return { ...found, map, visibility, refusal: reason && visibility.reveal(reason) };
}
