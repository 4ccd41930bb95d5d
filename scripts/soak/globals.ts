/** What the soak uses of a seat's globals. Scripts are checked without Foundry's declarations. */
import type { Command } from "../../src/rules/engine/move.ts";
import type { Preview } from "../../src/rules/engine/preview.ts";
import type { View } from "../../src/rules/engine/view.ts";

interface Stored {
  id: string;
  toObject(): { system: object };
}

interface Actor extends Stored {
  statuses: Set<string>;
  prototypeToken: { disposition: number };
  system: { tracks: object };
  update(changes: object): Promise<unknown>;
}

interface Combat extends Stored {
  round: number;
  turn: number | null;
  turns: { id: string; actor: Actor }[];
  system: { state: string };
  reading: { ledger: { head: { revision: number }; since(revision: number): { id: string }[] } };
}

export interface Seat {
  CONFIG: { Dice: { randomUniform(): number } };
  foundry: { utils: { randomID: () => string } };
  game: {
    user: { isGM: boolean };
    actors: { contents: Actor[] };
    messages: { contents: { id: string; system: { card?: { combat?: string }; undone: boolean } }[] };
    combat: Combat;
    system: {
      api: { view(): View; preview(command: Command): Preview; send(command: Command): Promise<{ ok: boolean }> };
    };
  };
}
