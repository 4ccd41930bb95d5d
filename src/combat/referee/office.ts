import { SYSTEM_ID } from "../../foundry/system.ts";

/** The referee is a window, since one GM can have two. Each time it claims the office it takes a new name. */
let term: string | undefined;
let claiming: Promise<unknown> | undefined;

export function currentReferee(): string {
  return game.settings.get(SYSTEM_ID, "referee");
}

/** Whether this window is the referee, and if a `name` is given, still under that name. */
export function isReferee(name = term): boolean {
  return game.user.isActiveGM && currentReferee() === term && name === term;
}

/** Whether the office is held by a user who is no longer the active GM. */
export function isVacant(): boolean {
  return !currentReferee().startsWith(`${game.users.activeGM?.id}.`);
}

export async function claimOffice(): Promise<void> {
  if (!game.user.isActiveGM || isReferee() || claiming) return;
  term = `${game.user.id}.${foundry.utils.randomID()}`;
  claiming = game.settings.set(SYSTEM_ID, "referee", term);
  await claiming.finally(() => (claiming = undefined));
}
