import type { Fight } from "../rules/engine/fight.ts";
import { viewOf, type View } from "../rules/engine/view.ts";
import { say, type Phrase } from "../rules/text/phrase.ts";
import { attempt, Refusal } from "../rules/text/refusal.ts";
import { stillOwed } from "./actors.ts";
import { Ledger } from "./ledger.ts";
import { membersOf, readFight } from "./roster.ts";
import { combatVisibility } from "./viewer.ts";

/** Where Foundry's own fields stand in a fight. */
export interface Position {
  round: number;
  turn: number | null;
  /** Each fighter's place in the order. */
  ranks: Map<string, number>;
}

export function positionOf(fight: Fight): Position {
  const order = fight.rules.order(fight);
  const ranks = new Map(order.map(({ id }, rank) => [id, rank]));
  const current = fight.round ? (fight.rules.current(fight) ?? order.find(({ out }) => !out)) : undefined;
  return { round: fight.round, turn: (current && ranks.get(current.id)) ?? null, ranks };
}

/** One client's reading of a Combat. It writes nothing, and is thrown away when any document behind it changes. */
export class Reading {
  readonly ledger: Ledger | undefined;
  readonly fight: Fight | undefined;
  /** Why there is no fight. */
  readonly problem: Phrase | undefined;
  readonly position: Position;
  readonly #combat: Combat.Implementation;
  #view: View | undefined;

  constructor(combat: Combat.Implementation) {
    this.#combat = combat;
    if (combat.system.isNewer) this.problem = say("refusal.newerEncounter");
    else {
      const ledger = (this.ledger = new Ledger(combat.system));
      const read = attempt(() => readFight(membersOf(combat), ledger.encounter(), stillOwed(ledger)));
      if (read instanceof Refusal) this.problem = read.reason;
      else this.fight = read;
    }
    this.position = this.fight ? positionOf(this.fight) : { round: 0, turn: null, ranks: new Map() };
  }

  /** What this client's user may know. */
  get view(): View | undefined {
    return this.fight && (this.#view ??= viewOf(this.fight, combatVisibility(this.#combat)));
  }

  /** @throws Refusal if there is none. */
  requireFight(): Fight {
    if (this.fight) return this.fight;
    throw new Refusal(combatVisibility(this.#combat).reveal(this.problem ?? say("refusal.empty")));
  }
}
