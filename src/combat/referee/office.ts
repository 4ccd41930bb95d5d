import { SYSTEM_ID } from "../../foundry/system.ts";

/** The referee is a window, since one GM can have two. Each time that one becomes the referee, it takes a new name. */
let ownName: string | undefined;
let claiming: Promise<unknown> | undefined;

export function currentReferee(): string {
  return game.settings.get(SYSTEM_ID, "referee");
}

/** Whether this window is the referee, and if a `name` is given, still under that name. */
export function isReferee(name = ownName): boolean {
  return game.user.isActiveGM && currentReferee() === ownName && name === ownName;
}

/** Whether the referee is the window of a user who is no longer the active GM. */
export function isVacant(): boolean {
  return !currentReferee().startsWith(`${game.users.activeGM?.id}.`);
}

export async function becomeReferee(): Promise<void> {
  if (!game.user.isActiveGM || isReferee() || claiming) return;
  ownName = `${game.user.id}.${foundry.utils.randomID()}`;
  claiming = game.settings.set(SYSTEM_ID, "referee", ownName);
  await claiming.finally(() => (claiming = undefined));
}
