import type { Stats } from "../character.ts";
import type { Fight, Fighter, Prompt } from "../engine/fight.ts";
import { movesFor } from "../engine/move.ts";
import type { Ability, AbilityType } from "./abilities.ts";
import type { Action, Answer, PinPlay, PinFighterState } from "./state.ts";

export interface Weapon {
  id: string;
  name: string;
  type: AbilityType;
  damage: number;
  /** In cells. Null is any distance. */
  range: number | null;
  equipped: boolean;
}

/** A roll is made to act, or to respond to someone else's action. */
export type Purpose = "actions" | "responses";

export interface PinStats extends Stats {
  derived: Record<AbilityType | `${AbilityType}Initiative` | "move" | "counters", number>;
  abilities: Record<Ability, number>;
  /** What is added to each kind of roll, and to harm. */
  bonuses: Record<Purpose | "harm", number>;
  /** The most damaging first. */
  weapons: Weapon[];
  /** The ability of a plain attack. */
  attack: Ability;
}

export interface Pin {
  stats: PinStats;
  settings: { pinMovesUp: boolean; pinOneRoll: boolean };
  play: PinPlay;
  fighter: PinFighterState;
  action: Action;
  answer: Answer;
}

export type PinFight = Fight<Pin>;
export type PinFighter = Fighter<Pin>;
export type PinPrompt = Prompt<Pin>;

/** An action as one of its targets meets it. */
export interface Contest {
  attacker: PinFighter;
  defender: PinFighter;
  action: Action;
  /** False when the attacker is the slower. */
  pin: boolean;
}

export const { move, tool } = movesFor<Pin>();
