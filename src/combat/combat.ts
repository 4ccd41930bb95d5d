import { explainingRefusals, notify, t } from "../foundry/text.ts";
import type { Command } from "../rules/engine/move.ts";
import { rowsOf } from "../rules/engine/view.ts";
import { refuse } from "../rules/text/refusal.ts";
import { refillTracks } from "./actors.ts";
import { Reading } from "./reading.ts";
import { UNDO } from "./referee/messages.ts";
import { send } from "./referee/sender.ts";

// Foundry prepares a document inside its constructor, before any field of a subclass exists.
const readings = new WeakMap<object, Reading>();

/** A Combat whose round, order and turn follow from the rules' state, and whose controls send commands. */
export class RuledCombat<S extends Combat.SubType = Combat.SubType> extends Combat<S> {
  get reading(): Reading {
    return readings.get(this) ?? this.reread();
  }

  /** Reads the documents afresh, and sets the prepared round and turn, which core's `combatant` follows. */
  protected reread(): Reading {
    const reading = new Reading(this);
    readings.set(this, reading);
    this.round = reading.position.round;
    this.turn = reading.position.turn;
    return reading;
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
    await this.control(() => ({ move: "setInitiative", actor: id, input: { value } }));
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    if (this.round) await refillTracks(this);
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
