/** What passes between a seat and the server, always as JSON text. */
import type { SavedWorld, Write } from "./kinds.ts";
import type { Quirk } from "./quirks.ts";

export const SYSTEM_ID = "pin-keep-pool";

/** The prefix under which seats keep their client settings in localStorage. */
export const CLIENT_SETTINGS = "practice-table.client.";

export type ToServer =
  | { kind: "write"; request: number; write: Write }
  | { kind: "socket"; channel: string; data: unknown; recipients?: string[] }
  | { kind: "pong" };

export interface Welcome {
  kind: "welcome";
  userId: string;
  activeUserIds: string[];
  world: SavedWorld;
  quirks: Quirk[];
}

export type ToSeat =
  | Welcome
  /** Only the seat that asked for the write is given its `request`. */
  | { kind: "written"; request?: number; write: Write; userId: string; time: number }
  | { kind: "refused"; request: number; reason: string }
  | { kind: "socket"; channel: string; data: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "quirks"; quirks: Quirk[] }
  | { kind: "ping" };
