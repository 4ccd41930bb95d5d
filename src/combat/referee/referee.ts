import { rulesLoaded } from "../../rules/games.ts";
import { say, type Phrase } from "../../rules/text/phrase.ts";
import { attempt, Refusal, refuse } from "../../rules/text/refusal.ts";
import {
  inWaves,
  isOwed,
  makeChanges,
  undoing,
  type Change,
  type Documents,
  type Stamp,
  type Values,
  type Write,
} from "../changes.ts";
import { UNDO_DEPTH, type Ledger } from "../ledger.ts";
import type { PendingWrites } from "../stored.ts";
import { LateWrites, type Landing } from "./late-writes.ts";
import type { Request, Ruling } from "./messages.ts";

const REMEMBERED = 2000;

/** Makes the one write that commits a request. Nothing is written until it is called. */
export type Commit = () => Promise<void>;

/** All that the referee knows of Foundry and of the rules. A ledger goes by the UUID of what holds it. */
export interface World extends Documents {
  /** Whether this window is the referee, and if a `name` is given, still under that name. */
  isReferee(name?: string): boolean;
  ledgerIds(): string[];
  /** @throws Refusal if it is gone, or is a newer version's. */
  ledger(id: string): Ledger;
  snapshot(uuid: string): Values;
  repair(writes: readonly Write[]): Promise<void>;
  /** @throws Refusal */
  decide(request: Request, sender: string): Commit | Promise<Commit>;
  /** What must follow without anyone asking, if anything. */
  sequel(ledger: string): Promise<Commit | undefined>;
  /** Whether the chat already tells of these writes. */
  isTold(id: string, pending: PendingWrites): boolean;
  tell(id: string, pending: PendingWrites): Promise<void>;
  /** Brings up to date what only mirrors an encounter. */
  mirror(ledger: string): Promise<void>;
  /** Tells the GM that these changes did not land. */
  reportVeto(changes: readonly Change[]): void;
  /** A refusal's reason, without what this sender may not know. */
  reasonFor(reason: Phrase, request: Request, sender: string): Phrase;
  reportError(error: unknown): void;
}

/** Applies each request exactly once, one at a time, and keeps the documents true to the ledgers. */
export class Referee {
  readonly #world: World;
  readonly #late: LateWrites;
  /** A refusal leaves no trace in the documents, so a late copy of its request is answered from here. */
  readonly #rulings = new Map<string, Promise<Ruling | undefined>>();
  /** The newest command of each ledger that this window knows to have been finished. */
  readonly #finished = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(world: World) {
    this.#world = world;
    this.#late = new LateWrites((uuid) => world.snapshot(uuid));
  }

  /** Resolves to nothing once another window is the referee: only that one knows what counted, and the sender will ask there. */
  async hear(request: Request, sender: string): Promise<Ruling | undefined> {
    if (!this.#world.isReferee(request.referee)) return undefined;
    const key = `${request.referee}.${sender}.${request.id}`;
    const ruling = this.#rulings.get(key) ?? this.enqueue(() => this.#rule(request, sender));
    this.#rulings.set(key, ruling);
    if (this.#rulings.size > REMEMBERED) this.#rulings.delete(this.#rulings.keys().next().value ?? key);
    const ruled = await ruling;
    if (ruled && this.#world.isReferee(request.referee)) return ruled;
    this.#rulings.delete(key);
    return undefined;
  }

  /** One job at a time, and only while this window is the referee. */
  enqueue<T>(job: () => Promise<T>): Promise<T | undefined> {
    const result = this.#queue.then(rulesLoaded).then(() => (this.#world.isReferee() ? job() : undefined));
    const settled = result.catch((error: unknown) => {
      this.#world.reportError(error);
      return undefined;
    });
    this.#queue = settled;
    return settled;
  }

  /** Resolves once the jobs that it has now are done. */
  async idle(): Promise<void> {
    await this.#queue;
  }

  /** Finishes whatever the last referee left half-written. */
  takeOver(): void {
    for (const id of this.#world.ledgerIds()) this.review(id);
  }

  /** Sees to a ledger after something that no request did, such as a hand edit. */
  review(id: string): void {
    void this.enqueue(() => this.#settle(id));
  }

  /** Starts to watch a ledger, and the documents to which one of its writes may still be on its way. */
  watch(id: string): void {
    this.#late.watch(id);
    const ledger = this.#ledger(id);
    for (let stepsBack = 0; stepsBack < UNDO_DEPTH; stepsBack++) {
      const entry = attempt(() => ledger?.entry(stepsBack));
      if (!(entry instanceof Refusal)) this.#watchAll(entry?.changes);
    }
    this.#watchAll(ledger?.head.pending.changes);
  }

  forget(id: string): void {
    this.#late.forget(id);
    this.#finished.delete(id);
  }

  /** Every GM's window calls it for each write that lands, since any of them may be the next referee. */
  see(landing: Landing): void {
    this.#late.see(landing);
    if (!this.#late.isClean) void this.enqueue(() => this.#repaired(() => undefined));
  }

  /** Call it too when the write was to a ledger. */
  seeCommit(id: string): void {
    this.#watchAll(this.#ledger(id)?.head.pending.changes);
  }

  /** A card that someone deleted is not one that is still to be posted. */
  seeCardDeleted(card: string): void {
    for (const id of this.#world.ledgerIds()) {
      const head = this.#ledger(id)?.head;
      if (!head || (head.id !== card && head.pending.undoes !== card)) continue;
      if (head.id === card || this.#owed(id).length === 0) this.#finished.set(id, head.id);
      this.review(id);
    }
  }

  #watchAll(changes: readonly Change[] = []): void {
    for (const { uuid } of changes) this.#late.watch(uuid);
  }

  #ledger(id: string): Ledger | undefined {
    const ledger = attempt(() => this.#world.ledger(id));
    return ledger instanceof Refusal ? undefined : ledger;
  }

  #owed(id: string): Change[] {
    const ledger = this.#ledger(id);
    return ledger?.head.pending.changes.filter((change) => isOwed(change, ledger.stamp, this.#world)) ?? [];
  }

  /** Whether this window may write: it is the referee, and no late write is still to be taken off. */
  #isSure(): boolean {
    return this.#late.isClean && this.#world.isReferee();
  }

  async #rule(request: Request, sender: string): Promise<Ruling> {
    const world = this.#world;
    let refusal = say("refusal.failed");
    try {
      await this.#judge(request, sender);
      refusal = (await this.#settle(request.ledger)) ?? refusal;
    } catch (error) {
      if (error instanceof Refusal) refusal = world.reasonFor(error.reason, request, sender);
      else world.reportError(error);
    }
    // Whatever else went wrong, the receipt says whether the request counted.
    const ledger = await this.#repaired(() => this.#ledger(request.ledger));
    return ledger?.hasApplied(request) ? { revision: ledger.head.revision } : { refusal };
  }

  async #judge(request: Request, sender: string): Promise<void> {
    const world = this.#world;
    while (world.isReferee(request.referee)) {
      // A write that keeps failing must not stop the fight for good.
      await this.#catchUp(request.ledger).catch((error: unknown) => world.reportError(error));
      if (!this.#late.isClean) continue;
      const ledger = world.ledger(request.ledger);
      if (ledger.hasApplied(request)) return;
      if (!ledger.since(request.seen)) refuse("refusal.stale");
      const commit = await world.decide(request, sender);
      if (this.#late.isClean && world.isReferee(request.referee)) return commit();
    }
  }

  /** Finishes the newest command and any that must follow it. Gives the reason if a veto withdrew it. */
  async #catchUp(id: string): Promise<Phrase | undefined> {
    const withdrawn = await this.#finish(id);
    for (let revision = -1; this.#isSure();) {
      const now = this.#ledger(id)?.head.revision;
      // An unchanged revision means that a module vetoed the last one.
      const sequel = now === undefined || now === revision ? undefined : await this.#world.sequel(id);
      if (!sequel || !this.#isSure()) break;
      revision = now ?? revision;
      await sequel();
      await this.#finish(id);
    }
    return withdrawn;
  }

  async #settle(id: string): Promise<Phrase | undefined> {
    const withdrawn = await this.#catchUp(id);
    if (this.#world.isReferee()) await this.#world.mirror(id);
    return withdrawn;
  }

  /** Takes off any late writes, and then reads the documents before another can land. */
  async #repaired<T>(read: () => T): Promise<T> {
    while (!this.#late.isClean && this.#world.isReferee()) {
      const [wave = []] = inWaves(this.#late.repairs);
      await this.#world.repair(wave);
      if (this.#world.isReferee()) for (const write of wave) this.#late.giveUp(write);
    }
    return read();
  }

  /** Makes what is owed of these changes, and again if a late write came in between. Returns those that were vetoed. */
  async #make(changes: readonly Change[], stamp: Stamp): Promise<Change[]> {
    do await this.#repaired(() => makeChanges(changes, stamp, this.#world, () => this.#isSure()));
    while (!this.#late.isClean && this.#world.isReferee());
    return changes.filter((change) => isOwed(change, stamp, this.#world));
  }

  /** Writes what the newest command still owes to documents, and then to the chat. */
  async #finish(id: string): Promise<Phrase | undefined> {
    const world = this.#world;
    const ledger = await this.#repaired(() => this.#ledger(id));
    if (!ledger || !world.isReferee() || ledger.isFinished(world)) return undefined;
    const { head, stamp } = ledger;
    const { pending } = head;

    if (this.#finished.get(id) !== head.id) {
      const vetoed = await this.#make(pending.changes, stamp);
      if (!world.isReferee()) return undefined;
      if (vetoed.length) world.reportVeto(vetoed);
      if (vetoed.length && pending.allOrNothing) {
        await this.#make(undoing(pending.changes), { ...stamp, lift: true });
        if (world.isReferee()) await world.write([{ uuid: id, values: ledger.withdrawn() }]);
        return say("referee.withdrawn");
      }
      const mirrored = world.mirror(id).catch((error: unknown) => world.reportError(error));
      await Promise.all([world.tell(head.id, pending), mirrored]);
    }
    if (world.isReferee() && !world.isTold(head.id, pending))
      await world.write([{ uuid: id, values: ledger.closed() }]);
    return undefined;
  }
}
