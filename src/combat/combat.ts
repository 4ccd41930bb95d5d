import { unlessRefused } from "../data/format.ts";
import { explainingRefusals, notify, t } from "../foundry/text.ts";
import type { Command } from "../rules/engine/move.ts";
import { rowsOf } from "../rules/engine/view.ts";
import { LIMITS } from "../rules/limits.ts";
import { say } from "../rules/text/phrase.ts";
import { refuse } from "../rules/text/refusal.ts";
import { isBlank } from "../rules/text/whole-number.ts";
import { markOn } from "./documents.ts";
import { Reading } from "./reading.ts";
import { endEncounter } from "./recovery.ts";
import { UNDO } from "./referee/messages.ts";
import { send } from "./referee/sender.ts";
import type { Raised } from "./turn-events.ts";

// Foundry prepares a document inside its constructor, before any field of a subclass exists.
const readings = new WeakMap<object, Reading>();
/** The encounters that this window has asked to delete. Its user's other windows hear of the deletion too. */
const ending = new WeakSet<object>();
const endings = new WeakMap<object, Promise<void>>();

/** A Combat whose round, order and turn follow from the rules' state, and whose controls send commands. */
export class RuledCombat<S extends Combat.SubType = Combat.SubType> extends Combat<S> {
  get reading(): Reading {
    const reading = readings.get(this) ?? new Reading(this);
    readings.set(this, reading);
    return reading;
  }

  /** Call it when a document behind the fight has changed. Nothing is read until it is needed. */
  dropReading(): void {
    readings.delete(this);
  }

  /** Reads the documents afresh, and sets the prepared round and turn, which core's `combatant` follows. */
  protected reread(): void {
    this.dropReading();
    ({ round: this.round, turn: this.turn } = this.reading.position);
  }

  override prepareDerivedData(): void {
    this.reread();
    // Core sorts here only while `turns` is empty. A full `setupTurns` would hide the change from its turn events.
    if (this.turns?.length) {
      this.turns = this.combatants.contents.sort((a, b) => this._sortCombatants(a, b));
      // v14 numbers the combatants as it sorts them, and times effects by that.
      for (const [turnNumber, combatant] of this.turns.entries()) Object.assign(combatant, { turnNumber });
    }
    super.prepareDerivedData();
  }

  override setupTurns(): ReturnType<Combat["setupTurns"]> {
    this.reread();
    return super.setupTurns();
  }

  /** For a change to an actor or token, which core does not take for a change of turn. */
  refresh(): void {
    this.setupTurns();
    this._updateTurnMarkers();
  }

  /** Core calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const rank = ({ parent, id }: Combatant.Implementation): number =>
      parent?.reading.position.ranks.get(id ?? "") ?? Number.MAX_SAFE_INTEGER;
    return rank(a) - rank(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  }

  /** Core would walk every index between the old turn and the new. `turn-events.ts` raises what really happened. */
  protected override async _manageTurnEvents(): Promise<void> {}

  /** Calls the method that core's walk would have, which modules wrap, and returns the context that it was given. */
  async raiseCoreEvent(event: Raised, undo: boolean): Promise<Record<string, unknown>> {
    const context = { round: event.round, skipped: false };
    if (!("combatant" in event)) {
      await (event.kind === "roundStart" ? this._onStartRound(context) : this._onEndRound(context));
      return context;
    }
    const { combatant } = event;
    const ofTurn = { ...context, turn: this.reading.position.ranks.get(combatant.id ?? "") ?? 0 };
    if (event.kind === "turnEnd") await this._onEndTurn(combatant, ofTurn);
    else {
      await this._onStartTurn(combatant, ofTurn);
      if (combatant.token && !undo) await this._clearMovementHistoryOnStartTurn(combatant, ofTurn);
    }
    return ofTurn;
  }

  override startCombat(): Promise<this> {
    return this.control(() => ({ move: "start" }));
  }

  override nextTurn(): Promise<this> {
    return this.control(() => (game.user.isGM ? { move: this.round ? "nextTurn" : "start" } : this.endOwnTurn()));
  }

  override nextRound(): Promise<this> {
    return this.control(() => ({ move: this.round ? "nextRound" : "start" }));
  }

  override previousTurn(): Promise<this> {
    return this.control(() => ({ move: UNDO }));
  }

  /** Takes back every command of this round, and the one that began it. */
  override async previousRound(): Promise<this> {
    const { round } = this;
    await explainingRefusals(async () => {
      while (await send(this, { move: UNDO })) {
        if (!round || this.round < round || !this.reading.ledger?.head.depth) return;
      }
    });
    return this;
  }

  override resetAll(): Promise<this> {
    return this.control(() => ({ move: "reset" }));
  }

  override rollAll(): Promise<this> {
    return this.round ? this.rollInitiative() : this.startCombat();
  }

  override rollNPC(): Promise<this> {
    return this.rollInitiative();
  }

  override rollInitiative(): Promise<this> {
    notify("info", t("tracker.rollsItself"));
    return Promise.resolve(this);
  }

  override async setInitiative(id: string, value: number): Promise<void> {
    await this.control(() => {
      // The move would take a blank for the present value.
      if (isBlank(value)) refuse("refusal.notWhole", { field: say("referee.initiative"), given: String(value) });
      return { move: "setInitiative", actor: id, input: { value } };
    });
  }

  protected override async _preCreate(...args: Parameters<Combat["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data, { keepId }] = args;
    const { ledger, isReadable } = this.reading;
    if (isReadable && ledger?.head.id && !(keepId && data._id)) this.updateSource(ledger.forCopy());
    return unlessRefused(() => {
      if (this.combatants.size > LIMITS.combatants) refuse("refusal.tooManyCombatants", { max: LIMITS.combatants });
    });
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | void> {
    // Only the self-check deletes with our mark, and nobody is to hear of its fights.
    if (!markOn(args[0])) ending.add(this);
    return super._preDelete(...args);
  }

  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    if (ending.delete(this) && args[1] === game.user.id)
      endings.set(
        this,
        explainingRefusals(() => endEncounter(this)),
      );
  }

  /** Resolves only once the fighters have recovered, so that a macro can go on from there. */
  override async delete(...args: Parameters<Combat["delete"]>): Promise<this | undefined> {
    const deleted = await super.delete(...args);
    await endings.get(this);
    return deleted;
  }

  /** For a module's End Turn button. */
  protected endOwnTurn(): Command {
    const { moves } = this.reading.requireFight().rules;
    const { view } = this.reading;
    const choices = view && rowsOf(view).flatMap((row) => row.choices);
    const { move, actor } = choices?.find((choice) => moves[choice.move]?.endsTurn) ?? refuse("refusal.noTurnToEnd");
    return { move, actor };
  }

  protected async control(command: () => Command): Promise<this> {
    await explainingRefusals(() => send(this, command()));
    return this;
  }
}
