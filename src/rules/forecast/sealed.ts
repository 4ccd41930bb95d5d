import type { Fight, Table } from "../engine/fight.ts";
import type { PoolFight } from "../pool/game.ts";

const isPool = (fight: Fight): fight is PoolFight => fight.ruleset === "pool";

/** Committed dice stay secret until both sides have committed, so a forecast must not depend on what they show. */
export function rerollSealedDice(fight: Fight, table: Table): void {
  if (!isPool(fight) || !fight.play.exchange) return;
  const { action, defences } = fight.play.exchange;
  for (const commitment of [action, ...defences]) {
    commitment.roll = table.roll({ id: commitment.roll.by }, commitment.roll.dice);
  }
}
