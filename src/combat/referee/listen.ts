import { CHANNEL, type Verdict } from "./messages.ts";
import { claimOffice, isReferee, isVacant } from "./office.ts";
import { forgetCard, hearRequest, queueRepair, takeOffice } from "./referee.ts";
import { hearVerdict, noteReceipts, resendPending } from "./sender.ts";

function isVerdict(message: unknown): message is Verdict {
  return typeof message === "object" && message !== null && "kind" in message && message.kind === "verdict";
}

export function onRefereeChange(): void {
  if (!game.ready) return;
  if (isReferee()) takeOffice();
  resendPending();
}

/** Joins the table: from here on this window can send commands, and a GM's can referee them. */
export function listen(): void {
  // The server appends the sender's id.
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    if (!isVerdict(message)) hearRequest(message, senderId, (verdict) => game.socket.emit(CHANNEL, verdict));
    else if (game.users.get(senderId)?.isGM) hearVerdict(message);
  });
  Hooks.on("userConnected", () => {
    if (isVacant()) void claimOffice();
  });
  Hooks.on("updateCombat", (combat) => {
    noteReceipts(combat);
    queueRepair(combat);
  });
  Hooks.on("deleteChatMessage", ({ id }) => forgetCard(id ?? ""));
  void claimOffice();
}
