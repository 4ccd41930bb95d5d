import type { EmbeddedCollection } from "../document-collections.ts";
import { hide } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../objects.ts";
import { game, generation } from "../seat.ts";
import type { Combatant } from "./combatant.ts";
import { type DescendantEvent, Document, type Operation } from "./document.ts";

interface TurnState {
  round: number | null;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** The half of Combat that keeps the order and fires turn events. */
export class OrderedCombat extends Document {
  declare combatants: EmbeddedCollection<Combatant>;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;
  /** Not in Foundry. */
  declare markedId: string | undefined;

  protected override _configure(options: Data): void {
    super._configure(options);
    const current = { round: null, turn: null, combatantId: null, tokenId: null };
    hide(this, { turns: [], current, previous: undefined, markedId: undefined });
  }

  get combatant(): Combatant | null | undefined {
    return this.turn === null ? null : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  /** A change to the combat's own data does not sort it again. */
  override prepareDerivedData(): void {
    if (this.combatants.size > 0 && this.turns.length === 0) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // oxlint-disable-next-line typescript/unbound-method -- Foundry calls the sorter without a `this`.
    const turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(Math.min(this.turn, turns.length - 1), 0);
    if (generation > 13) for (const [index, combatant] of turns.entries()) combatant.turnNumber = index;
    this.current = this._getCurrentState(turns[this.turn ?? -1]);
    this.previous ??= this.current;
    return (this.turns = turns);
  }

  protected _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  protected _getCurrentState(combatant = this.combatant): TurnState {
    const { round, turn } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    const before = this.current;
    if ("combatants" in changed) this.setupTurns();
    else this.current = this._getCurrentState();
    followTurn(this, before, options);
  }

  protected override _onDescendantWrite(action: string, event: DescendantEvent): void {
    super._onDescendantWrite(action, event);
    const [, , documents, renderData, options] = event;
    const before = this.current;
    if (typeof options.combatTurn === "number") this.updateSource({ turn: options.combatTurn });
    this.setupTurns();
    if (game.user.isActiveGM) {
      for (const combatant of documents) {
        if (action === "create") void this._onEnter(combatant);
        if (action === "delete") void this._onExit(combatant);
      }
    }
    followTurn(this, before, options);
    if (options.render) game.combats.render(false, { renderContext: `${action}combatants`, renderData });
  }

  /** Walks every index from the old turn to the new, and none backwards. Only the active GM raises what it passes. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started || !previous) return;
    if (game.user.isActiveGM) await this.#walk(previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async #walk(from: TurnState, to: TurnState): Promise<void> {
    const last = this.turns.length - 1;
    const [toRound, toTurn] = [to.round ?? 0, to.turn ?? -1];
    let round = from.round ?? 0;
    let turn = round ? (from.turn ?? -1) : last;
    for (let first = true; round < toRound || (round === toRound && turn < toTurn); first = false) {
      const ending = first ? this.combatants.get(from.combatantId) : this.turns[turn];
      if (round && ending) await this._onEndTurn(ending, { round, turn, skipped: !first });
      if (turn++ >= last) {
        if (round) await this._onEndRound({ round, skipped: round !== from.round });
        [round, turn] = [round + 1, 0];
        await this._onStartRound({ round, skipped: round !== toRound });
      }
      const starting = turn <= toTurn || round < toRound ? this.turns[turn] : undefined;
      if (!starting) continue;
      const context = { round, turn, skipped: round !== toRound || turn !== toTurn };
      await this._onStartTurn(starting, context);
      if (starting.token) await this._clearMovementHistoryOnStartTurn(starting, context);
    }
  }

  protected async _clearMovementHistoryOnStartTurn({ token }: Combatant, _context: Data): Promise<void> {
    await token?.clearMovementHistory();
  }

  /** There is no canvas, so this only records whose token would bear the marker. */
  _updateTurnMarkers(): void {
    this.markedId = this.combatant?.id;
  }

  protected async _onEnter(_combatant: Document): Promise<void> {}
  protected async _onExit(_combatant: Document): Promise<void> {}
  protected async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  protected async _onEndRound(_context: Data): Promise<void> {}
  protected async _onStartRound(_context: Data): Promise<void> {}
  protected async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

function followTurn(combat: OrderedCombat, before: TurnState, { turnEvents }: Operation): void {
  const { current } = combat;
  if (before.round === current.round && before.turn === current.turn && before.combatantId === current.combatantId)
    return;
  combat.previous = before;
  combat._updateTurnMarkers();
  if (turnEvents !== false) void combat._manageTurnEvents();
}
