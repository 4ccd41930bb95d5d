import { toFormat2 } from "./format-2/index.ts";
import type { Migration } from "./migration.ts";

/** The step from format 1 is first. A new format adds its folder and its step here. */
const STEPS: readonly Migration[] = [toFormat2];

/** The version of everything that we store. */
export const FORMAT = STEPS.length + 1;

/**
 * Stored JSON, brought from its `format` to today's. It is migrated as it is read, so opening a world writes nothing.
 * @throws ValiError if it is not what that format held.
 */
export function migrated(kind: keyof Migration, data: unknown, format: number): unknown {
  return STEPS.slice(format - 1).reduce((older, step) => step[kind](older), data);
}
