import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diceLabel, replayDice, throwDice } from "../../../src/rules/dice/throw.ts";
import { rollKeep } from "../../../src/rules/index.ts";
import { Refusal } from "../../../src/rules/text/refusal.ts";
import { english } from "../../support/english.ts";

const EXAMPLE = [10, 10, 5, 2, 10, 9, 4];
const KEEP = { kind: "keep", rolled: 4, kept: 2, bonus: 0 };

function script(faces) {
  const rest = [...faces];
  return () => rest.shift();
}

function refusalOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return english(error.reason);
  }
  throw new Error("Nothing was refused.");
}

describe("rollKeep", () => {
  test("the source's 4k2 gives 44", () => {
    expect(rollKeep(4, 2, script(EXAMPLE))).toEqual({ faces: EXAMPLE, dropped: [3, 6], total: 44 });
  });

  test("the 10s count when keeping low", () => expect(rollKeep(4, 2, script(EXAMPLE), "lowest").total).toBe(36));

  test("the roller may keep any two", () => expect(rollKeep(4, 2, script(EXAMPLE), [2, 9]).total).toBe(41));

  test("any faces score all the 10s and the right end of the rest", () => {
    const faces = fc.array(fc.integer({ min: 1, max: 10 }), { maxLength: 99, size: "max" });
    const ends = fc.constantFrom("highest", "lowest");
    const sum = (list) => list.reduce((a, b) => a + b, 0);
    const property = fc.property(faces, fc.integer({ min: 1, max: 110 }), ends, (first, kept, end) => {
      const all = [...first, 3];
      const rest = all.filter((face) => face < 10).sort((a, b) => (end === "lowest" ? a - b : b - a));
      const thrown = rollKeep(rest.length, kept, script(all), end);
      expect(thrown.faces).toEqual(all);
      expect(thrown.total).toBe(sum(all) - sum(rest.slice(kept)));
      expect(thrown.dropped.map((index) => all[index]).sort((a, b) => a - b)).toEqual(
        rest.slice(kept).sort((a, b) => a - b),
      );
      expect(rollKeep(rest.length, kept, script(all), rest.slice(0, kept))).toEqual(thrown);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("a nextFace that itself rolls does not disturb the roll", () => {
    const next = script(EXAMPLE);
    expect(rollKeep(4, 2, () => rollKeep(3, 1, () => 7) && next()).total).toBe(44);
  });

  test.each([
    [[0, 0], "The number of dice rolled must be at least 1, not 0."],
    [[3, 0], "The number of dice kept must be at least 1, not 0."],
    [[2.5, 1], "The number of dice rolled must be a whole number, not 2.5."],
    [["four", 1], 'The number of dice rolled must be a whole number, not "four".'],
    [[100000, 2], "The number of dice rolled must be at most 100, not 100000."],
  ])("%j is refused before a die is drawn", ([rolled, kept], message) => {
    const roll = () => rollKeep(rolled, kept, () => expect.unreachable());
    expect(roll).toThrow(message);
    expect(refusalOf(roll)).toBe(message);
  });

  test("a faulty nextFace is named", () => {
    expect(() => rollKeep(4, 2, () => 10)).toThrow("Check that nextFace() can return other faces");
    expect(() => rollKeep(4, 2, () => 0.37)).toThrow("nextFace() must return a whole number from 1 to 10, not 0.37");
    expect(() => rollKeep(4, 2, script([1]))).toThrow("not undefined");
  });
});

test.each([
  [{ ...KEEP, bonus: 1 }, "4k2 + 1", EXAMPLE, [3, 6], 45],
  [{ kind: "sum", count: 3, faces: 10, bonus: 0 }, "3d10", [10, 1, 4], [], 15],
  [{ kind: "sum", count: 1, faces: 6, bonus: -2 }, "d6 - 2", [6], [], 4],
  [{ kind: "sum", count: 0, faces: 10, bonus: 2 }, "2", [], [], 2],
  [{ kind: "exploding", faces: 6, bonus: 3 }, "d6 + 3", [6, 6, 1], [], 16],
  [{ kind: "lowest", faces: 6, bonuses: [5, 1] }, "min(d6 + 5, d6 + 1)", [2, 4], [0], 5],
  [{ kind: "fixed", faces: 6, face: 4, bonus: 3 }, "4 + 3", [], [], 7],
])("%j is thrown, replayed and labelled", (dice, label, faces, dropped, total) => {
  expect(throwDice(dice, script(faces))).toEqual({ faces, dropped, total });
  expect(replayDice(dice, faces)).toEqual({ faces, dropped, total });
  expect(diceLabel(dice)).toBe(label);
  expect(refusalOf(() => replayDice(dice, [...faces, 1]))).toMatch(`does not fit ${label}`);
  if (faces.length) expect(refusalOf(() => replayDice(dice, faces.slice(0, -1)))).toMatch("does not fit");
});

test.each([0, 11, 2.5, "5", null, NaN])("a sender's face of %j is refused", (face) => {
  expect(refusalOf(() => replayDice(KEEP, [1, 2, 3, face]))).toMatch("A d10 cannot show");
});

test.each([[[9]], [[9, 5, 4]], [[9, 9]], [[10, 9]], [[9, 7]], [["9", "5"]], [[9, "length"]], [[]]])(
  "keeping %j is refused",
  (keep) => {
    expect(refusalOf(() => replayDice(KEEP, EXAMPLE, keep))).toBe("Keep exactly 2 of these dice: 5, 2, 9 and 4.");
  },
);

test("faces that are no list, and a choice that is none, are refused", () => {
  expect(refusalOf(() => replayDice(KEEP, "1234"))).toMatch("does not fit");
  expect(refusalOf(() => replayDice(KEEP, EXAMPLE, { length: 2 }))).toMatch("Keep the highest dice");
});

test.each([KEEP, { kind: "exploding", faces: 6, bonus: 0 }])("a $kind die that always explodes is stopped", (dice) => {
  expect(refusalOf(() => throwDice(dice, (faces) => faces))).toMatch("More than 500 dice");
});
