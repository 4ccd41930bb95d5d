import { FORMAT } from "../migrations/chain.ts";
import type { FightState } from "../rules/engine/fight.ts";
import type { Phrase } from "../rules/text/phrase.ts";
import { attempt, Refusal } from "../rules/text/refusal.ts";
import type { Stamp, Values } from "./changes.ts";
import {
  decodeEntry,
  decodeHead,
  decodeReceipt,
  decodeState,
  encode,
  type Entry,
  type Head,
  type PendingWrites,
  type Receipt,
  type Spent,
} from "./stored.ts";

export const UNDO_DEPTH = 40;
const RECEIPTS = 64;

/** The fields of `Combat#system`. */
export interface Stored {
  state: string;
  head: string;
  history: Record<string, string>;
  receipts: Record<string, string>;
}

export const BLANK_LEDGER: Stored = { state: "", head: "", history: {}, receipts: {} };

const NOTHING: PendingWrites = { changes: [] };
const NO_HEAD: Head = { id: "", revision: 0, top: 0, depth: 0, pending: NOTHING, spent: {} };

const historySlot = (top: number): string => `s${top % UNDO_DEPTH}`;
const receiptSlot = (revision: number): string => `s${revision % RECEIPTS}`;
const stateValue = (state: FightState | null): Values => ({ "system.state": state ? encode(state) : "" });

/** Reads a record of commands, and works out the one write that adds to it. */
export class Ledger {
  readonly head: Head;
  /** Why the head cannot be read. The ledger then reads as one with nothing to write or undo. */
  readonly damage: Phrase | undefined;
  readonly #stored: Stored;

  constructor(stored: Stored) {
    this.#stored = stored;
    const head = attempt(() => (stored.head ? decodeHead(stored.head) : NO_HEAD));
    this.head = head instanceof Refusal ? NO_HEAD : head;
    this.damage = head instanceof Refusal ? head.reason : undefined;
  }

  /** The stamp of the newest command's counts. */
  get stamp(): Stamp {
    const { undoes, lifts } = this.head.pending;
    return lifts && undoes ? { id: undoes, lift: true } : { id: this.head.id, lift: false };
  }

  /**
   * Whether the newest command has been seen through. Its card is written last, and so proves it. From then on, an actor
   * who lacks the change has been edited or restored from a copy, and is left alone.
   */
  isFinished(chat: { isTold(id: string, pending: PendingWrites): boolean }): boolean {
    const { id, pending } = this.head;
    return (!pending.changes.length && !pending.card && !pending.undoes) || chat.isTold(id, pending);
  }

  /**
   * A fresh copy each time.
   * @throws Refusal if it is damaged.
   */
  state(): FightState | undefined {
    return this.#stored.state ? decodeState(this.#stored.state) : undefined;
  }

  /**
   * The command that an undo would take back, or one so many steps before it.
   * @throws Refusal if it is damaged.
   */
  entry(stepsBack = 0): Entry | undefined {
    const { top, depth } = this.head;
    return stepsBack < depth ? decodeEntry(this.#stored.history[historySlot(top - stepsBack)] ?? "") : undefined;
  }

  /** The command that an undo would take back, if there is one that can be read. */
  newest(): Entry | undefined {
    const entry = attempt(() => this.entry());
    return entry instanceof Refusal ? undefined : entry;
  }

  /** What has been applied since revision `seen`, or undefined if the ring no longer reaches that far. */
  since(seen: number): Receipt[] | undefined {
    const count = this.head.revision - seen;
    if (count < 0 || count > RECEIPTS) return undefined;
    return Array.from({ length: count }, (_, step) =>
      decodeReceipt(this.#stored.receipts[receiptSlot(seen + step + 1)]),
    );
  }

  /** Whether this request, made at revision `seen`, has been applied. */
  hasApplied({ id, seen }: { id: string; seen: number }): boolean {
    return this.since(seen)?.some((receipt) => receipt.id === id) ?? false;
  }

  /** Adds a command that can be undone. */
  commit(after: FightState, entry: Entry, receipt: Receipt, pending: PendingWrites, spent?: Spent): Values {
    const { top, depth } = this.head;
    const undoable = { top: top + 1, depth: Math.min(depth + 1, UNDO_DEPTH), spent: spent ?? this.head.spent };
    return {
      ...this.add(receipt, pending, undoable),
      ...stateValue(after),
      [`system.history.${historySlot(top + 1)}`]: encode(spent ? { ...entry, spent: this.head.spent } : entry),
    };
  }

  takeBack(entry: Entry, receipt: Receipt, pending: PendingWrites): Values {
    const { top, depth, spent } = this.head;
    const earlier = { top: top - 1, depth: depth - 1, spent: entry.spent ?? spent };
    return { ...this.add(receipt, pending, earlier), ...stateValue(entry.before) };
  }

  /** Leaves an encounter that has not begun, with nothing to undo. */
  startAfresh(receipt: Receipt): Values {
    return { ...this.add(receipt, NOTHING, { depth: 0, spent: {} }), ...stateValue(null) };
  }

  /** Adds a revision. */
  add(receipt: Receipt, pending: PendingWrites, more: Partial<Head> = {}): Values {
    const revision = this.head.revision + 1;
    return {
      ...this.#headWith({ ...more, id: receipt.id, revision, pending }),
      [`system.receipts.${receiptSlot(revision)}`]: JSON.stringify(receipt),
    };
  }

  /** Says that the newest command has nothing more to write. */
  closed(): Values {
    return this.#headWith({ pending: NOTHING });
  }

  /** Says that the newest errand never happened. */
  withdrawn(): Values {
    const receipt: Receipt = { id: "", overtakes: null };
    return { ...this.closed(), [`system.receipts.${receiptSlot(this.head.revision)}`]: JSON.stringify(receipt) };
  }

  /** For a copy of the encounter. What the original did to actors is the original's to finish and to undo. */
  forCopy(): Values {
    return this.#headWith({ id: "", depth: 0, pending: NOTHING });
  }

  #headWith(changes: Partial<Head>): Values {
    return { "system.format": FORMAT, "system.head": encode({ ...this.head, ...changes }) };
  }
}

/**
 * A fighter's command goes stale only if something since concerned them, and a GM's tool on any change. An undo does
 * not go stale through its sender's earlier ones, so that quick presses all count.
 */
export function isOvertaken(
  { actor }: { actor?: string | undefined },
  since: readonly Receipt[],
  undoer?: string,
): boolean {
  return since.some(({ overtakes, undoneBy }) => {
    if (overtakes === null || (undoer !== undefined && undoneBy === undoer)) return false;
    return actor === undefined || overtakes === "all" || overtakes.includes(actor);
  });
}
