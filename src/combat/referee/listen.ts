import { notify, t } from "../../foundry/text.ts";
import { WHOLE } from "../changes.ts";
import { isLate, markOn, type Mark } from "../documents.ts";
import { errandLedger, errandValues } from "./errand-ledger.ts";
import { CHANNEL, ERRANDS, type Verdict } from "./messages.ts";
import { becomeReferee, isReferee, isVacant } from "./office.ts";
import { hearRequest, hearVerdict, noteReceipts, resendUnanswered } from "./sender.ts";
import { referee } from "./world.ts";

function isVerdict(message: unknown): message is Verdict {
  return typeof message === "object" && message !== null && "kind" in message && message.kind === "verdict";
}

function pathsIn(changed: object): string[] {
  return Object.keys(foundry.utils.flattenObject(changed));
}

function seeWrite(uuid: string, paths: string[], options: unknown): void {
  const mark = markOn(options);
  referee.see({ uuid, paths, late: isLate(mark) });
}

/** Only the referee writes a ledger, so anyone else's write to one is taken off like a late one. */
function seeCombatWrite(combat: Combat.Implementation, changed: object, options: { worldTime?: unknown }): void {
  if (combat.system.isNewer) return referee.forget(combat.uuid);
  const mark = markOn(options);
  const foreign = !mark && "system" in changed;
  const seconds = (options.worldTime as { delta?: number } | undefined)?.delta;
  referee.see({
    uuid: combat.uuid,
    paths: pathsIn(changed),
    late: foreign || isLate(mark),
    repair: mark?.repair,
    seconds,
  });
  referee.seeCommit(combat.uuid);
  if (foreign && isReferee()) notify("warn", t("referee.foreignWrite"));
}

function watchWrites(): void {
  for (const combat of game.combats) referee.watch(combat.uuid);
  referee.watch(ERRANDS);
  Hooks.on("createCombat", ({ uuid }) => referee.watch(uuid));
  Hooks.on("updateCombat", seeCombatWrite);
  Hooks.on("deleteCombat", ({ uuid }) => referee.forget(uuid));
  for (const name of ["Actor", "Item", "ActiveEffect", "Token"] as const) {
    Hooks.on(`update${name}`, ({ uuid }: { uuid: string }, changed: object, options: unknown) => {
      seeWrite(uuid, pathsIn(changed), options);
    });
  }
  for (const hook of ["createItem", "deleteItem", "createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ uuid }: { uuid: string }, options: unknown) => seeWrite(uuid, [WHOLE], options));
  }
  Hooks.on("deleteChatMessage", ({ id }) => referee.seeCardDeleted(id ?? ""));
}

export function onErrandLedgerChange(mark: Mark): void {
  if (!game.ready) return;
  noteReceipts(ERRANDS);
  if (!game.user.isGM) return;
  referee.see({ uuid: ERRANDS, paths: Object.keys(errandValues()), late: isLate(mark) });
  referee.seeCommit(ERRANDS);
}

export function onRefereeChange(): void {
  if (!game.ready) return;
  if (isReferee()) referee.takeOver();
  resendUnanswered();
}

/** From here on this window can send requests, and a GM's can referee them. */
export function listen(): void {
  // The server appends the sender's id.
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    if (!isVerdict(message)) hearRequest(message, senderId, (verdict) => game.socket.emit(CHANNEL, verdict));
    else if (game.users.get(senderId)?.isGM) hearVerdict(message);
  });
  Hooks.on("userConnected", () => {
    if (isVacant()) void becomeReferee();
  });
  Hooks.on("updateCombat", ({ uuid }) => noteReceipts(uuid));
  Hooks.on("preDeleteChatMessage", ({ id }) => {
    // A referee who did not see the newest errand's card deleted would take the errand for unfinished.
    const unwitnessed = !game.users.activeGM && errandLedger().head.id === id;
    if (unwitnessed) notify("warn", t("refusal.noGm"));
    return !unwitnessed;
  });
  if (game.user.isGM) watchWrites();
  void becomeReferee();
}
