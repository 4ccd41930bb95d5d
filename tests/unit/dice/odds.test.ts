import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { oddsOf } from "../../../src/rules/dice/odds.ts";
import { replayDice } from "../../../src/rules/dice/throw.ts";
import { keepOdds, opposedOdds, sumOdds } from "../../../src/rules/index.ts";

const reference = JSON.parse(readFileSync(new URL("../../fixtures/exact-odds.json", import.meta.url), "utf8"));
const near = (actual, expected) => expect(Math.abs(actual - expected)).toBeLessThan(1e-11);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function named(name, choose) {
  const [first, second] = name.split(/[kd]/).map(Number);
  return name.includes("k") ? keepOdds(first, second, choose) : sumOdds(first, second);
}

/** Every way that `count` dice can fall. */
const falls = (count, faces) =>
  count ? falls(count - 1, faces).flatMap((rest) => range(1, faces).map((face) => [...rest, face])) : [[]];

function choose(n, k) {
  let ways = 1n;
  for (let i = 1; i <= k; i++) ways = (ways * BigInt(n - k + i)) / BigInt(i);
  return ways;
}

const ratio = (ways, outcomes) => Number((ways * 10n ** 30n) / outcomes) / 1e30;

/** The kept d9s in exact integers, by dealing out the faces from the best one on. */
function keptExactly(rolled, kept, end) {
  const totals = new Map();
  const add = (map, total, ways) => map.set(total, (map.get(total) ?? 0n) + ways);
  let open = [new Map([[0, 1n]])];
  for (const [index, face] of (end === "lowest" ? range(1, 9) : range(1, 9).reverse()).entries()) {
    const next = range(1, kept).map(() => new Map());
    for (const [dealt, sums] of open.entries()) {
      let closing = 0n;
      for (const shown of range(0, rolled - dealt)) {
        const ways = choose(rolled - dealt, shown);
        if (dealt + shown >= kept) closing += ways * BigInt(8 - index) ** BigInt(rolled - dealt - shown);
        else for (const [sum, before] of sums) add(next[dealt + shown], sum + shown * face, before * ways);
      }
      for (const [sum, before] of sums) add(totals, sum + (kept - dealt) * face, before * closing);
    }
    open = next;
  }
  return [...totals].map(([total, ways]) => [total, ratio(ways, 9n ** BigInt(rolled))]);
}

describe("against icepool", () => {
  const tables = { keepHighest: "highest", keepLowest: "lowest", sum: undefined };
  const rows = Object.entries(tables).flatMap(([table, end]) =>
    Object.entries(reference[table]).map(([name, expected]) => ({ table, name, end, expected })),
  );

  test.each(rows)("$table $name", ({ name, end, expected }) => {
    const { mean, atLeast } = named(name, end);
    near(mean, expected.mean);
    for (const [total, chance] of Object.entries(expected.atLeast)) near(atLeast(Number(total)), chance);
  });

  test.each(reference.opposed)("$a against $b", ({ a, b, greater, equal }) => {
    const { win, tie, lose } = opposedOdds(named(a), named(b));
    near(win, greater);
    near(tie, equal);
    near(lose, 1 - greater - equal);
  });
});

describe.each(["highest", "lowest"])("against exact integers, keeping the %s", (end) => {
  test.each(["1k1", "5k5", "14k3", "53k26", "100k1", "100k50", "100k99", "100k100"])("%s", (name) => {
    const [rolled, kept] = name.split("k").map(Number);
    const sums = keptExactly(rolled, kept, end);
    const tens = range(0, 90).map((n) =>
      ratio(choose(rolled + n - 1, n) * 9n ** BigInt(rolled), 10n ** BigInt(rolled + n)),
    );
    const chances = range(0, 1800).fill(0);
    for (const [sum, chance] of sums) tens.forEach((run, n) => (chances[sum + 10 * n] += chance * run));

    const odds = keepOdds(rolled, kept, end);
    near(
      odds.mean,
      sums.reduce((mean, [sum, chance]) => mean + sum * chance, (rolled * 10) / 9),
    );
    let reached = 0;
    const errors = range(0, 1800)
      .reverse()
      .map((total) => Math.abs(odds.atLeast(total) - (reached += chances[total])));
    expect(Math.max(...errors)).toBeLessThan(1e-12);
  });
});

test.each([
  [100, 10],
  [100, 2],
  [37, 6],
  [100, 1000],
  [5, 1],
])("%id%i has the closed form's odds", (count, faces) => {
  const odds = sumOdds(count, faces);
  expect(odds.mean / ((count * (faces + 1)) / 2)).toBeCloseTo(1, 13);
  for (const share of [0, 0.3, 0.45, 0.5, 0.52, 0.7, 1]) {
    const spare = Math.round(share * count * (faces - 1));
    const atMost = range(0, Math.floor(spare / faces)).reduce(
      (ways, over) => ways + (-1n) ** BigInt(over) * choose(count, over) * choose(spare - over * faces + count, count),
      0n,
    );
    near(odds.atLeast(count + spare + 1), 1 - ratio(atMost, BigInt(faces) ** BigInt(count)));
  }
});

test.each([
  [{ kind: "sum", count: 3, faces: 6, bonus: -4 }, 3],
  [{ kind: "sum", count: 0, faces: 10, bonus: 2 }, 0],
  [{ kind: "lowest", faces: 6, bonuses: [3, 1, 4] }, 3],
  [{ kind: "lowest", faces: 6, bonuses: [9, -2] }, 2],
  [{ kind: "fixed", faces: 6, face: 4, bonus: 3 }, 0],
])("%j has the odds of every way it can fall", (dice, count) => {
  const totals = falls(count, dice.faces).map((faces) => replayDice(dice, faces).total);
  const share = (holds) => totals.filter(holds).length / totals.length;
  const odds = oddsOf(dice);
  expect([odds.min, odds.max]).toEqual([Math.min(...totals), Math.max(...totals)]);
  near(odds.mean, totals.reduce((sum, total) => sum + total) / totals.length);
  for (const n of range(-5, 20)) {
    near(
      odds.exactly(n),
      share((total) => total === n),
    );
    near(
      odds.atLeast(n),
      share((total) => total >= n),
    );
  }
});

test("an exploding d6 never stops on a multiple of 6", () => {
  const odds = oddsOf({ kind: "exploding", faces: 6, bonus: 2 });
  near(odds.mean, 4.2 + 2);
  near(odds.exactly(6 + 2), 0);
  near(odds.atLeast(6 + 2), 1 / 6);
  near(odds.exactly(13 + 2), 1 / 216);
});

test("a bonus shifts roll-and-keep, whichever end is kept and however often it is asked", () => {
  for (const [end, table, bonus] of [
    ["highest", "keepHighest", 3],
    ["lowest", "keepLowest", 3],
    ["highest", "keepHighest", 0],
  ]) {
    near(
      oddsOf({ kind: "keep", rolled: 4, kept: 2, bonus }, end).atLeast(15 + bonus),
      reference[table]["4k2"].atLeast[15],
    );
  }
});

test("atLeast takes any number", () => {
  const { atLeast, exactly } = sumOdds(1, 6);
  expect([-Infinity, -3, 0, 0.5, 1].map((n) => atLeast(n))).toEqual([1, 1, 1, 1, 1]);
  expect([6.01, 7, 1e300, Infinity].map((n) => atLeast(n))).toEqual([0, 0, 0, 0]);
  near(atLeast(4.2), 2 / 6);
  expect(exactly(2.5)).toBe(0);
});

test("keeping more than are rolled keeps them all", () => near(keepOdds(2, 7).mean, 2 * (5 + 10 / 9)));

test("opposed odds mix kinds, and are certain where the totals cannot meet", () => {
  near(opposedOdds(keepOdds(1, 1), sumOdds(1, 10)).tie, 0.09);
  near(opposedOdds(sumOdds(1, 10), keepOdds(1, 1)).lose, 0.1 + 0.36);
  expect(opposedOdds(sumOdds(0, 10), sumOdds(0, 10))).toEqual({ win: 0, tie: 1, lose: 0 });
  near(opposedOdds(keepOdds(100, 100), sumOdds(1, 10)).win, 1);
});

test.each([
  [() => keepOdds(0, 0), "dice rolled must be at least 1, not 0"],
  [() => keepOdds(101, 2), "dice rolled must be at most 100"],
  [() => keepOdds(4, 2, "best"), 'not "best"'],
  [() => sumOdds(2, 0), "faces must be at least 1"],
  [() => sumOdds(2, 1e9), "faces must be at most 1000"],
  [() => sumOdds(1.5, 6), "a whole number, not 1.5"],
])("bad input %# names its cause", (ask, message) => expect(ask).toThrow(message));
