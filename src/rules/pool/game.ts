import type { Fight, Fighter } from "../engine/fight.ts";
import type { Rolled } from "../dice/dice.ts";
import type { Talent, Trait } from "./traits.ts";

export interface Skill {
  id: string;
  name: string;
  trait: Trait;
  rating: number;
  style: boolean;
}

export interface Weapon {
  id: string;
  name: string;
  damage: number;
  ranged: boolean;
  equipped: boolean;
}

export interface PoolStats {
  derived: { initiative: number; carry: number; health: number; dodge: number };
  /** No talent here is above its trait. */
  ratings: Record<Trait | Talent, number>;
  skills: Skill[];
  styles: Skill[];
  /** Heaviest first. */
  weapons: Weapon[];
}

/** One fighter's place in the contest. */
export interface Seat {
  /** Dice left this round. Whoever has none has called out. */
  pool: number;
  /** Dice kept for the next round. */
  carried: number;
  /** Has passed since the last roll. */
  passed: boolean;
  /** Rank by how lately they acted: 0 for never, and highest for the latest. */
  recency: number;
  rollOff: number;
  /** Every lock is listed at both of its ends. */
  lockedWith: string[];
  unaware: boolean;
  lastTarget: string | null;
  /** What the GM has said that their next roll takes. `skill` is an item's id. */
  named?: { talent: Talent; skill: string | null };
}

/** Dice that are committed to an exchange. */
export interface Commitment {
  /** Sealed: nothing may depend on its faces until every defender has committed. */
  roll: Rolled;
  talent: Talent;
  skillName: string | null;
  /** The Health that each wound from this roll would cost. */
  wound: number;
}

export type Purpose = "melee" | "ranged" | "escape" | "opposed" | "advance";

/** An action that waits for its defenders. */
export interface Exchange {
  purpose: Purpose;
  action: Commitment;
  /** Those who have yet to commit, in the order they are asked. */
  waiting: string[];
  defences: Commitment[];
}

/** Steps that have been won in a fight and not yet spent. */
export interface Award {
  winner: string;
  loser: string;
  steps: number;
  wound: number;
  restoreOnly: boolean;
}

/** A contest that is won by steps, with no wounds. */
export interface Sport {
  kind: "race" | "match";
  goal: number;
  /** The talent that its rolls usually take. */
  talent: Talent;
  bySide: boolean;
  /** Steps so far: by side where `bySide` is set, or else by fighter. */
  progress: Record<string, number>;
}

export interface PoolPlay {
  seats: Record<string, Seat>;
  /** Whose turn it is. It stays theirs until their action is over. */
  turn: string | null;
  exchange: Exchange | null;
  awards: Award[];
  /** The one talent that fills the pools, in place of Initiative. */
  poolTalent: Talent | null;
  /** A fight has none. */
  sport: Sport | null;
}

export type PoolSettings = {
  poolTraitCaps: boolean;
  poolMarginSteps: boolean;
  poolDefenderOnlyRestores: boolean;
};

export interface PoolGame {
  stats: PoolStats;
  fighter: object;
  action: object;
  answer: object;
  play: PoolPlay;
  settings: PoolSettings;
}

export type PoolFight = Fight<PoolGame>;
export type PoolFighter = Fighter<PoolGame>;
