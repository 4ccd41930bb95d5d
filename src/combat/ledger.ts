import type { Card } from "../data/card.ts";
import type { FightState } from "../rules/engine/fight.ts";
import type { Command } from "../rules/engine/move.ts";
import type { Phrase } from "../rules/text/phrase.ts";

export const UNDO_DEPTH = 40;
const RECEIPTS = 64;

/** The fields of `Combat#system`. */
export interface Stored {
  state: string;
  head: string;
  history: Record<string, string>;
  receipts: Record<string, string>;
}

/** What a command does to one actor, as differences, so that undoing it spares a hand edit. */
export interface ActorChange {
  uuid: string;
  tracks: Record<string, number>;
}

/** What is still to be written once a command is committed. Doing it twice does no harm. */
export interface Effects {
  /** `stamp` is the one the actor had before, so an actor that still has it is still owed. */
  actors: (ActorChange & { stamp: string })[];
  card?: { card: Card; author: string } | undefined;
  /** The id of a card to mark as undone. */
  undoes?: string;
}

export interface Head {
  id: string;
  /** Counts every command, undos included. */
  revision: number;
  /** Counts the commands that stand, and so names the newest history slot. */
  top: number;
  /** How many of them can still be undone. */
  depth: number;
  effects: Effects;
}

/** What it takes to undo a command. */
export interface Entry {
  id: string;
  label: Phrase;
  before: FightState | null;
  actors: ActorChange[];
  seconds: number;
}

/** Proof that a command was applied, and whose plans it overtook. */
export interface Receipt {
  id: string;
  overtakes: string[] | "all";
}

const NO_HEAD: Head = { id: "", revision: 0, top: 0, depth: 0, effects: { actors: [] } };

const parse = <T>(json: string | undefined): T | undefined => (json ? (JSON.parse(json) as T) : undefined);
const historySlot = (top: number): string => `s${top % UNDO_DEPTH}`;
const receiptSlot = (revision: number): string => `s${revision % RECEIPTS}`;

/** Reads a Combat's record of commands, and works out the one write that adds to it. */
export class Ledger {
  readonly head: Head;
  readonly #stored: Stored;

  constructor(stored: Stored) {
    this.#stored = stored;
    this.head = parse<Head>(stored.head) ?? NO_HEAD;
  }

  /** A fresh copy each time. */
  encounter(): FightState | undefined {
    return parse<FightState>(this.#stored.state);
  }

  /** The command that an undo would take back. */
  newest(): Entry | undefined {
    return this.head.depth ? parse<Entry>(this.#stored.history[historySlot(this.head.top)]) : undefined;
  }

  /** What has been applied since revision `seen`, or undefined if the ring no longer reaches that far. */
  since(seen: number): Receipt[] | undefined {
    const count = this.head.revision - seen;
    if (count < 0 || count > RECEIPTS) return undefined;
    return Array.from({ length: count }, (_, step) => this.#stored.receipts[receiptSlot(seen + step + 1)]).flatMap(
      (json) => parse<Receipt>(json) ?? [],
    );
  }

  commit(after: FightState, entry: Entry, receipt: Receipt, effects: Effects): Stored {
    const top = this.head.top + 1;
    const write = this.#write(after, receipt, effects, top, Math.min(this.head.depth + 1, UNDO_DEPTH));
    return { ...write, history: { [historySlot(top)]: JSON.stringify(entry) } };
  }

  takeBack(entry: Entry, id: string, effects: Effects): Omit<Stored, "history"> {
    return this.#write(entry.before, { id, overtakes: "all" }, effects, this.head.top - 1, this.head.depth - 1);
  }

  withoutCard(): Pick<Stored, "head"> {
    return { head: JSON.stringify({ ...this.head, effects: { ...this.head.effects, card: undefined } }) };
  }

  #write(
    state: FightState | null,
    receipt: Receipt,
    effects: Effects,
    top: number,
    depth: number,
  ): Omit<Stored, "history"> {
    const head: Head = { id: receipt.id, revision: this.head.revision + 1, top, depth, effects };
    return {
      state: state ? JSON.stringify(state) : "",
      head: JSON.stringify(head),
      receipts: { [receiptSlot(head.revision)]: JSON.stringify(receipt) },
    };
  }
}

/** A fighter's command goes stale only if something since concerned them; a GM's tool, on any change. */
export function isOvertaken({ actor }: Command, since: readonly Receipt[]): boolean {
  return since.some(({ overtakes }) => actor === undefined || overtakes === "all" || overtakes.includes(actor));
}
