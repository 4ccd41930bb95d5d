import { plainWord } from "../fields.ts";
import type { GameItem } from "../item.ts";

export function sameName(a: GameItem, b: GameItem): boolean {
  return a.type === b.type && plainWord(a.name) === plainWord(b.name);
}

/** What Foundry notes on each copy of an effect, such as when its item came to an actor. */
const NOTED_PER_COPY = new Set(["_id", "_stats", "origin", "start", "startTime", "startRound", "startTurn", "combat"]);

/** All that would be lost if two pieces of gear became one stack. */
function essence(item: GameItem): string {
  const { system, effects } = item.toObject();
  const {
    quantity: _quantity,
    equipped: _equipped,
    ruleset: _ruleset,
    format: _format,
    ...kept
  } = system as Record<string, unknown>;
  return JSON.stringify([kept, effects], (key, value: unknown) => (NOTED_PER_COPY.has(key) ? undefined : value));
}

/** The held gear that `item` would join. Charges belong to one piece, so gear that has them never stacks. */
export function stackFor(item: GameItem, held: readonly GameItem[]): GameItem | undefined {
  const limit = item.system.gear.use?.limit;
  if (item.system.quantity === undefined || limit === "fight" || limit === "rest") return undefined;
  return held.find((other) => sameName(other, item) && essence(other) === essence(item));
}
