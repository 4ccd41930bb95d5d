import type { Known } from "./keys.ts";

/** A sentence still to be translated. `key` is a path below `PKP` in the language file. */
export interface Phrase {
  key: string;
  /** A `count` of 1 picks the key's `…One` form, where the language has one. */
  slots?: Record<string, Slot>;
}

/** Strings are users' text, shown as they are. Arrays read as lists. */
export type Slot = string | number | Phrase | Secret | Slot[];

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** Who made a roll that is not public, and in which mode. */
export interface Privacy {
  mode: Exclude<RollMode, "public">;
  user: string;
}

export function privacyOf(mode: RollMode, user: string): Privacy | undefined {
  return mode === "public" ? undefined : { mode, user };
}

/** A value that only some viewers may read; `Visibility` decides who. */
export interface Secret {
  secret: "name" | "detail" | "stat" | "roll";
  /** The id of the fighter it belongs to. */
  of: string;
  value: Slot;
  privacy?: Privacy | undefined;
}

export function say<Text extends string>(key: Known<Text>, slots?: Record<string, Slot>): Phrase {
  return slots ? { key, slots } : { key };
}

/** A fighter's name, unless they are hidden. */
export function who(fighter: { id: string; name: string }): Secret {
  return { secret: "name", of: fighter.id, value: fighter.name };
}

/** What anyone watching the fighter can tell (a declaration, a weapon, a pool), unless they are hidden. */
export function detail(fighter: { id: string }, value: Slot): Secret {
  return { secret: "detail", of: fighter.id, value };
}

/** A number from the fighter's sheet, for those who may read that sheet. */
export function stat(fighter: { id: string }, value: Slot): Secret {
  return { secret: "stat", of: fighter.id, value };
}

/** A roll's total, or anything that gives it away, for those who may see the roll. */
export function fromRoll(roll: { by: string; privacy?: Privacy | undefined }, value: Slot): Secret {
  return { secret: "roll", of: roll.by, value, privacy: roll.privacy };
}

/** A chance as a whole percentage that never rounds to a false certainty. */
export function percent(chance: number): string {
  const exact = 1e-12;
  if (chance > exact && chance < 0.005) return "<1%";
  if (chance >= 0.995 && chance < 1 - exact) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
