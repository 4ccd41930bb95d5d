import { owedCommand } from "../rules/engine/apply.ts";
import type { Fight, FightState } from "../rules/engine/fight.ts";
import type { Command } from "../rules/engine/move.ts";
import { viewOf, type View } from "../rules/engine/view.ts";
import { LOADING } from "../rules/games.ts";
import { say, type Phrase } from "../rules/text/phrase.ts";
import { attempt, Refusal } from "../rules/text/refusal.ts";
import { isOwed, type Change } from "./changes.ts";
import { DOCUMENTS } from "./documents.ts";
import { Ledger } from "./ledger.ts";
import { nameCombatants, type CopyNumber } from "./names.ts";
import { CHAT } from "./referee/chat.ts";
import { charactersIn, readFight, type CharacterCombatant } from "./roster.ts";
import { combatVisibility } from "./viewer.ts";

/** Where Foundry's own fields stand in a fight. */
export interface Position {
  round: number;
  turn: number | null;
  /** Each fighter's place in the order. */
  ranks: Map<string, number>;
}

export function positionOf(fight: Fight | undefined): Position {
  if (!fight) return { round: 0, turn: null, ranks: new Map() };
  const order = fight.rules.order(fight);
  const ranks = new Map(order.map(({ id }, rank) => [id, rank]));
  const current = fight.round ? (fight.rules.current(fight) ?? order.find(({ out }) => !out)) : undefined;
  return { round: fight.round, turn: (current && ranks.get(current.id)) ?? null, ranks };
}

/** The newest command's counts that are still on their way. */
function comingIn(ledger: Ledger): Change[] {
  if (!game.ready || ledger.isFinished(CHAT)) return [];
  return ledger.head.pending.changes.filter(
    (change) => change.kind === "count" && isOwed(change, ledger.stamp, DOCUMENTS),
  );
}

/** One client's reading of a Combat. It writes nothing, and is thrown away when any document behind it changes. */
export class Reading {
  readonly combatants: readonly CharacterCombatant[];
  readonly unstoredNumbers: ReadonlyMap<string, CopyNumber>;
  /** Undefined if a newer version saved it. */
  readonly ledger: Ledger | undefined;
  readonly fight: Fight | undefined;
  /** Why there is no fight. */
  readonly problem: Phrase | undefined;
  /** What is stored cannot be read, and only Reset will replace it. */
  readonly isDamaged: boolean = false;
  readonly position: Position;
  readonly #combat: Combat.Implementation;
  #view: View | undefined;
  #owed: { command: Command | undefined } | undefined;

  constructor(combat: Combat.Implementation) {
    this.#combat = combat;
    this.unstoredNumbers = nameCombatants(combat);
    this.combatants = charactersIn(combat);
    const ledger = (this.ledger = combat.system.isNewer ? undefined : new Ledger(combat.system));
    const state = ledger?.damage ? new Refusal(ledger.damage) : attempt(() => ledger?.state());
    if (!ledger) this.problem = say("refusal.newerEncounter");
    else if (state instanceof Refusal) [this.problem, this.isDamaged] = [state.reason, state.reason.key !== LOADING];
    else {
      const read = this.#read(state, ledger);
      if (read instanceof Refusal) this.problem = read.reason;
      else this.fight = read;
    }
    const { round, turn } = combat._source;
    this.position = this.#isLoading ? { round, turn, ranks: new Map() } : positionOf(this.fight);
  }

  #read(state: FightState | undefined, ledger: Ledger): Fight | Refusal {
    return attempt(() => readFight(this.combatants, state, comingIn(ledger)));
  }

  get #isLoading(): boolean {
    return this.problem?.key === LOADING;
  }

  /** Whether this version can tell what the encounter holds. */
  get isReadable(): boolean {
    return this.ledger !== undefined && !this.isDamaged && !this.#isLoading;
  }

  /** The command that the referee must send itself before play can go on, if any. */
  get owedCommand(): Command | undefined {
    return (this.#owed ??= { command: this.fight && owedCommand(this.fight) }).command;
  }

  /** What this client's user may know. */
  get view(): View | undefined {
    return this.fight && (this.#view ??= viewOf(this.fight, combatVisibility(this.#combat)));
  }

  /** Whether this combatant's tracks on the sheet are other than those in the fight. */
  differsFromSheet({ id, actor }: CharacterCombatant): boolean {
    const tracks = Object.entries(this.fight?.byId.get(id)?.tracks ?? {});
    return tracks.some(([track, { value }]) => actor.system.tracks[track]?.value !== value);
  }

  /** @throws Refusal if there is none. */
  requireFight(): Fight {
    if (this.fight) return this.fight;
    throw new Refusal(combatVisibility(this.#combat).reveal(this.problem ?? say("refusal.empty")));
  }
}
