// All that differs between Foundry v13 and v14. The installable types describe v13, hence the few casts.
import type { RollMode } from "../rules/text/phrase.ts";

const V13_MODES: Record<string, RollMode> = { gmroll: "gm", selfroll: "self", blindroll: "blind" };
const V14_MODES: Record<string, RollMode> = { gm: "gm", self: "self", blind: "blind" };

/** The mode chosen under the chat log. */
export function currentRollMode(): RollMode {
  const v14 = game.release.generation >= 14;
  const mode: string = game.settings.get("core", (v14 ? "messageMode" : "rollMode") as "rollMode");
  return (v14 ? V14_MODES : V13_MODES)[mode] ?? "public";
}

/** The translation key of a context menu entry. */
export function menuLabel(entry: { name?: string; label?: string }): string {
  return (game.release.generation >= 14 ? entry.label : entry.name) ?? "";
}
