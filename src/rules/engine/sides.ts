import { say, type Slot } from "../text/phrase.ts";
import type { Fight } from "./fight.ts";
import type { Outcome } from "./rule-set.ts";

/** The sides that token dispositions give. The GM can add more. */
export const ALLEGIANCES = ["friendly", "hostile", "neutral"] as const;

export function sideName(fight: Fight, side: string): Slot {
  return fight.sideNames[side] ?? say(`side.${side}`);
}

/** The sides that have members, in or out, in order of first appearance. */
export function sidesOf(fight: Fight): string[] {
  return [...new Set(fight.fighters.map((fighter) => fighter.side))];
}

export function lastSideStanding(fight: Fight): Outcome | undefined {
  let side: string | undefined;
  for (const fighter of fight.fighters) {
    if (fighter.out) continue;
    if (side !== undefined && side !== fighter.side) return undefined;
    side = fighter.side;
  }
  if (!side) return { side, text: say("outcome.nobody") };
  const unopposed = fight.fighters.every((fighter) => fighter.side === side);
  return { side, unopposed, text: say("outcome.won", { side: sideName(fight, side) }) };
}

export function outcomeOf(fight: Fight): Outcome | undefined {
  if (!fight.round) return undefined;
  return fight.rules.outcome ? fight.rules.outcome(fight) : lastSideStanding(fight);
}
