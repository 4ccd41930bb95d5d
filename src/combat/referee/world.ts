/** Joins the referee to Foundry. */
import { SYSTEM_ID } from "../../foundry/system.ts";
import { notify, text } from "../../foundry/text.ts";
import { refuse } from "../../rules/text/refusal.ts";
import type { Write } from "../changes.ts";
import { DOCUMENTS, marked, snapshot, writeDocuments, type Mark } from "../documents.ts";
import type { Ledger } from "../ledger.ts";
import { mirrorStatuses } from "../statuses.ts";
import { combatVisibility } from "../viewer.ts";
import { CHAT } from "./chat.ts";
import { errandLedger, errandValues, writeErrandLedger } from "./errand-ledger.ts";
import { pendingFor } from "./errand-plans.ts";
import { ERRANDS, type Request } from "./messages.ts";
import { isReferee } from "./office.ts";
import { Referee, type Commit } from "./referee.ts";
import { vetoReason } from "./veto.ts";

/** Only the referee's window needs these, and only from its first command on. */
let commands: Promise<typeof import("./commit.ts")> | undefined;

const combatAt = (ledger: string): Combat.Implementation | undefined =>
  game.combats.get(ledger.replace(/^Combat\./, ""));

/** @throws Refusal if it is gone, or is a newer version's. */
export function ledgerAt(id: string): Ledger {
  if (id === ERRANDS) return errandLedger();
  return (combatAt(id) ?? refuse("refusal.ended")).reading.ledger ?? refuse("refusal.newerEncounter");
}

async function write(writes: readonly Write[], mark?: Mark): Promise<void> {
  const { errands = [], documents = [] } = Object.groupBy(writes, ({ uuid }) =>
    uuid === ERRANDS ? "errands" : "documents",
  );
  const settings = errands.map(({ values }) =>
    writeErrandLedger(values).catch((error: unknown) => console.error(error)),
  );
  await Promise.all([...settings, writeDocuments(documents, marked(mark))]);
}

async function decideErrand({ id, body }: Request, user: User.Implementation): Promise<Commit> {
  const pending = await pendingFor(body, user);
  if (game.messages.has(id)) refuse("refusal.stale");
  return () => write([{ uuid: ERRANDS, values: errandLedger().add({ id, overtakes: null }, pending) }]);
}

async function mirror(combat: Combat.Implementation): Promise<void> {
  const { combatants, unstoredNumbers, isReadable } = combat.reading;
  const numbered = [...unstoredNumbers].map(([_id, copy]) => ({ _id, flags: { [SYSTEM_ID]: { copy } } }));
  if (isReadable && numbered.length) await combat.updateEmbeddedDocuments("Combatant", numbered);
  await mirrorStatuses(combatants.map(({ actor }) => actor));
}

/** This window's referee. It does nothing while another window is the referee. */
export const referee = new Referee({
  ...DOCUMENTS,
  ...CHAT,
  isReferee,
  ledgerIds: () => [...game.combats.map(({ uuid }) => uuid), ERRANDS],
  ledger: ledgerAt,
  snapshot: (uuid) => (uuid === ERRANDS ? errandValues() : snapshot(uuid)),
  write: (writes) => write(writes),
  repair: (writes) => write(writes, { repair: true }),
  async decide(request, sender) {
    const { decideCommand } = await (commands ??= import("./commit.ts"));
    const user = game.users.get(sender) ?? refuse("refusal.gmOnly");
    const combat = combatAt(request.ledger);
    return combat ? decideCommand(combat, ledgerAt(request.ledger), request, user) : decideErrand(request, user);
  },
  async sequel(id) {
    const combat = combatAt(id);
    if (combat?.reading.owedCommand) commands ??= import("./commit.ts");
    return combat && (await commands)?.sequelFor(combat);
  },
  async mirror(id) {
    const combat = combatAt(id);
    if (combat) await mirror(combat);
  },
  reportVeto: (changes) => notify("warn", text(vetoReason(changes))),
  reasonFor(reason, request, sender) {
    const [combat, user] = [combatAt(request.ledger), game.users.get(sender)];
    return combat && user ? combatVisibility(combat, user).reveal(reason) : reason;
  },
  reportError(error) {
    // The server refuses what a successor has already written.
    if (isReferee()) console.error(error);
  },
});
