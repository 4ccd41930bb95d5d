import { describe, expect, test } from "vitest";
import { loadDice } from "../../support/foundry-dice.ts";

const { Roll, script } = await loadDice();

const EXAMPLE = [10, 10, 5, 2, 10, 9, 4];
const DATA = {
  a: 4,
  b: 2,
  three: 3,
  typed: " 4 ",
  minus: -1,
  half: 2.5,
  attack2: 7,
  attack: 1,
  rank: 3,
  name: "4k2",
  sum: "1)+(3",
  in: { deep: 4 },
};

describe("with the source's faces", () => {
  test.each([
    ["4k2", 44],
    ["4K2", 44],
    [" 4 K 2 ", 44],
    ["４k２", 44],
    ["4kh2", 44],
    ["4kl2", 36],
    ["4 KL 2", 36],
    ["4k9", 50],
    ["4d10best2", 44],
    ["4k2+1", 45],
    ["50-4k2", 6],
    ["-4k2", -44],
    ["(4k2)*2", 88],
    ["((4k2 + 1))", 45],
    ["floor(4k2 / 5)", 8],
    ["max(3,4k2)", 44],
    ["{4k2,45}kl1", 44],
    ["4k2[fire 3k1]", 44],
    ["1[a (b] + (4k2[c) 3k1])", 45],
    ["@a k @b", 44],
    ["@ak@b", 44],
    ["@ak2", 44],
    ["@akl2-1", 35],
    ["@{a}k@{b}", 44],
    ["@in.deep k2", 44],
    ["@typed k2", 44],
    ["4k@b + @attack2", 51],
    ["@rank -4k2", -41],
    ["(@three+1)k2", 44],
    ["(@three - @minus)k(@b)", 44],
    ["ceil(@three + 0.5)kmax(1, @b)", 44],
  ])("%j totals %i, also after a reload", async (formula, total) => {
    const rest = script(EXAMPLE);
    const roll = await Roll.create(formula, DATA).evaluate();
    expect([roll.constructor.name, roll.total, rest]).toEqual(["KeepRoll", total, []]);

    const loaded = Roll.fromJSON(JSON.stringify(roll));
    expect([loaded.constructor.name, loaded.total, loaded.formula]).toEqual(["KeepRoll", total, roll.formula]);
    expect(loaded.dice.map((term) => [term.constructor.name, term.results])).toEqual([
      ["KeepDie", roll.dice[0].results],
    ]);

    script(EXAMPLE);
    expect((await loaded.reroll()).total).toBe(total);
  });
});

test("two rolls in one formula, and a random number of dice", async () => {
  script([3, 8, 10, 1]);
  expect((await Roll.create("2k1+1k1").evaluate()).total).toBe(8 + 11);
  script([3, 2, 7, 5]);
  expect((await Roll.create("(1d10)k2").evaluate()).total).toBe(12);
});

test("flavor keeps its words", () => {
  expect(Roll.create("4k2[fire 3k1 @ak2]", { a: 4 }).terms[0].flavor).toMatch(/^fire 3k1 /);
  expect(Roll.create("1d6[0k0]").terms[0].flavor).toBe("0k0");
});

test.each([
  "4d6k3",
  "4d10k2",
  "4D10K2",
  "4d10kl2",
  "d10k1",
  "d(6)k1",
  "(2)d(10)k1",
  "4d@a",
  "2d10x10k2",
  "{1d6,1d8}k1",
  "1d6 + @attack2",
  "@attack + @rank",
  "1d6 + @missing.k2",
  "(1d6)[dark]",
  "",
])("%j is core's alone", async (formula) => {
  script([...EXAMPLE, 1]);
  const ours = await Roll.create(formula, DATA).evaluate();
  script([...EXAMPLE, 1]);
  const cores = await new Roll(formula, DATA).evaluate();
  expect({ ...ours.toJSON(), class: "Roll" }).toEqual({ ...cores.toJSON(), terms: expect.any(Array) });
  expect(await ours.render()).toBe(await cores.render());
  expect(await ours.render()).not.toMatch(/keepdie|pkp/);
});

test("core's keep still lets a 10 take a slot", async () => {
  script([10, 7, 5, 2]);
  expect((await Roll.create("4d10k2").evaluate()).total).toBe(17);
});

test.each([
  ["0k0", "The number of dice rolled must be at least 1, not 0."],
  ["3k0", "The number of dice kept must be at least 1, not 0."],
  ["3k-1", "dice kept must be at least 1, not -1."],
  ["2.5k1", "dice rolled must be a whole number, not 2.5."],
  ["4k1.5", "dice kept must be a whole number, not 1.5."],
  ["100000k2", "dice rolled must be at most 100, not 100000."],
  ["1 + ((50*3)k2)", "at most 100, not 150."],
  ["@minus k 1", "dice rolled must be at least 1, not -1."],
  ["@half k 1", "a whole number, not 2.5."],
  ["fourk2", "“four” is not a number of dice."],
  ["4 k two", "“two” is not a number of dice."],
  ["4k2x", "“2x” is not a number of dice."],
  ["4k", "“4k” does not say how many dice to keep."],
  ["4kl + 1", "“4kl” does not say how many"],
  ["4k(1d4)", "the number of dice kept is itself a roll"],
  ["@nothing k 2", "@nothing holds no number"],
  ["@name k 2", "@name holds no number"],
  ["(@sum)k2", "@sum holds no number"],
])("%j is refused at once", (formula, message) => {
  expect(() => Roll.create(formula, DATA)).toThrow(message);
});

test.each(["@name", "1 + @name", "(@name)", "max(@name, 1)", "{@name}"])(
  "text in %j is not roll-and-keep",
  (formula) => {
    expect(() => Roll.create(formula, DATA)).toThrow(SyntaxError);
  },
);

test("core's own class cannot read the short form", () => expect(() => new Roll("4k2")).toThrow(SyntaxError));

test("validate", () => {
  const formulas = ["4k2", "@a k @b + 1", "3k0", "4k"];
  expect(formulas.map((formula) => Roll.defaultImplementation.validate(formula))).toEqual([true, true, false, false]);
});

test.each([
  ["4k2 + 1", 3, 21],
  ["(4kl3)*2", 6, 60],
  ["2k5", 2, 20],
])("%s runs from %i to %i when nothing explodes", async (formula, least, most) => {
  script([]);
  expect(Roll.create(formula).evaluateSync({ minimize: true }).total).toBe(least);
  expect(Roll.create(formula).evaluateSync({ maximize: true }).total).toBe(most);
  expect((await Roll.create(formula).evaluate({ maximize: true })).total).toBe(most);
  expect(() => Roll.create(formula).evaluateSync()).toThrow("random");
});

test("what shows only once dice are rolled is refused in words too", async () => {
  script(Array(600).fill(10));
  await expect(Roll.create("4k2").evaluate()).rejects.toThrow(
    "More than 500 dice showed 10 in one roll, so it was stopped.",
  );
  script(Array(101).fill(1));
  await expect(Roll.create("101d10best2").evaluate()).rejects.toThrow("at most 100");
});
