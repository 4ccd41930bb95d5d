import { expect, test } from "vitest";
import { hasSign, readWholeNumber } from "../../../src/rules/text/whole-number.ts";
import { loadDice } from "../../support/foundry-dice.ts";

const { Roll } = await loadDice();
const nested = (depth, inner) => "(".repeat(depth) + inner + ")".repeat(depth);

test.each(["2²", "²", "1₂", "1①", "1½"])("%s is no whole number", (typed) => {
  expect(readWholeNumber(typed)).toBeUndefined();
});

test.each(["-", "−", "﹣", "－", "–", "—", "‐", "‑", "\u200e−"])(
  "%s is a minus, in a field and in a formula",
  (minus) => {
    expect([readWholeNumber(`${minus}3`), hasSign(` ${minus}3`), hasSign("3")]).toEqual([-3, true, false]);
    expect(new Roll(`4k2 ${minus} 1`).formula).toBe(new Roll("4k2 - 1").formula);
  },
);

test("a formula reads pasted operators, refuses powers, and keeps its flavor as typed", () => {
  expect(new Roll("６ × 4 ÷ 3 ＋ 1").evaluateSync().total).toBe(9);
  expect(() => new Roll("2²k2")).toThrow("not a number of dice");
  expect(new Roll("4k2[fire — ２]").formula).toContain("[fire — ２]");
});

test("nesting stops at 50", () => {
  expect(new Roll(nested(50, "7")).evaluateSync().total).toBe(7);
  for (const formula of [nested(51, "7"), nested(10_000, "4k2"), "{".repeat(10_000)]) {
    expect(() => new Roll(formula)).toThrow("at most 50");
  }
});
