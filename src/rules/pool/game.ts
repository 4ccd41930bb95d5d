import type { Fight, Fighter, Prompt } from "../engine/fight.ts";
import type { PoolAction, PoolAnswer, PoolFighterState, PoolPlay } from "./state.ts";
import type { Talent, Trait } from "./traits.ts";

export interface Skill {
  id: string;
  name: string;
  trait: Trait;
  rating: number;
  style: boolean;
  /** A style for shooting. */
  ranged: boolean;
  /** What a style adds to each wound. */
  damage: number;
}

export interface Weapon {
  id: string;
  name: string;
  damage: number;
  ranged: boolean;
  range: number | null;
  equipped: boolean;
}

/** The talent and the skill that a roll is made with. */
export interface Approach {
  talent: Talent;
  skill: Skill | undefined;
}

/** What a combat style is rolled for. */
export type Stance = "melee" | "ranged" | "defence";

/** What sets the dice of a roll and its wounds. */
export interface Abilities {
  ratings: Record<Trait | Talent, number>;
  bonuses: { initiative: number; rolls: number; attack: number; defence: number; wound: number };
  skills: Skill[];
  styles: Skill[];
}

export interface PoolStats extends Abilities {
  derived: { initiative: number; carry: number; health: number; dodge: number; move: number };
  /** Heaviest first. */
  weapons: Weapon[];
  /** The equipped weapons, and those of them that serve hand to hand. */
  wielded: Weapon[];
  wieldedClose: Weapon[];
  hasUses: boolean;
  /** The best style for each stance, with and without the trait's cap. Every exchange needs them. */
  usual: Record<"capped" | "uncapped", Record<Stance, Approach>>;
}

export type PoolSettings = {
  poolTraitCaps: boolean;
  poolMarginSteps: boolean;
  poolDefenderOnlyRestores: boolean;
};

export interface Pool {
  stats: PoolStats;
  settings: PoolSettings;
  play: PoolPlay;
  fighter: PoolFighterState;
  action: PoolAction;
  answer: PoolAnswer;
}

export type PoolFight = Fight<Pool>;
export type PoolFighter = Fighter<Pool>;
export type PoolPrompt = Prompt<Pool>;
