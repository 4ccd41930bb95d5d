import type { Character, SheetRules, Stats } from "../character.ts";
import type { Effect } from "./effect.ts";
import { statsOf } from "./stats.ts";

/** One character's stats under the effects on the way to this node. */
interface Node {
  stats: Stats | undefined;
  next: WeakMap<Effect, Node>;
}

const roots = new WeakMap<Stats, Node>();
const newNode = (): Node => ({ stats: undefined, next: new WeakMap() });

/**
 * The stats of a character who had `before`, now that their effects have changed. A forecast gives the same few effects
 * thousands of times, so each list of them is derived once.
 */
export function statsAfter(sheet: SheetRules, before: Stats, character: Character): Stats {
  const root = roots.get(before) ?? newNode();
  let node = root;
  for (const effect of character.effects) {
    const next = node.next.get(effect) ?? newNode();
    if (!node.next.has(effect)) node.next.set(effect, next);
    node = next;
  }
  if (!node.stats) {
    node.stats = statsOf(sheet, character);
    roots.set(before, root).set(node.stats, root);
  }
  return node.stats;
}
