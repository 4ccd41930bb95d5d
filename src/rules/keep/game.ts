import type { Stats } from "../character.ts";
import type { Fight, Fighter, Prompt } from "../engine/fight.ts";
import type { Defence, Trait } from "./constants.ts";
import type { Action, Answer, KeepFighterState, KeepPlay, Skill } from "./state.ts";

export interface Weapon {
  id: string;
  name: string;
  trait: Trait;
  attack: number;
  /** Before the margin is added. */
  damage: number;
  metBy: Defence;
  /** In action points. */
  cost: number;
  range: number | null;
}

export interface KeepStats extends Stats {
  derived: Record<
    "health" | "actionPoints" | "attack" | "passiveDodge" | "armour" | "defence" | "activeDodge" | "parry" | "move",
    number
  >;
  traits: Record<Trait, number>;
  /** Added to every roll. */
  rollBonus: number;
  /** Added to the score of every attack. */
  attackBonus: number;
  /** Whether any item has a use, so that the policy need not look on every move. */
  hasUses: boolean;
  /** Strongest roll first. */
  skills: Skill[];
  /** Every weapon owned, equipped or not. */
  weapons: Weapon[];
  /** The equipped weapons, best first, and then bare hands. */
  wielded: [Weapon, ...Weapon[]];
}

export type KeepSettings = { keepTiesHit: boolean; keepD6Explodes: boolean; keepRollsEachRound: boolean };

export interface Keep {
  stats: KeepStats;
  settings: KeepSettings;
  play: KeepPlay;
  fighter: KeepFighterState;
  action: Action;
  answer: Answer;
}

export type KeepFight = Fight<Keep>;
export type KeepFighter = Fighter<Keep>;
export type KeepPrompt = Prompt<Keep>;
