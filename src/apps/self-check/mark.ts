import { SYSTEM_ID } from "../../foundry/system.ts";

/** The flag on all that a check makes. Its value is the maker's user id, a dot, and an id for that one check. */
export const MARK = "selfCheck";

export function markOf(document: { flags: object }): string {
  const mark = foundry.utils.getProperty(document.flags, `${SYSTEM_ID}.${MARK}`);
  return typeof mark === "string" ? mark : "";
}

/** Another GM who is still here may be in the middle of a run. */
export function isLeftover(mark: string): boolean {
  const maker = game.users.get(mark.split(".")[0] ?? "");
  return mark !== "" && (maker === game.user || !maker?.active);
}

export function leftovers(): { uuid: string }[] {
  const documents = [...game.combats, ...game.messages, ...game.scenes, ...game.actors];
  return documents.filter((document) => isLeftover(markOf(document)));
}
