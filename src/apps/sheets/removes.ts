import { CONDITIONS } from "../../rules/effects/effect.ts";

/** Starts the paths of the controls that together stand for one list, `system.use.removes`. */
export const REMOVES = "removes.";

export function isCondition(entry: string): boolean {
  return CONDITIONS.some((id) => id === entry);
}

/** The list once a condition's switch is set, or the names are typed. */
export function removesAfter(removes: readonly string[], path: string, value: unknown): string[] {
  const id = path.slice(REMOVES.length);
  if (isCondition(id)) return [...removes.filter((entry) => entry !== id), ...(value ? [id] : [])];
  const names = String(value)
    .split(",")
    .map((name) => name.trim());
  return [...new Set([...removes.filter(isCondition), ...names.filter(Boolean)])];
}
