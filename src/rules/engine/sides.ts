import { say, type Slot } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import type { Fight } from "./fight.ts";
import { fold } from "./form.ts";
import { lineUpOf } from "./roster.ts";
import type { Outcome } from "./rule-set.ts";

/** The sides that token dispositions give. The GM can add more. */
export const ALLEGIANCES = ["friendly", "hostile", "neutral"] as const;

export function sideName(fight: Fight, side: string): Slot {
  return fight.sideNames[side] ?? say(`side.${side}`);
}

/** The sides that have fighters, in or out, in order of first appearance. */
export function sidesOf(fight: Fight): string[] {
  return [...new Set(fight.fighters.map((fighter) => fighter.side))];
}

/** The sides' English names, since the rules cannot read the language file. */
const STOCK_NAMES: Record<string, string> = { party: "friendly", foes: "hostile", bystanders: "neutral" };

/** @throws Refusal if another side goes by this name. */
export function refuseTakenName({ sideNames }: Fight, side: string, name: string): void {
  const stock = STOCK_NAMES[fold(name)];
  const named = Object.keys(sideNames).find((id) => fold(sideNames[id] ?? "") === fold(name));
  const holder = named ?? (typeof stock === "string" && !(stock in sideNames) ? stock : side);
  if (name && holder !== side) refuse("refusal.sideNameTaken", { name });
}

export function lastSideStanding(fight: Fight): Outcome | undefined {
  const { sides } = lineUpOf(fight);
  if (sides.size > 1) return undefined;
  const [side] = sides.keys();
  if (!side) return { side, text: say("outcome.nobody") };
  const unopposed = fight.fighters.every((fighter) => fighter.side === side);
  return { side, unopposed, text: say("outcome.won", { side: sideName(fight, side) }) };
}

export function outcomeOf(fight: Fight): Outcome | undefined {
  if (!fight.round) return undefined;
  return fight.rules.outcome ? fight.rules.outcome(fight) : lastSideStanding(fight);
}
