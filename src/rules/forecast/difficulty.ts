import type { Tally } from "./tally.ts";

/** The side whose chances name a fight. */
export const PARTY = "friendly";

export const DIFFICULTIES = ["easy", "fair", "hard", "deadly"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The party's share of wins that each name needs at least, and the share that sizing aims for. */
export const BANDS: Record<Difficulty, { least: number; aim: number }> = {
  easy: { least: 0.95, aim: 0.985 },
  fair: { least: 0.7, aim: 0.83 },
  hard: { least: 0.4, aim: 0.55 },
  deadly: { least: 0, aim: 0.25 },
};

export function partyShare({ wins, fights }: Tally): number {
  return (wins[PARTY] ?? 0) / fights;
}

export function difficultyOf(share: number): Difficulty {
  return DIFFICULTIES.find((difficulty) => share >= BANDS[difficulty].least) ?? "deadly";
}
