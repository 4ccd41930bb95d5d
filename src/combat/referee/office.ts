import { SYSTEM_ID } from "../../foundry/system.ts";

/** How long a new referee lets its predecessor's last writes arrive before it reads anything. */
const HANDOVER_MS = 500;

const WINDOW_ID = foundry.utils.randomID();
let claiming: Promise<unknown> | undefined;
let predecessor = "";

/** The referee is a window, since one GM can have two. Its name is its user's id and its own. */
export function thisWindow(): string {
  return `${game.user.id}.${WINDOW_ID}`;
}

export function currentReferee(): string {
  return game.settings.get(SYSTEM_ID, "referee");
}

export function isReferee(): boolean {
  return game.user.isActiveGM && currentReferee() === thisWindow();
}

/** Whether the office is held by a user who is no longer the active GM. */
export function isVacant(): boolean {
  return !currentReferee().startsWith(`${game.users.activeGM?.id}.`);
}

export async function claimOffice(): Promise<void> {
  if (!game.user.isActiveGM || isReferee() || claiming) return;
  predecessor = currentReferee();
  claiming = game.settings.set(SYSTEM_ID, "referee", thisWindow());
  await claiming.finally(() => (claiming = undefined));
}

export function awaitHandover(): Promise<void> {
  return new Promise((resolve) => (predecessor ? setTimeout(resolve, HANDOVER_MS) : resolve()));
}
