import { StoredModel } from "../../data/format.ts";
import { say, type Phrase } from "../../rules/text/phrase.ts";
import { holderOf, type Change } from "../changes.ts";

type Found = { name?: string; system?: unknown } | null;

const find = (uuid: string): Found => fromUuidSync(uuid, { strict: false }) as Found;

/** @throws Refusal if one is to a newer version's document, so that nothing is half applied. */
export function refuseIfUnwritable(changes: readonly Change[]): void {
  for (const uuid of new Set(changes.flatMap(({ uuid: own }) => [own, holderOf(own)]))) {
    const found = find(uuid);
    if (found && "system" in found && found.system instanceof StoredModel) found.system.refuseIfNewer();
  }
}

/** It names documents that may be hidden, so it is for the GM alone. */
export function vetoReason(changes: readonly Change[]): Phrase {
  return say("referee.vetoed", { names: [...new Set(changes.map(({ uuid }) => find(holderOf(uuid))?.name ?? uuid))] });
}
