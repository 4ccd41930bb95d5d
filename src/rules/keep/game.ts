import type { Stats } from "../character.ts";
import type { Fight, Fighter } from "../engine/fight.ts";
import type { Rolled } from "../dice/dice.ts";

export const TRAITS = ["strength", "dexterity", "toughness", "knowledge", "wisdom", "style"] as const;
export type Trait = (typeof TRAITS)[number];

export const ACTION_POINTS = 3;
/** The passive dodge that a lost manoeuvre costs. */
export const OFF_BALANCE = 2;

/** Parry answers a melee attack, Dodge a ranged one. */
export type Defence = "parry" | "dodge";
export const DEFENCES: readonly Defence[] = ["parry", "dodge"];

export interface Weapon {
  id: string;
  name: string;
  attack: number;
  damage: number;
  metBy: Defence;
}

export interface Skill {
  id: string;
  name: string;
  trait: Trait;
  rating: number;
}

export interface KeepStats extends Stats {
  derived: Record<
    "health" | "attack" | "passiveDodge" | "armour" | "defence" | "activeDodge" | "parry" | "move",
    number
  >;
  traits: Record<Trait, number>;
  /** Strongest roll first. */
  skills: Skill[];
  /** Every weapon owned, equipped or not. */
  weapons: Weapon[];
  /** The equipped weapons, best first, and then bare hands. */
  wielded: Weapon[];
}

export interface Side {
  id: string;
  /** Its initiative die, then any rerolls of a tie. Empty if it never rolled. */
  rolls: number[];
  /** The round in which it last started a turn, or 0. */
  lastTurn: number;
}

/** One fighter's place in the fight. */
export interface Member {
  /** Action points left, which only the acting side has. */
  points: number;
  /** What their next turn will start with. */
  nextPoints: number;
  /** The round in which their points last filled, or 0. */
  lastTurn: number;
  parry: boolean;
  dodge: boolean;
  /** One for each readied attack. */
  triggers: string[];
  offBalance: boolean;
  lastTarget: string | null;
}

/** A roll by `by` that waits for an answer from `on`. */
interface Challenge {
  by: string;
  on: string;
  roll: Rolled;
}

export interface Strike extends Challenge {
  kind: "attack";
  weapon: Weapon;
}

/** What a roll-and-keep is made of. */
export interface Approach {
  trait: Trait;
  skill: Skill | null;
}

export interface Manoeuvre extends Challenge {
  kind: "manoeuvre";
  approach: Approach;
}

export interface KeepPlay {
  /** In turn order. */
  sides: Side[];
  /** The GM has set the order, so nobody rolls for it. */
  ordered: boolean;
  /** The side that ambushes all the others. */
  ambusher: string | null;
  acting: string | null;
  members: Record<string, Member>;
  prompt: Strike | Manoeuvre | null;
}

export type KeepSettings = { keepTiesHit: boolean; keepD6Explodes: boolean };

export interface Keep {
  stats: KeepStats;
  fighter: object;
  action: object;
  answer: object;
  play: KeepPlay;
  settings: KeepSettings;
}

export type KeepFight = Fight<Keep>;
export type KeepFighter = Fighter<Keep>;
