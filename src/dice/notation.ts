import { validateKeep } from "../rules/dice/validate.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/text/refusal.ts";
import { plainCharacters, readWholeNumber } from "../rules/text/whole-number.ts";
import { longForm } from "./modifier.ts";

/** What rewriting a formula needs from the roll that holds it. */
export interface FormulaScope {
  /** The value of an `@` path. */
  lookUp(path: string): unknown;
  /** The total of a formula, unless it rolls dice. */
  calculate(formula: string): number | undefined;
}

const FLAVOR = /\[[^[\]]*]/g;
/** Flavor and data paths, which are kept as typed, or else a run of the arithmetic between them. */
const TEXT_OR_ARITHMETIC = /\[[^[\]]*\]|@\{?[\p{L}\w.-]*|([^[@]+)/gu;
const REFERENCE = /@\{([\w.-]+)\}|@([\w.-]+)/g;
const WORD = /^\p{L}+$/u;

// These match a formula's outline, in which flavor and whatever is inside parentheses are blanked with #.
const GROUP = String.raw`(?:[a-z]{3,})?\(#*\)`;
const COMPUTED = String.raw`${GROUP}|@\{[\w.-]+\}|@[\w.-]+(?![\w.-])`;
/** Only at the start of a term, and never a word in d, so that `4d6k3` and `dfk2` stay core's. */
const ROLLED = String.raw`(?<=^|[\s+\-*/%,{])(?:${COMPUTED}|[\p{N}.]+|(?!d)\p{L}+)`;
const KEPT = String.raw`${COMPUTED}|-?[\p{L}\p{N}.]*(?![\p{L}\p{N}.(])`;
const NOTATION_OR_GROUP = new RegExp(
  String.raw`(?<rolled>${ROLLED})\s*k(?:\s*(?<end>[hl])(?!\p{L}))?\s*(?<kept>${KEPT})|\(#*\)`,
  "dgiu",
);

/**
 * Rewrites each `XkY` for core's parser, and pasted signs as the keyboard's.
 * Data is read only where a count is due, and only
 * as a number, so text in it never becomes roll-and-keep.
 */
export function expandNotation(formula: string, scope: FormulaScope): string {
  const plain = formula.replace(TEXT_OR_ARITHMETIC, (text, arithmetic?: string) =>
    arithmetic ? plainCharacters(arithmetic).replaceAll("×", "*").replaceAll("÷", "/") : text,
  );
  checkNesting(plain);
  return /k/i.test(plain) ? expand(detachReferences(plain, scope), scope) : plain;
}

/** Each level parses all that it holds again, so the work doubles with depth. */
function checkNesting(formula: string): void {
  let depth = 0;
  for (const character of formula.replace(FLAVOR, "")) {
    if ("({".includes(character)) depth++;
    else if (")}".includes(character)) depth = Math.max(depth - 1, 0);
    if (depth > LIMITS.nesting) refuse("dice.refusal.tooDeep", { max: LIMITS.nesting });
  }
}

function expand(formula: string, scope: FormulaScope): string {
  let expanded = "";
  let copied = 0;
  for (const match of outline(formula).matchAll(NOTATION_OR_GROUP)) {
    const [from, to] = [match.index, match.index + match[0].length];
    const { rolled, kept } = match.indices?.groups ?? {};
    const whole = formula.slice(from, to);
    const replacement =
      rolled && kept
        ? rewrite(whole, formula.slice(...rolled), formula.slice(...kept), match.groups?.end, scope)
        : `(${expand(whole.slice(1, -1), scope)})`;
    expanded += formula.slice(copied, from) + replacement;
    copied = to;
  }
  return expanded + formula.slice(copied);
}

function rewrite(
  whole: string,
  before: string,
  after: string,
  letter: string | undefined,
  scope: FormulaScope,
): string {
  const isJustAWord = WORD.test(before) && (!after || WORD.test(after));
  if (isJustAWord) return whole;
  if (!after) refuse("dice.refusal.noKept", { notation: whole.trim() });
  const [rolled, kept] = [countOf(before, scope), countOf(after, scope)];
  if (typeof kept === "string") refuse("dice.refusal.randomKept", { notation: whole });
  // A random number of dice is checked once it is known.
  validateKeep(typeof rolled === "number" ? rolled : 1, kept);
  return longForm(rolled, { kept, end: letter?.toLowerCase() === "l" ? "lowest" : "highest" });
}

/** A count's value, or its formula if it rolls dice. */
function countOf(count: string, scope: FormulaScope): number | string {
  if (!/[(@]/.test(count)) return numberFrom(count, count);
  const withData = count.replace(REFERENCE, (reference, braced?: string, bare?: string) => {
    return `(${numberFrom(scope.lookUp(braced ?? bare ?? ""), reference)})`;
  });
  const formula = expand(withData, scope);
  return scope.calculate(formula) ?? (formula.startsWith("(") ? formula : `(${formula})`);
}

function numberFrom(value: unknown, written: string): number {
  const isDecimal = typeof value === "number" || (typeof value === "string" && /^-?\d*\.\d+$/.test(value));
  const number = isDecimal ? Number(value) : readWholeNumber(value);
  if (number !== undefined && Number.isFinite(number)) return number;
  return refuse(written.startsWith("@") ? "dice.refusal.badData" : "dice.refusal.notNumber", { given: written });
}

/** Core would read `@poolk2` as one path. Where only `@pool` exists, it means `@pool k2`. */
function detachReferences(formula: string, scope: FormulaScope): string {
  return formula.replace(/\[[^[\]]*]|@([\w.-]+)(k[hl]?\d*)(?![\w.])/gi, (whole, path?: string, rest?: string) => {
    const isGlued = path && scope.lookUp(path + rest) === undefined && scope.lookUp(path) !== undefined;
    return isGlued ? `@${path} ${rest}` : whole;
  });
}

function outline(formula: string): string {
  let depth = 0;
  return formula
    .replace(FLAVOR, (flavor) => "#".repeat(flavor.length))
    .replace(/[^]/g, (character) => {
      if (character === ")") depth--;
      const shown = depth > 0 ? "#" : character;
      if (character === "(") depth++;
      return shown;
    });
}
