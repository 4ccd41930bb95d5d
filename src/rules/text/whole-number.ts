/**
 * Turns wide digits and every kind of minus into the keyboard's, and drops invisible marks. Powers and fractions stay as
 * they are, since plain NFKC would make 22 of "2²".
 */
export function plainCharacters(typed: string): string {
  return typed
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/[\u2010-\u2015−˗➖]/g, "-")
    .replace(/\p{Cf}/gu, "");
}

/** Whether a typed number begins with a plus or a minus of any kind. */
export function hasSign(typed: string): boolean {
  return /^\s*[+-]/.test(plainCharacters(typed));
}

/** Reads a whole number as people type or paste one: " + 2 ", "−1", "１２", "1 000", "3.0". Anything else is undefined. */
export function readWholeNumber(typed: unknown): number | undefined {
  if (typeof typed === "number") return Number.isSafeInteger(typed) ? typed : undefined;
  if (typeof typed !== "string") return undefined;
  const text = plainCharacters(typed).trim();
  const match = /^([+-]?)\s*(\d{1,15}|\d{1,3}(?: \d{3}){1,4})(?:[.,]0{1,2})?$/.exec(text);
  return match ? Number(`${match[1]}${match[2]?.replaceAll(" ", "")}`) || 0 : undefined;
}

export function isBlank(typed: unknown): boolean {
  return typed === undefined || typed === null || (typeof typed === "string" && typed.trim() === "");
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
