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
    expect(Roll.create(`4k2 ${minus} 1`).formula).toBe(Roll.create("4k2 - 1").formula);
  },
);

test("a formula reads pasted operators, refuses powers, and keeps its flavor as typed", () => {
  expect(Roll.create("６ × 4 ÷ 3 ＋ 1").evaluateSync().total).toBe(9);
  expect(() => Roll.create("2²k2")).toThrow("not a number of dice");
  expect(Roll.create("4k2[fire — ２]").formula).toContain("[fire — ２]");
});

test("nesting stops at 12", () => {
  expect(Roll.create(nested(12, "7")).evaluateSync().total).toBe(7);
  for (const formula of [nested(13, "7"), nested(10_000, "4k2"), "{".repeat(10_000)]) {
    expect(() => Roll.create(formula)).toThrow("at most 12");
  }
});
