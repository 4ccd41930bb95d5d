import type { Stored } from "../ledger.ts";
import { currentReferee } from "./office.ts";

interface Change {
  round?: number;
  turn?: number | null;
  system: Partial<Stored>;
}

type Whole = Change & { system: Stored };

/** Each encounter as this referee found it or last wrote it. */
const records = new WeakMap<Combat.Implementation, { referee: string; data: Whole }>();

function recordOf({ round, turn, system: { state, head, history, receipts } }: Combat.Implementation): Whole {
  return { round, turn, system: { state, head, history: { ...history }, receipts: { ...receipts } } };
}

export function adopt(combat: Combat.Implementation): void {
  records.set(combat, { referee: currentReferee(), data: recordOf(combat) });
}

/** The one way in which the referee writes to a Combat. */
export async function writeRecord(combat: Combat.Implementation, change: Change, options: object = {}): Promise<void> {
  const referee = currentReferee();
  const { system: before, ...position } = recordOf(combat);
  const { history, receipts } = change.system;
  // Worked out beforehand, since a predecessor's write may land while ours is on its way.
  const system = {
    ...before,
    ...change.system,
    history: { ...before.history, ...history },
    receipts: { ...before.receipts, ...receipts },
  };
  const data = { ...position, ...change, system };
  if (await combat.update(change, options)) records.set(combat, { referee, data });
}

/** Foundry has no compare-and-set, so an earlier referee's slow write can land on top of ours. This takes it off. */
export async function restoreRecord(combat: Combat.Implementation): Promise<void> {
  const { referee, data } = records.get(combat) ?? {};
  if (!data || referee !== currentReferee() || combat.system.isNewer || !game.combats.has(combat.id ?? "")) return;
  const { head, state } = combat.system;
  if (head !== data.system.head || state !== data.system.state) await combat.update(data);
}
