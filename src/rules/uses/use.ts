import { isHarmful, type Effect } from "../effects/effect.ts";

/** What a use draws on: nothing, charges that return after a fight or a rest, or one of its item's quantity. */
export const USE_LIMITS = ["none", "fight", "rest", "quantity"] as const;
export type UseLimit = (typeof USE_LIMITS)[number];

/** A `burst` takes all near a point. With no map, its user picks them as for `several`. */
export const USE_TARGETS = ["self", "one", "several", "burst"] as const;
export type UseTargets = (typeof USE_TARGETS)[number];

/** So much damage or healing: `count` dice plus `bonus`. */
export interface Amount {
  count: number;
  faces: number;
  bonus: number;
}

/** What a special, a weapon or a piece of gear can be used for, in any game. */
export interface Use {
  /** In the game's own currency. */
  cost: number;
  limit: UseLimit;
  /** The charges or the quantity that remain. It means nothing without a limit. */
  left: number;
  /** What charges return to. */
  charges: number;
  /** One of the game's `UseRules#rolls`, or blank for no roll. */
  roll: string;
  /** One of the game's `UseRules#resists`, or blank for nothing. Only a roll can be resisted. */
  resist: string;
  targets: UseTargets;
  /** The most that `several` takes, and a burst with no map. */
  count: number;
  /** A burst's, in cells. */
  radius: number;
  /** In cells. Null is any distance. */
  range: number | null;
  damage: Amount | null;
  healing: Amount | null;
  /** What the damage or healing goes to. Blank is the game's first vital track. */
  track: string;
  gives: readonly Effect[];
  /** Conditions by id, and effects by name. */
  removes: readonly string[];
}

/** What a use may be made of in one game. */
export interface UseRules {
  /** The usual cost, in a currency labelled `<game>.use.cost`. */
  cost: number;
  /** Ratings, and any other ids, which are labelled `<game>.use.<id>`. */
  rolls: readonly string[];
  resists: readonly string[];
}

export const BLANK_USE: Use = {
  cost: 0,
  limit: "none",
  left: 0,
  charges: 1,
  roll: "",
  resist: "",
  targets: "one",
  count: 3,
  radius: 1,
  range: 1,
  damage: null,
  healing: null,
  track: "",
  gives: [],
  removes: [],
};

/** Whether it is meant for foes. */
export function isHostile({ damage, resist, gives, targets }: Use): boolean {
  return targets !== "self" && (damage !== null || resist !== "" || gives.some(isHarmful));
}

export function isSpent({ limit, left }: Use): boolean {
  return limit !== "none" && left < 1;
}
