// A track's stored value is never cut down to its maximum, so a maximum that drops and returns loses nothing.
import type { Track } from "../../rules/character.ts";
import { fitTrack } from "../../rules/effects/stats.ts";

/** What a track must remember between changes of its maximum. */
export interface TrackMemory {
  /** How much of the stored value a lowered maximum was keeping out of play, when the value was last written. */
  withheld: number;
  /** That maximum. */
  max: number;
  /** It was not full when the sheet was last edited, however full a lowered maximum makes it look. */
  wounded: boolean;
}

export interface StoredTrack extends TrackMemory {
  /** Null is full. */
  value: number | null;
}

export const NO_MEMORY: TrackMemory = { withheld: 0, max: 0, wounded: false };

export function readTrack({ value, withheld, max: before }: StoredTrack, max: number): Track {
  if (value === null) return { value: max, max };
  const kept = Math.min(Math.max(withheld, 0), value);
  return fitTrack({ value: value - kept, max: kept ? before : max, withheld: kept }, max);
}

/** What to store for a track that shows `shown`, when `total` counts what is withheld too. */
export function writeTrack(shown: number, total: number, max: number): StoredTrack {
  const withheld = Math.max(0, total - Math.max(0, shown));
  return { value: Math.max(0, total), withheld, max: withheld ? max : 0, wounded: false };
}

/** An edit of the sheet has moved the maximum, before effects. An unhurt character stays unhurt, and a wound stays. */
export function followMaximum(stored: StoredTrack, from: number, to: number): StoredTrack {
  if (stored.value === null || from === to) return stored;
  const unhurt = stored.value >= from && !stored.wounded;
  return unhurt ? { ...stored, value: stored.value + to - from } : { ...stored, wounded: true };
}
