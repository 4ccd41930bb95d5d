import { t } from "../../foundry/text.ts";

/** What was found is not what the system relies on. */
export class Mismatch extends Error {}

/** The check cannot be made from here. */
export class NotTried extends Error {
  constructor(reason: string) {
    super(t(`selfCheck.notTried.${reason}`));
  }
}

const MOST_SHOWN = 200;

const shown = (value: unknown): string => (JSON.stringify(value) ?? "undefined").slice(0, MOST_SHOWN);

/** `what` names a member or a selector, for whoever reads the bug report. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  if (JSON.stringify(found) === JSON.stringify(expected)) return;
  throw new Mismatch(t("selfCheck.mismatch", { what, expected: shown(expected), found: shown(found) }));
}

export function present<T>(what: string, found: T | null | undefined | false): T {
  if (found === null || found === undefined || found === false) throw new Mismatch(t("selfCheck.missing", { what }));
  return found;
}

export function noted(behaviour: string): string {
  return t(`selfCheck.noted.${behaviour}`);
}
