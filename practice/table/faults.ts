import type { Write } from "../world/kinds.ts";

/** A socket message is offered to the filter once for each seat that should get it. Seats go by name. */
type Traffic =
  { kind: "socket"; from: string; to: string; data: unknown } | { kind: "write"; from: string; write: Write };

export interface Fault {
  /** Loses a socket message. */
  drop?: boolean;
  /** Delivers a socket message this many more times. */
  repeat?: number;
  /** Milliseconds. Others overtake a late socket message, but what a seat sends after a late write waits behind it. */
  delay?: number;
  /** Disconnects the sender until it is reloaded: before its write is stored, or after that but before it hears so. */
  cut?: "before" | "after";
}

export type Filter = (traffic: Traffic) => Fault | undefined | void;
