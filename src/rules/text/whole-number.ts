/** Reads a whole number as people type or paste one: " + 2 ", "−1", "１２", "1 000", "3.0". Anything else is undefined. */
export function readWholeNumber(typed: unknown): number | undefined {
  if (typeof typed === "number") return Number.isSafeInteger(typed) ? typed : undefined;
  if (typeof typed !== "string") return undefined;
  const text = typed.normalize("NFKC").replace(/[−–]/g, "-").trim();
  const match = /^([+-]?)\s*(\d{1,15}|\d{1,3}(?: \d{3}){1,4})(?:[.,]0{1,2})?$/.exec(text);
  return match ? Number(`${match[1]}${match[2]?.replaceAll(" ", "")}`) || 0 : undefined;
}

export function isBlank(typed: unknown): boolean {
  return typed === undefined || typed === null || (typeof typed === "string" && typed.trim() === "");
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
