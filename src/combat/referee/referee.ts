import * as v from "valibot";
import type { CharacterActor } from "../../data/actor.ts";
import { say } from "../../rules/text/phrase.ts";
import { Refusal, refuse } from "../../rules/text/refusal.ts";
import { isOvertaken } from "../ledger.ts";
import { membersOf } from "../roster.ts";
import { mirrorStatuses } from "../statuses.ts";
import { combatVisibility } from "../viewer.ts";
import { commitCommand, commitUndo } from "./commit.ts";
import { finishEffects, noteDeletedCard } from "./effects.ts";
import { Address, Request, UNDO, type Ruling, type Verdict } from "./messages.ts";
import { awaitHandover, claimOffice, isReferee, isVacant } from "./office.ts";
import { adopt, restoreRecord } from "./record.ts";

const REMEMBERED = 2000;

/** A refusal leaves no trace in the documents, so a late copy of its request is answered from here. */
const rulings = new Map<string, Promise<Ruling | undefined>>();
let queue: Promise<unknown> = Promise.resolve();

/** One job at a time, and only while this window holds the office. */
function enqueue<T>(job: () => Promise<T>): Promise<T | undefined> {
  const result = queue.then(() => (isReferee() ? job() : undefined));
  queue = result.catch((error: unknown) => console.error(error));
  return result;
}

async function catchUp(combat: Combat.Implementation): Promise<void> {
  await restoreRecord(combat);
  if (isReferee()) await finishEffects(combat);
}

async function finish(combat: Combat.Implementation): Promise<void> {
  await catchUp(combat);
  await mirrorStatuses(membersOf(combat).map(({ actor }) => actor));
}

async function judge(request: Request, user: User.Implementation, combat: Combat.Implementation): Promise<void> {
  const { id, command, seen } = request;
  // A write that keeps failing must not stop the fight for good.
  await catchUp(combat).catch((error: unknown) => console.error(error));
  const ledger = combat.reading.ledger ?? refuse("refusal.newerEncounter");
  const since = ledger.since(seen) ?? refuse("refusal.stale");
  if (since.some((receipt) => receipt.id === id)) return;
  if (isOvertaken(command, since) || game.messages.has(id)) refuse("refusal.stale");
  // Nothing is awaited between this check and the write, which keeps the race with a successor as short as it can be.
  if (!isReferee(request.referee)) return;
  await (command.move === UNDO ? commitUndo : commitCommand)(combat, ledger, request, user);
}

async function rule(message: unknown, user: User.Implementation): Promise<Ruling> {
  const { success, output: request } = v.safeParse(Request, message);
  if (!success) return { refusal: say("refusal.malformed") };
  const combat = game.combats.get(request.combat);
  if (!combat) return { refusal: say("refusal.ended") };

  try {
    await judge(request, user, combat);
    if (isReferee()) await finish(combat);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: combatVisibility(combat, user).reveal(error.reason) };
    console.error(error);
  }
  // Whatever else went wrong, the receipt says whether the command counted.
  const { ledger } = combat.reading;
  if (ledger?.since(request.seen)?.some(({ id }) => id === request.id)) return { revision: ledger.head.revision };
  return { refusal: say("refusal.failed") };
}

/** `senderId` comes from Foundry's server, and is all that is trusted. */
export function hearRequest(message: unknown, senderId: string, answer: (verdict: Verdict) => void): void {
  const user = game.users.get(senderId);
  if (!user || !game.user.isActiveGM || !v.is(Address, message)) return;
  if (!isReferee() && (message.attempt > 1 || isVacant())) void claimOffice();
  const { id, referee } = message;
  if (!isReferee(referee)) return;

  const key = `${referee}.${senderId}.${id}`;
  const ruling = rulings.get(key) ?? enqueue(() => rule(message, user));
  rulings.set(key, ruling);
  if (rulings.size > REMEMBERED) rulings.delete(rulings.keys().next().value ?? key);
  // Once the office has moved, only the successor knows what counted, and the sender will ask there.
  void ruling.then((ruled) =>
    ruled && isReferee(referee) ? answer({ kind: "verdict", id, referee, ...ruled }) : rulings.delete(key),
  );
}

/** Finishes whatever the last referee left half-written. */
export function takeOffice(): void {
  void enqueue(async () => {
    await awaitHandover();
    for (const combat of game.combats) adopt(combat);
    for (const combat of game.combats) if (isReferee()) await finish(combat);
  });
}

/** Brings statuses up to date after a change that no command made. */
export function queueMirror(actors: () => CharacterActor[]): void {
  if (isReferee()) void enqueue(() => mirrorStatuses(actors()));
}

/** Puts an encounter right after a write that this referee did not make. */
export function queueRepair(combat: Combat.Implementation): void {
  if (isReferee()) void enqueue(() => catchUp(combat));
}

/** Every window takes note, since it may be the referee before the present one has heard. */
export function forgetCard(id: string): void {
  const combat = game.combats.find(({ reading }) => reading.ledger?.head.id === id);
  if (!combat) return;
  noteDeletedCard(combat, id);
  queueRepair(combat);
}
