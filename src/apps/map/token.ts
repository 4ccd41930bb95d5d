import { ignoresWalls } from "../../foundry/compat.ts";
import { routeThrough } from "./route.ts";
import { fightOf, tokensIn, walkerOf } from "./walker.ts";

const { Token, tokens } = foundry.canvas.placeables;

type BaseToken = foundry.canvas.placeables.Token;

/** What the installable types leave out of a Token. */
interface MarkableToken {
  turnMarker: { draw(): Promise<unknown> } | null;
  _refreshTurnMarker(): void;
}

const markedTokens = (): Set<BaseToken> => (canvas.tokens as unknown as { turnMarkers: Set<BaseToken> }).turnMarkers;

function showsTurnMarker({ turnMarker }: TokenDocument.Implementation): boolean {
  const { settings } = CONFIG.Combat as unknown as { settings: { turnMarker: { enabled: boolean } } };
  return settings.turnMarker.enabled && turnMarker.mode !== CONST.TOKEN_TURN_MARKER_MODES.DISABLED;
}

/** Finds its way round walls when it is dragged on its turn, and bears a turn marker whenever it may act. */
export class FighterToken extends Token {
  override findMovementPath(
    ...args: Parameters<BaseToken["findMovementPath"]>
  ): ReturnType<BaseToken["findMovementPath"]> {
    const [waypoints, options] = args;
    const walker = ignoresWalls(options) ? undefined : walkerOf(this.document);
    const route = walker && !walker.refusal ? routeThrough(this.document, walker, waypoints) : waypoints;
    return super.findMovementPath(route, options);
  }

  /** Core marks only the current combatant, and in Keep a whole side acts. */
  _refreshTurnMarker(): void {
    const found = fightOf(this.document);
    const acting = found?.combat === game.combat && found?.acting === true;
    if (!acting || !showsTurnMarker(this.document))
      return (Token.prototype as unknown as MarkableToken)._refreshTurnMarker.call(this);
    const token = this as unknown as MarkableToken;
    token.turnMarker ??= this.addChildAt(Reflect.construct(tokens.TokenTurnMarker, [this]), 0);
    markedTokens().add(this);
    void token.turnMarker?.draw();
  }
}

/** Core looks again only at the tokens that it marked, and at the current combatant's. */
export function refreshTurnMarkers(combat: Combat.Implementation): void {
  if (!canvas.ready) return;
  const acting = [...tokensIn(combat)].filter(([token, found]) => found.acting || token === combat.combatant?.token);
  const objects = acting.flatMap(([{ object }]) => object ?? []);
  const flags = { refreshTurnMarker: true } as Parameters<BaseToken["renderFlags"]["set"]>[0];
  for (const token of new Set([...markedTokens(), ...objects])) token.renderFlags.set(flags);
}
