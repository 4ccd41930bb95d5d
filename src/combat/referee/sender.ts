import { currentRollMode } from "../../foundry/compat.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Command } from "../../rules/engine/move.ts";
import type { Phrase, RollMode } from "../../rules/text/phrase.ts";
import { Refusal, refuse } from "../../rules/text/refusal.ts";
import { CHANNEL, type Request, type Verdict } from "./messages.ts";
import { currentReferee, isReferee } from "./office.ts";
import { hearRequest } from "./referee.ts";

const RETRY_MS = 1000;
const ATTEMPTS_BEFORE_NOTICE = 5;

export interface SendOptions {
  mode?: RollMode;
  /** The revision on which the command was decided, if that was a while ago. */
  seen?: number;
}

interface Pending {
  request: Request;
  /** This client saw its receipt, which the ring may have dropped by the time a referee is asked again. */
  counted?: boolean;
  timer?: ReturnType<typeof setTimeout>;
  settle(refusal: Phrase | undefined): void;
}

const pending = new Map<string, Pending>();

export function revisionOf(combat: Combat.Implementation): number {
  return combat.reading.ledger?.head.revision ?? 0;
}

export function requireGm(): void {
  if (!game.users.activeGM) refuse("refusal.noGm");
}

/** It never gives up: a copy may still be on its way, and only the referee can say whether that counted. */
function transmit(entry: Pending): void {
  const referee = currentReferee();
  const attempt = referee === entry.request.referee ? entry.request.attempt + 1 : 1;
  const request = (entry.request = { ...entry.request, referee, attempt });
  clearTimeout(entry.timer);
  entry.timer = setTimeout(() => transmit(entry), RETRY_MS);
  if (attempt === ATTEMPTS_BEFORE_NOTICE) notify("info", t("tracker.waitingForGm"));
  if (!isReferee()) game.socket.emit(CHANNEL, request);
  // A window does not hear its own emits.
  hearRequest(request, game.user.id, hearVerdict);
}

export function resendPending(): void {
  for (const entry of pending.values()) transmit(entry);
}

export function noteReceipts(combat: Combat.Implementation): void {
  for (const [id, entry] of pending) {
    const since = entry.request.combat === combat.id ? combat.reading.ledger?.since(entry.request.seen) : undefined;
    if (since) entry.counted = since.some((receipt) => receipt.id === id);
  }
}

export function hearVerdict(verdict: Verdict): void {
  const entry = pending.get(verdict.id);
  // An earlier referee's refusal no longer binds, since its successor has been asked too.
  if (!entry || ("refusal" in verdict && verdict.referee !== entry.request.referee)) return;
  // The verdict can outrun the write on its way here. The next attempt brings it again.
  const combat = game.combats.get(entry.request.combat);
  if ("revision" in verdict && combat && revisionOf(combat) < verdict.revision) return;
  clearTimeout(entry.timer);
  pending.delete(verdict.id);
  entry.settle("refusal" in verdict && !entry.counted ? verdict.refusal : undefined);
}

/**
 * Has the referee apply a command exactly once. Resolves when this client has the change, or to false if a hook
 * cancelled it.
 * @throws Refusal, with nothing changed.
 */
export async function send(
  combat: Combat.Implementation,
  command: Command,
  options: SendOptions = {},
): Promise<boolean> {
  requireGm();
  if (!Hooks.call("pinKeepPool.preCommand", combat, command)) return false;
  const { mode = currentRollMode(), seen = revisionOf(combat) } = options;
  const id = foundry.utils.randomID();
  // The referee checks the shape, and must see here just what it would see over the socket.
  const sent = JSON.parse(JSON.stringify(command)) as Request["command"];
  const request: Request = {
    kind: "request",
    id,
    referee: "",
    attempt: 0,
    combat: combat.id ?? "",
    seen,
    mode,
    command: sent,
  };
  const refusal = await new Promise<Phrase | undefined>((settle) => {
    const entry = { request, settle };
    pending.set(id, entry);
    transmit(entry);
  });
  if (refusal) throw new Refusal(refusal);
  Hooks.callAll("pinKeepPool.command", combat, command);
  return true;
}
