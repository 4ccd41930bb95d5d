import { CardModel } from "../../data/card.ts";
import { characterAt, moveTracks, stillOwed } from "../actors.ts";
import { postCard } from "../post-card.ts";

/** The command that this window last saw through, for each encounter. */
const finished = new WeakMap<Combat.Implementation, string>();

/** Writes whatever the newest command still owes to actors and chat. */
export async function finishEffects(combat: Combat.Implementation): Promise<void> {
  const { ledger } = combat.reading;
  if (!ledger || finished.get(combat) === ledger.head.id) return;
  const { id, effects } = ledger.head;

  const writes = stillOwed(ledger).map(async ({ uuid, tracks }) => {
    const actor = characterAt(uuid);
    if (actor) await moveTracks(actor, tracks, id);
  });
  await Promise.all(writes);

  if (effects.card && !game.messages.has(id)) await postCard(effects.card.card, effects.card.author, id);
  const undone = game.messages.get(effects.undoes ?? "");
  if (undone?.system instanceof CardModel && !undone.system.undone) await undone.update({ system: { undone: true } });
  finished.set(combat, id);
}
