import { CardModel } from "../../data/card.ts";
import { characterAt, moveTracks, stillOwed } from "../actors.ts";
import type { Ledger } from "../ledger.ts";
import { postCard } from "../post-card.ts";
import { writeRecord } from "./record.ts";

/** The command that this window last saw through, for each encounter. */
const finished = new WeakMap<Combat.Implementation, string>();
/** The newest command whose card this window saw deleted, for each encounter. */
const deleted = new WeakMap<Combat.Implementation, string>();

export function noteDeletedCard(combat: Combat.Implementation, id: string): void {
  deleted.set(combat, id);
  finished.delete(combat);
}

async function finishCards(combat: Combat.Implementation, ledger: Ledger): Promise<void> {
  const { id, effects } = ledger.head;
  // A card that someone deleted is not one that a later referee owes.
  if (deleted.get(combat) === id) await writeRecord(combat, { system: ledger.withoutCard() });
  else if (effects.card && !game.messages.has(id)) await postCard(effects.card.card, effects.card.author, id);
  const undone = game.messages.get(effects.undoes ?? "");
  if (undone?.system instanceof CardModel && !undone.system.undone) await undone.update({ system: { undone: true } });
}

/** Writes whatever the newest command still owes to actors and chat, all at once, since none depends on another. */
export async function finishEffects(combat: Combat.Implementation): Promise<void> {
  const { ledger } = combat.reading;
  if (!ledger || finished.get(combat) === ledger.head.id) return;
  const { id } = ledger.head;
  const deletedBefore = deleted.get(combat);
  const wounds = stillOwed(ledger).map(async ({ uuid, tracks }) => {
    const actor = characterAt(uuid);
    if (actor) await moveTracks(actor, tracks, id);
  });
  await Promise.all([...wounds, finishCards(combat, ledger)]);
  if (deleted.get(combat) === deletedBefore) finished.set(combat, id);
}
