import { SYSTEM_ID } from "../foundry/system.ts";
import type { Input } from "../rules/engine/form.ts";
import type { Command } from "../rules/engine/move.ts";
import type { KeepDice } from "./roll-options.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: { "pin-keep-pool": { heldDice?: string } };
  }
}

/** What tells one check from another. */
export interface CheckOccasion {
  /** The rating, skill or weapon that was clicked. */
  subject: Input;
  /** The id of the request that it is for. */
  request?: string | undefined;
  /** What it is for, in the GM's words. */
  label?: string | undefined;
  /** A skill that was asked for, and that the roller lacks. */
  untrained?: string | undefined;
  /** Rolled for the GM's eyes only, against a number that the roller is not told. */
  secret?: { targetNumber: number | undefined } | undefined;
  outsideTurn?: boolean;
}

/** What a roll was for, as plain data from which its question can be asked again. */
export type Purpose =
  | { kind: "move"; combat: string; command: Command }
  | { kind: "check"; occasion: CheckOccasion }
  | { kind: "answer"; message: string }
  | { kind: "use"; item: string };

/** Dice that their roller has seen, but that have not counted yet. They are stored, so that nothing allows a reroll. */
export interface HeldDice {
  actor: string;
  rolled: number;
  faces: number[];
  purpose: Purpose;
  input: Input;
}

export function allHeldDice(): HeldDice[] {
  return JSON.parse(game.user.getFlag(SYSTEM_ID, "heldDice") ?? "[]") as HeldDice[];
}

const isFor = (held: HeldDice, actor: string, rolled: number): boolean =>
  held.actor === actor && held.rolled === rolled;

export function heldFaces(actor: string, { rolled }: KeepDice): number[] | undefined {
  return allHeldDice().find((held) => isFor(held, actor, rolled))?.faces;
}

async function store(held: HeldDice[]): Promise<void> {
  await game.user.update({ flags: { [SYSTEM_ID]: { heldDice: JSON.stringify(held) } } });
}

export function holdDice(held: HeldDice): Promise<void> {
  return store([...allHeldDice().filter((other) => !isFor(other, held.actor, held.rolled)), held]);
}

export async function releaseDice(actor: string, dice: KeepDice): Promise<void> {
  if (heldFaces(actor, dice)) await store(allHeldDice().filter((held) => !isFor(held, actor, dice.rolled)));
}
