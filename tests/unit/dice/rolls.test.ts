import { afterEach, describe, expect, test } from "vitest";
import { replayDice } from "../../../src/rules/dice/throw.ts";
import { loadDice } from "../../support/foundry-dice.ts";

const { CONFIG, Roll, script } = await loadDice();
const { drawFaces, foundryFace } = await import("../../../src/dice/draw.ts");
const { rollOf } = await import("../../../src/dice/roll-of.ts");
const { trayOf } = await import("../../../src/dice/tray.ts");

const EXAMPLE = [10, 10, 5, 2, 10, 9, 4];
const KEEP = { kind: "keep", rolled: 4, kept: 2, bonus: 0 };
const words = (html) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();

describe.each([
  [KEEP, EXAMPLE, "highest", "KeepRoll", "4d10best2", 44],
  [{ ...KEEP, bonus: -1 }, EXAMPLE, "lowest", "KeepRoll", "4d10worst2 - 1", 35],
  [KEEP, EXAMPLE, [9, 2], "KeepRoll", "4d10best2", 41],
  [{ kind: "sum", count: 3, faces: 10, bonus: 2 }, [10, 1, 4], undefined, "PoolRoll", "3d10 + 2", 17],
  [{ kind: "sum", count: 1, faces: 6, bonus: 0 }, [6], undefined, "Roll", "1d6", 6],
  [{ kind: "exploding", faces: 6, bonus: 3 }, [6, 6, 1], undefined, "Roll", "1d6x + 3", 16],
  [{ kind: "lowest", faces: 6, bonuses: [5, 1] }, [2, 4], undefined, "Roll", "2d6kl + 1", 5],
])("%j showing %j, keeping %j", (dice, faces, keep, className, formula, total) => {
  test("is drawn through Foundry", async () => {
    script(faces, dice.faces);
    expect(await drawFaces(dice, { interactive: false })).toEqual(faces);
  });

  test("becomes a Roll that survives saving, and draws no die", () => {
    script([]);
    const roll = Roll.fromJSON(JSON.stringify(rollOf(dice, replayDice(dice, faces, keep))));
    expect([roll.constructor.name, roll.formula, roll.total]).toEqual([className, formula, total]);
    expect(roll.dice[0].results.map(({ result }) => result)).toEqual(faces);
    expect(Roll.fromTerms(roll.terms).total).toBe(total);
  });
});

test.each([
  { kind: "fixed", faces: 6, face: 4, bonus: 1 },
  { kind: "sum", count: 0, faces: 10, bonus: 1 },
])("$kind dice that draw nothing make no Roll", async (dice) => {
  script([]);
  expect(await drawFaces(dice, { interactive: true })).toEqual([]);
  expect(rollOf(dice, replayDice(dice, []))).toBeUndefined();
});

test("too many dice are refused before one is drawn", async () => {
  script([]);
  await expect(drawFaces({ kind: "sum", count: 101, faces: 10, bonus: 0 }, { interactive: true })).rejects.toThrow(
    "at most 100",
  );
});

test("foundryFace follows Foundry's generator", () => {
  script([6, 1], 6);
  expect([foundryFace(6), foundryFace(6)]).toEqual([6, 1]);
});

test("each die is its own result, marked as core marks them", async () => {
  script([10, 7, 2, 3]);
  expect((await Roll.create("3k2").evaluate()).dice[0].results).toEqual([
    { result: 10, active: true, exploded: true },
    { result: 7, active: true },
    { result: 2, active: false, discarded: true },
    { result: 3, active: true },
  ]);
});

describe("with physical dice", () => {
  afterEach(() => void (CONFIG.Dice.fulfillment.defaultMethod = ""));

  async function enter(roll) {
    script([]);
    CONFIG.Dice.fulfillment.defaultMethod = "manual";
    const pending = roll();
    for (const face of EXAMPLE)
      await expect.poll(() => Roll.registerResult("manual", "d10", face), { interval: 1 }).toBe(true);
    return pending;
  }

  test("replacements are asked for too", async () => {
    expect((await enter(() => Roll.create("(4k2)").evaluate())).total).toBe(44);
    expect(await enter(() => drawFaces(KEEP, { interactive: true }))).toEqual(EXAMPLE);
  });

  test("a roll that is not interactive asks for none", async () => {
    script(EXAMPLE);
    CONFIG.Dice.fulfillment.defaultMethod = "manual";
    expect(await drawFaces(KEEP, { interactive: false })).toEqual(EXAMPLE);
  });
});

describe("drawing", () => {
  test("a roll shows its dice and why the total is what it is", async () => {
    script(EXAMPLE);
    expect(words(await Roll.create("4k2 + 1").render())).toBe(
      "4k2 + 1 Total 45 10 10 10 9 5 4 2 3 tens are set aside and add 30. The highest 2 are kept, for 14.",
    );
  });

  test("a private roll shows no number", async () => {
    for (const dice of [KEEP, { kind: "sum", count: 7, faces: 10, bonus: 0 }]) {
      const html = await rollOf(dice, replayDice(dice, EXAMPLE)).render({ isPrivate: true });
      expect(html.replaceAll("h4", "")).not.toMatch(/\d/);
    }
  });

  test("flavor stays text", async () => {
    script(EXAMPLE);
    expect(await Roll.create("4k2[<img src=x>]").render({ flavor: "<img src=y>" })).not.toContain("<img");
  });

  const shown = (dice, faces, keep) => {
    const tray = trayOf(dice, replayDice(dice, faces, keep));
    return [...[tray.tens, tray.dice].map((list) => list.map(({ label, bonus }) => label + bonus)), tray.bonus];
  };

  test("a tray says in words what each die did", () => {
    expect(shown({ ...KEEP, bonus: -2 }, [10, 5, 2, 9, 4], "lowest")).toEqual([
      ["d10: 10, adds another die"],
      ["d10: 4", "d10: 2", "d10: 9, dropped", "d10: 5, dropped"],
      "−2",
    ]);
    expect(shown({ kind: "sum", count: 1, faces: 10, bonus: 0 }, [10])).toEqual([[], ["d10: 10"], ""]);
    expect(shown({ kind: "lowest", faces: 6, bonuses: [5, 1] }, [2, 4])).toEqual([
      [],
      ["d6: 2, dropped+5", "d6: 4+1"],
      "",
    ]);
    expect(shown({ kind: "fixed", faces: 6, face: 4, bonus: 3 }, [])).toEqual([
      [],
      ["d6: taken as 4, not rolled"],
      "+3",
    ]);
  });
});
