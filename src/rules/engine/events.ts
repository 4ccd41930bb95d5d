import type { Dice, NextFace, Rolled } from "../dice/dice.ts";
import type { Effect } from "../effects/effect.ts";
import type { Place } from "../map/data.ts";
import type { Phrase } from "../text/phrase.ts";

/** One sentence of a command's card. */
export interface Line {
  /** Who did it and to whom. A viewer who can see neither does not get the line. */
  by: string;
  on?: string | undefined;
  /** What happened. Everyone who gets the line reads it, so numbers in it are `Secret`s. */
  text: Phrase;
  /** The id of the item of `by` that was used, for its picture. */
  item?: string | undefined;
  /** What fighters said they were doing, in their own words. */
  said?: { by: string; words: string }[];
  /** Why the result is what it is. A viewer who cannot see all the rolls does not get it. */
  why?: Phrase | undefined;
  rolls?: { label: Phrase; roll: Rolled }[];
  /** How it went for `by`. */
  tone?: "success" | "failure" | undefined;
  /** Harm done, which the GM can apply again from the card. */
  harm?: { track: string; amount: number } | undefined;
}

/** A change to the documents of the fighter `on`. Each amount is what really changed, so it can be reversed. */
export type FighterEvent = { on: string } & (
  | { kind: "damage" | "healing"; track: string; amount: number }
  /** `from` is the item that holds the original of a given effect. */
  | { kind: "effectGained" | "effectEnded"; effect: Effect; from?: { by: string; item: string } | undefined }
  /** A negative amount gives charges or quantity back. */
  | { kind: "itemSpent"; item: string; amount: number }
  /** From the first place to the last. */
  | { kind: "moved"; path: readonly Place[] }
);

export type TimeEvent =
  | { kind: "turnStart" | "turnEnd"; on: string }
  | { kind: "roundStart"; round: number }
  /** `seconds` is the world time that passes with it. */
  | { kind: "roundEnd"; round: number; seconds: number };

/** The one record of what a command did. Writes, undo, cards and hooks all follow from it. */
export type FightEvent = FighterEvent | TimeEvent | { kind: "line"; line: Line };

/** What a move can reach besides the fight. */
export interface MoveContext {
  /** Rolls `dice`. If they are the same object as the plan's `dice`, the faces that the sender rolled are used. */
  roll(fighter: { id: string }, dice: Dice): Rolled;
  /** A die that no card shows: initiative and roll-offs. */
  die: NextFace;
  /** These two are absent in a forecast, so that `context.tell?.(…)` costs nothing there. */
  record: ((event: FightEvent) => void) | undefined;
  tell: ((line: Line) => void) | undefined;
}

export function linesOf(events: readonly FightEvent[]): Line[] {
  return events.flatMap((event) => (event.kind === "line" ? event.line : []));
}

export function isTimeEvent(event: FightEvent): event is TimeEvent {
  return event.kind === "turnStart" || event.kind === "turnEnd" || "round" in event;
}

export function isFighterEvent(event: FightEvent): event is FighterEvent {
  return event.kind !== "line" && !isTimeEvent(event);
}

export function secondsOf(events: readonly FightEvent[]): number {
  return events.reduce((sum, event) => sum + (event.kind === "roundEnd" ? event.seconds : 0), 0);
}

/** The event that takes this one back. */
export function reversed(event: FighterEvent): FighterEvent {
  switch (event.kind) {
    case "damage":
    case "healing":
      return { ...event, kind: event.kind === "damage" ? "healing" : "damage" };
    case "effectGained":
    case "effectEnded":
      return { ...event, kind: event.kind === "effectGained" ? "effectEnded" : "effectGained" };
    case "itemSpent":
      return { ...event, amount: -event.amount };
    case "moved":
      return { ...event, path: event.path.toReversed() };
  }
}
