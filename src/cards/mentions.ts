import type { Line } from "../rules/engine/events.ts";
import type { Slot } from "../rules/text/phrase.ts";

function ownersOfSecrets(slot: Slot | undefined): string[] {
  if (typeof slot !== "object") return [];
  if (Array.isArray(slot)) return slot.flatMap(ownersOfSecrets);
  return "secret" in slot
    ? [slot.of, ...ownersOfSecrets(slot.value)]
    : ownersOfSecrets(Object.values(slot.slots ?? {}));
}

/** The ids of everyone whom these lines mention. */
export function mentionedIn(lines: readonly Line[]): Set<string> {
  const ids = lines.flatMap(({ by, on = by, text, why, said = [], rolls = [] }) => [
    by,
    on,
    ...said.map((words) => words.by),
    ...rolls.map(({ roll }) => roll.by),
    ...[text, why, ...rolls.map(({ label }) => label)].flatMap(ownersOfSecrets),
  ]);
  return new Set(ids);
}
