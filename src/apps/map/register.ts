import { notify, text } from "../../foundry/text.ts";
import { whyNoMap } from "../../map/encounter.ts";
import { FighterHUD, redrawHud } from "./hud.ts";
import { CostRuler } from "./ruler.ts";
import { FighterTokenDocument } from "./token-document.ts";
import { FighterToken, refreshTurnMarkers } from "./token.ts";

/** All that the system changes on Foundry's canvas. */
export function registerMap(): void {
  Object.assign(CONFIG.Token, {
    documentClass: FighterTokenDocument,
    objectClass: FighterToken,
    rulerClass: CostRuler,
    hudClass: FighterHUD,
  });
  Hooks.on("pinKeepPool.fightChanged", (combat) => {
    refreshTurnMarkers(combat);
    redrawHud();
    warnOfLostMap(combat);
  });
}

/** What this GM was last told about each started encounter. */
const warnings = new WeakMap<Combat.Implementation, string>();

/** Play would otherwise go on without reach or walls, and without a word. */
function warnOfLostMap(combat: Combat.Implementation): void {
  const { fight } = combat.reading;
  const wanted = game.user.isGM && combat === game.combat && fight?.round && fight.useMap && !fight.map;
  const reason = wanted ? whyNoMap(combat) : undefined;
  const warning = reason ? text(reason) : "";
  if (warning && warning !== warnings.get(combat)) notify("warn", warning);
  warnings.set(combat, warning);
}
