import { describe, expect, test } from "vitest";
import { Form } from "../../../src/rules/engine/form.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { attempt } from "../../../src/rules/text/refusal.ts";
import { english } from "../../support/english.ts";

const strict = (input, visibility = ALL_SEEING) => new Form("shared", input, visibility);
const reasonOf = (ask) => english(attempt(ask).reason);

describe("numbers", () => {
  test.each([
    ["+2", 2],
    [" 2 ", 2],
    ["+ 2", 2],
    ["\u00a02\t", 2],
    ["−3", -3],
    ["１２", 12],
    ["-0", 0],
    ["", 0],
    ["  ", 0],
  ])("a modifier of %j is %i", (modifier, value) => expect(strict({ modifier }).modifier()).toBe(value));

  test.each([["1.5"], ["two"], ["1 2"], ["1e2"], [2.5], [true]])("%j is refused by name", (modifier) => {
    expect(reasonOf(() => strict({ modifier }).modifier())).toBe(`Modifier: “${modifier}” is not a whole number.`);
  });

  test("one out of range is refused with the range", () => {
    expect(reasonOf(() => strict({ modifier: "1 000" }).modifier())).toContain("Use -100 to 100");
  });

  test("a dialog keeps going past a bad one, and notes it", () => {
    const draft = { fields: [], problems: {}, guessed: [] };
    expect(new Form("shared", { modifier: "lots" }, ALL_SEEING, draft).modifier()).toBe(0);
    expect(draft.problems.modifier.key).toBe("refusal.notWhole");
  });
});

test("null is refused by name where a default would take its place, and is none where there is no default", () => {
  const form = strict({ modifier: null, amount: null, effect: null, on: null, value: null, weapon: null });
  const bounds = { min: 0, max: 9 };
  expect(reasonOf(() => form.modifier())).toBe("Modifier is null. Give a value, or leave it out to take the default.");
  expect(reasonOf(() => form.number("amount", bounds, 1))).toMatch(/^Amount is null/);
  expect(reasonOf(() => form.pick("effect", ["damage", "healing"], String))).toMatch(/ is null/);
  expect(reasonOf(() => form.flag("on", true))).toMatch(/ is null/);
  expect(form.number("value", bounds, undefined)).toBeUndefined();
  expect(form.pickOrNone("weapon", ["axe"], String, "axe")).toBeUndefined();
});

describe("choices", () => {
  const weapons = [
    { id: "a", name: "Long Bow" },
    { id: "b", name: "Меч" },
    { id: "c", name: "Knife" },
    { id: "d", name: "knife" },
  ];
  const pick = (weapon) => strict({ weapon }).pick("weapon", weapons, String).id;

  test("match by id, or by name in any case, spacing and script", () => {
    expect(["c", " longbow ", "МЕЧ", "", undefined].map(pick)).toEqual(["c", "a", "b", "a", "a"]);
  });

  test("are refused when unknown or ambiguous", () => {
    expect(reasonOf(() => pick("axe"))).toBe("Weapon: “axe” is not one of the choices.");
    expect(reasonOf(() => pick("KNIFE"))).toContain("more than one");
  });
});

test("text is trimmed, and refused past its limit", () => {
  expect(strict({ sideName: "  <b>狼</b> " }).text("sideName", 8)).toBe("<b>狼</b>");
  expect(reasonOf(() => strict({ sideName: "123456789" }).text("sideName", 8))).toContain("over the limit of 8");
});
