import type { Stats } from "../character.ts";
import type { Fight, Fighter } from "../engine/fight.ts";
import type { Rolled } from "../dice/dice.ts";
import { movesFor } from "../engine/move.ts";
import type { Privacy } from "../text/phrase.ts";
import type { Ability, AbilityType } from "./abilities.ts";

export interface Weapon {
  id: string;
  name: string;
  type: AbilityType;
  damage: number;
  equipped: boolean;
}

export interface PinStats extends Stats {
  derived: Record<AbilityType | `${AbilityType}Initiative`, number>;
  abilities: Record<Ability, number>;
  /** The most damaging first. */
  weapons: Weapon[];
}

export const AIMS = ["harm", "stop"] as const;
export type Aim = (typeof AIMS)[number];

export interface Declaration {
  words: string;
  /** None, one, or two of one Type. */
  abilities: Ability[];
  difficulty: number | null;
  /** Set exactly when the action is against an opponent. */
  aim: Aim | null;
  /** Null beside an `aim` once that opponent is out. */
  target: string | null;
  weapon: string | null;
  modifier: number;
}

export interface Initiative {
  total: number;
  /** Null when the GM set the total. */
  die: number | null;
  type: AbilityType;
}

export const ALLOWANCES = ["otherType", "enduranceHarms", "keepsPlan"] as const;
export type Allowance = (typeof ALLOWANCES)[number];

/** One standing fighter's round. */
export interface Seat {
  declaration: Declaration | null;
  /** The last declaration of an earlier round. */
  previous: Declaration | null;
  /** `spent` is any other end: failed, skipped, or rolled and being answered. */
  plan: "waiting" | "succeeded" | "lost" | "spent";
  /** The plan's abilities with which they have pressed on and won. */
  proven: Ability[];
  initiative: Initiative | null;
  /** The Type that the GM requires for initiative. */
  requiredType: AbilityType | null;
  lock: AbilityType | null;
  /** Under the one-roll setting, the d6 that serves all round. */
  roundDie: { face: number; privacy?: Privacy | undefined } | null;
  responded: boolean;
  /** The pinner who brought them up the order. */
  under: string | null;
  /** What the GM has allowed them for this round. */
  allowed: Allowance[];
}

/** An action that has been rolled and awaits its target's response. */
export interface Contest {
  attacker: string;
  defender: string;
  type: AbilityType;
  aim: Aim;
  roll: Rolled;
  /** False when the attacker is the slower. */
  pin: boolean;
}

export const UNIT_SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 } as const;

export interface PinPlay {
  phase: "declare" | "resolve";
  seats: Record<string, Seat>;
  /** Everyone standing, by initiative and roll-off. Empty while declaring. */
  slots: string[];
  contest: Contest | null;
  /** The round just ended, kept until declarations close if the GM could still give back a plan lost in it. */
  lastRound?: Pick<PinPlay, "seats" | "slots">;
  roundLength: { count: number; unit: keyof typeof UNIT_SECONDS };
}

export interface Pin {
  stats: PinStats;
  fighter: object;
  action: object;
  answer: object;
  play: PinPlay;
  settings: { pinMovesUp: boolean; pinOneRoll: boolean };
}

export type PinFight = Fight<Pin>;
export type PinFighter = Fighter<Pin>;

export const { move, tool } = movesFor<Pin>();
