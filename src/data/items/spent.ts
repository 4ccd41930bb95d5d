import type { GameItem } from "../item.ts";

/** How an item's stored numbers move when its use is spent `amount` times. A negative amount gives some back. */
export function spending({ system }: GameItem, amount: number): Record<string, number> {
  return system.use?.limit === "quantity" ? { "system.quantity": -amount } : { "system.use.spent": amount };
}
