import type { Character, Gear } from "../character.ts";
import { isSpent, type Use } from "./use.ts";

export type Usable = Gear & { use: Use };

/** A weapon's use needs it in hand. Gear can be used from the pack. */
export function isUsable(item: Gear): item is Usable {
  return item.use !== null && (item.equipped || item.type !== "weapon");
}

/** What a character could use now, cost aside. */
export function readyItems({ items }: Character): Usable[] {
  return items.filter(isUsable).filter(({ use }) => !isSpent(use));
}

/** The item that a stored action names, unless it has left the sheet since. */
export function usableAt({ items }: Character, id: string | null): Usable | undefined {
  const item = items.find((one) => one.id === id);
  return item && isUsable(item) ? item : undefined;
}
