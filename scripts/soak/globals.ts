/** What the soak uses of a seat's globals. Scripts are checked without Foundry's declarations. */
import type { Command } from "../../src/rules/engine/move.ts";
import type { Preview } from "../../src/rules/engine/preview.ts";
import type { View } from "../../src/rules/engine/view.ts";

interface Stored {
  id: string;
  toObject(): { system: object };
}

interface Effect {
  id: string;
}

interface Actor extends Stored {
  isToken: boolean;
  statuses: Set<string>;
  effects: { contents: Effect[] };
  items: { contents: Stored[] };
  createEmbeddedDocuments(name: string, data: object[]): Promise<unknown>;
  prototypeToken: { disposition: number };
  system: { tracks: object };
  update(changes: object, options?: object): Promise<unknown>;
}

interface Combat extends Stored {
  round: number;
  turn: number | null;
  turns: { id: string; actor: Actor; token: { _source: { x: number; y: number } } | null }[];
  system: { state: string };
  reading: { ledger: { head: { revision: number }; since(revision: number): { id: string }[] } };
}

export interface Seat {
  CONFIG: { Dice: { randomUniform(): number } };
  Hooks: {
    on(name: string, listener: (actor: Actor, changes: object, options: { pkp?: { repair?: true } }) => boolean): void;
  };
  foundry: { utils: { randomID: () => string } };
  game: {
    time: { worldTime: number };
    user: { isGM: boolean };
    actors: { contents: Actor[] };
    messages: { contents: { id: string; system: { card?: { combat?: string }; undone: boolean } }[] };
    combat: Combat;
    system: {
      api: { view(): View; preview(command: Command): Preview; send(command: Command): Promise<{ ok: boolean }> };
    };
  };
}
