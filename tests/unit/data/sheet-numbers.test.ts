import fc from "fast-check";
import { expect, test } from "vitest";
import { followMaximum, NO_MEMORY, readTrack, writeTrack } from "../../../src/data/actors/tracks.ts";
import { causesOf } from "../../../src/rules/causes.ts";
import { spendExperience } from "../../../src/rules/experience.ts";
import { sheet } from "../../../src/rules/keep/sheet.ts";

const maximum = fc.integer({ min: 1, max: 30 });
const SEEDED = { seed: 1, numRuns: 300 };

test("no run of edits that ends at the first maximum changes a track", () => {
  fc.assert(
    fc.property(maximum, fc.nat(30), fc.array(maximum), (max, wound, detour) => {
      const value = Math.max(0, max - wound);
      let [stored, from] = [{ ...NO_MEMORY, value }, max];
      for (const to of [...detour, max]) [stored, from] = [followMaximum(stored, from, to), to];
      expect(readTrack(stored, max)).toEqual({ value, max });
    }),
    SEEDED,
  );
});

test("a hit taken under a lowered maximum costs just that hit", () => {
  const lowered = readTrack({ ...NO_MEMORY, value: 15 }, 10);
  expect(lowered).toEqual({ value: 10, max: 10, withheld: 5 });
  const hit = writeTrack(7, 7 + 5, 10);
  expect(readTrack(hit, 10).value).toBe(7);
  expect(readTrack(hit, 15)).toEqual({ value: 12, max: 15 });
});

test("experience pays for points over the budgets, and raises each by what is left", () => {
  const budgets = [
    { id: "traits", spent: 13, suggested: 12, price: 4 },
    { id: "skills", spent: 8, suggested: 10, price: 1 },
  ];
  const after = (experience) => {
    const { unspent, budgets: raised } = spendExperience(budgets, experience);
    return [unspent, ...raised.map(({ allowed }) => allowed)];
  };
  expect(after(0)).toEqual([0, 12, 10]);
  expect(after(3)).toEqual([3, 12, 13]);
  expect(after(9)).toEqual([5, 14, 15]);
});

test("a changed number names the effects that change it, and no others", () => {
  const raising = (name, id) => ({
    name,
    conditions: [],
    changes: [{ of: "ratings", id, mode: "add", value: 1, priority: 20 }],
  });
  const effects = [raising("Belt", "toughness"), raising("Hat", "style")];
  const causes = causesOf(sheet, { ratings: { toughness: 3, style: 2 }, bonuses: {}, items: [], effects });
  expect(Object.fromEntries(causes)).toEqual({
    toughness: { base: 3, effects: ["Belt"] },
    health: { base: 15, effects: ["Belt"] },
    style: { base: 2, effects: ["Hat"] },
  });
});
