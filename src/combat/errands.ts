/** An errand is what must go through the GM's window without being a fight's command. */
import type * as v from "valibot";
import { refuse } from "../rules/text/refusal.ts";
import { holderOf, isOwed, makeChanges, undoing } from "./changes.ts";
import { DOCUMENTS } from "./documents.ts";
import { CHAT } from "./referee/chat.ts";
import { ERRANDS_BY_NAME, pendingFor, type Errand } from "./referee/errand-plans.ts";
import { asSent, ERRANDS } from "./referee/messages.ts";
import { request } from "./referee/sender.ts";

/** With no GM, someone may still change what is all their own. */
async function runAlone(body: unknown): Promise<void> {
  const pending = await pendingFor(body, game.user);
  const { changes } = pending;
  const isMine = (uuid: string): boolean => (fromUuidSync(holderOf(uuid)) as Actor | null)?.isOwner === true;
  if (!changes.every(({ uuid }) => isMine(uuid))) refuse("refusal.noGm");
  const stamp = { id: foundry.utils.randomID(), lift: false };
  await makeChanges(changes, stamp, DOCUMENTS);
  if (pending.allOrNothing && changes.some((change) => isOwed(change, stamp, DOCUMENTS))) {
    await makeChanges(undoing(changes), { ...stamp, lift: true }, DOCUMENTS);
    refuse("referee.withdrawn");
  }
  await CHAT.tell(stamp.id, pending);
}

/**
 * Call it as the system loads, so that the GM's window knows the errand. The function that it returns has the errand
 * applied exactly once, and resolves when this client has the change. It throws a Refusal with nothing changed.
 */
export function defineErrand<Schema extends v.GenericSchema>(
  errand: Errand<Schema>,
): (input: v.InferInput<Schema>) => Promise<void> {
  ERRANDS_BY_NAME.set(errand.name, errand);
  return async (input) => {
    const body = asSent({ errand: errand.name, input });
    await (game.users.activeGM ? request(ERRANDS, body) : runAlone(body));
  };
}
