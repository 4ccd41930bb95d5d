import * as v from "valibot";
import { currentRollMode } from "../../foundry/compat.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Command } from "../../rules/engine/move.ts";
import type { Phrase, RollMode } from "../../rules/text/phrase.ts";
import { attempt, Refusal, refuse } from "../../rules/text/refusal.ts";
import type { Ledger } from "../ledger.ts";
import { asSent, CHANNEL, Request, type Verdict } from "./messages.ts";
import { becomeReferee, currentReferee, isReferee, isVacant } from "./office.ts";
import { ledgerAt, referee } from "./world.ts";

const RETRY_MS = 1000;
const ATTEMPTS_BEFORE_NOTICE = 5;

export interface SendOptions {
  mode?: RollMode;
  /** The revision on which the command was decided, if that was a while ago. */
  seen?: number;
}

interface Unanswered {
  request: Request;
  /** This client saw its receipt, which the ring may have dropped by the time a referee is asked again. */
  counted?: boolean;
  timer?: ReturnType<typeof setTimeout>;
  settle(refusal: Phrase | undefined): void;
}

const unanswered = new Map<string, Unanswered>();

function findLedger(id: string): Ledger | undefined {
  const ledger = attempt(() => ledgerAt(id));
  return ledger instanceof Refusal ? undefined : ledger;
}

export function revisionOf(combat: Combat.Implementation): number {
  return combat.reading.ledger?.head.revision ?? 0;
}

export function requireGm(): void {
  if (!game.users.activeGM) refuse("refusal.noGm");
}

/** `sender` comes from Foundry's server, and is all that is trusted. */
export function hearRequest(message: unknown, sender: string, answer: (verdict: Verdict) => void): void {
  if (!game.user.isActiveGM || !game.users.has(sender) || !v.is(Request, message)) return;
  if (!isReferee() && (message.attempt > 1 || isVacant())) void becomeReferee();
  const { id, referee: name } = message;
  void referee
    .hear(message, sender)
    .then((ruling) => ruling && answer({ kind: "verdict", id, referee: name, ...ruling }));
}

/** It never gives up: a copy may still be on its way, and only the referee can say whether that counted. */
function transmit(entry: Unanswered): void {
  const name = currentReferee();
  const count = name === entry.request.referee ? entry.request.attempt + 1 : 1;
  const sent = (entry.request = { ...entry.request, referee: name, attempt: count });
  clearTimeout(entry.timer);
  entry.timer = setTimeout(() => transmit(entry), RETRY_MS);
  if (count === ATTEMPTS_BEFORE_NOTICE) notify("info", t("tracker.waitingForGm"));
  if (!isReferee()) game.socket.emit(CHANNEL, sent);
  // A window does not hear its own emits.
  hearRequest(sent, game.user.id, hearVerdict);
}

export function resendUnanswered(): void {
  for (const entry of unanswered.values()) transmit(entry);
}

export function noteReceipts(id: string): void {
  for (const entry of unanswered.values()) {
    const ledger = entry.request.ledger === id ? findLedger(id) : undefined;
    if (ledger?.since(entry.request.seen)) entry.counted = ledger.hasApplied(entry.request);
  }
}

export function hearVerdict(verdict: Verdict): void {
  const entry = unanswered.get(verdict.id);
  // An earlier referee's refusal no longer binds, since its successor has been asked too.
  if (!entry || ("refusal" in verdict && verdict.referee !== entry.request.referee)) return;
  // The verdict can outrun the write on its way here. The next attempt brings it again.
  const ledger = findLedger(entry.request.ledger);
  if ("revision" in verdict && ledger && ledger.head.revision < verdict.revision) return;
  clearTimeout(entry.timer);
  unanswered.delete(verdict.id);
  entry.settle("refusal" in verdict && !entry.counted ? verdict.refusal : undefined);
}

/**
 * Has the referee apply a request to a ledger exactly once, and resolves when this client has the change.
 * @throws Refusal, with nothing changed.
 */
export async function request(ledger: string, body: unknown, seen = ledgerAt(ledger).head.revision): Promise<void> {
  const id = foundry.utils.randomID();
  const refusal = await new Promise<Phrase | undefined>((settle) => {
    const entry: Unanswered = { request: { kind: "request", id, referee: "", attempt: 0, ledger, seen, body }, settle };
    unanswered.set(id, entry);
    transmit(entry);
  });
  if (refusal) throw new Refusal(refusal);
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
  await request(combat.uuid, asSent({ command, mode }), seen);
  Hooks.callAll("pinKeepPool.command", combat, command);
  return true;
}
