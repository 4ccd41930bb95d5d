import { describe, expect, it } from "vitest";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { poolDice } from "../../../src/rules/pool/approach.ts";
import { againstDice } from "../../../src/rules/pool/prospects.ts";
import { english } from "../../support/english.ts";
import { play, playerOf } from "../../support/fight.ts";
import {
  act,
  ann,
  attack,
  bob,
  buttons,
  clash,
  defend,
  fighter,
  imp,
  orc,
  preview,
  prompted,
  read,
  rollFor,
  row,
  setPool,
  started,
  track,
} from "./support.ts";

describe("the odds", () => {
  it("list the chance to win and the steps to expect for each number of dice", () => {
    const fight = started();
    setPool(fight, "orc", 1);
    const { grid, chance } = preview(fight, "ann", "attack", { dice: 1 }).outlook;
    // One die beats one 45 times in 100. It wins by 5 or more, for a step, 5+4+3+2+1 times.
    expect(chance).toBeCloseTo(0.45, 12);
    expect(grid.rows[0]).toMatchObject({ cells: [1, 7, "45%", expect.stringMatching(/^0\.[12]$/)], chosen: true });
    expect(againstDice(poolDice(1), poolDice(1), true).steps).toBeCloseTo(0.15, 12);
    // Two dice fail to beat one in C(11,3) = 165 ways of 1,000, and three in C(11,4) = 330 of 10,000.
    expect(grid.rows.map(({ cells }) => cells[0])).toEqual([1, 2, 3]);
    expect(preview(fight, "ann", "attack", { dice: 2 }).outlook.chance).toBeCloseTo(0.835, 12);
    expect(preview(fight, "ann", "attack").outlook.chance).toBeCloseTo(0.967, 12);
  });

  it("say which limit set the number of dice", () => {
    const fight = started();
    const note = (input) => english(preview(fight, "ann", "attack", input).outlook.notes[0]);
    expect(note()).toBe("Power 3 + swordplay 2 makes 5, but Stature caps it at 3 dice.");
    expect(note({ skill: "" })).toBe("Power 3 allows 3 dice.");
    setPool(fight, "ann", 1);
    act(fight, "orc", "callOut");
    expect(note()).toBe("Power 3 + swordplay 2 allows 3, but the pool has only 1 die left.");
  });

  it("give the chance that nobody beats an escape", () => {
    const fight = started([orc(), imp(), ann()]);
    for (const id of ["orc", "imp"]) {
      clash(fight, id, "ann");
      setPool(fight, id, 1);
    }
    // The sum of (face / 10)² over ten faces, divided by ten.
    expect(preview(fight, "ann", "escape", { dice: 1 }).outlook.chance).toBeCloseTo(0.385, 12);
  });

  it("give the chance to meet a target number", () => {
    const { chance, need } = preview(started(), "ann", "roll", { dice: 1, targetNumber: 10, modifier: 2 }).outlook;
    expect([chance, need]).toEqual([expect.closeTo(0.3, 12), 10]);
  });

  it("come with one instant defence for each number of dice", () => {
    const fight = started();
    attack(fight, "ann", "orc", [10]);
    const offers = buttons(fight, "orc", playerOf(fight, "orc")).filter(({ instant }) => instant);
    expect(offers.map(({ label, primary }) => [english(label), primary])).toEqual([
      ["3 dice", true],
      ["2 dice", false],
      ["1 die", false],
      ["No dice", false],
    ]);
    expect(english(offers[2].hint)).toBe("45% to win");
  });
});

describe("secrets", () => {
  it("seal the attack from everyone until the defence is committed", () => {
    const shown = (faces) => {
      const fight = started();
      const lines = attack(fight, "ann", "orc", faces);
      const sights = [ALL_SEEING, playerOf(fight, "ann"), playerOf(fight, "orc")];
      const views = sights.map((visibility) => viewOf(fight, visibility));
      return [lines, views, preview(fight, "orc", "defend"), pool.policy(fight, fight.byId.get("orc"))];
    };
    expect(shown([1, 1])).toEqual(shown([10, 10]));
    expect(read(shown([1, 1])[0][0].text)).toBe("ann attacks orc with 2 dice.");
  });

  it("seal an escape and its defences until the last is committed", () => {
    const shown = (face) => {
      const fight = started([orc(), imp(), ann()]);
      clash(fight, "orc", "ann");
      clash(fight, "imp", "ann");
      setPool(fight, "ann", 12);
      const lines = [...rollFor(fight, "ann", "escape", [face]), ...defend(fight, "orc", [11 - face])];
      return [lines, viewOf(fight, ALL_SEEING), preview(fight, "imp", "defend")];
    };
    expect(shown(1)).toEqual(shown(10));
  });

  it("keep a foe's sheet out of a player's odds and splits", () => {
    const shown = (ratings, health) => {
      const fight = started([ann(), orc({ ratings })]);
      const visibility = playerOf(fight, "ann");
      track(fight, "ann", "dodge").value = 0;
      track(fight, "orc", "health").value = health;
      const before = preview(fight, "ann", "attack", {}, visibility);
      attack(fight, "ann", "orc", [10, 10, 10]);
      defend(fight, "orc", []);
      return [before, viewOf(fight, visibility), preview(fight, "ann", "spendSteps", {}, visibility)];
    };
    expect(shown({ stature: 2, suppleness: 1, focus: 1 }, 1)).toEqual(shown({ stature: 5 }, 5));
    expect(shown({}, 5)[0].outlook.chance).toBeUndefined();
  });

  it("hide an unseen attacker but not their number of dice, and let the player they lock attack them", () => {
    const fight = started([fighter("x", "hostile", { name: "Wraith", hidden: true }), ann()]);
    const visibility = playerOf(fight, "ann");
    expect(english(viewOf(fight, visibility).headline)).toBe("Waiting for the GM.");
    const [line] = attack(fight, "x", "ann", [1]);
    expect(read(line.text, visibility)).toBe("Someone unseen attacks ann with 1 die.");
    expect(buttons(fight, "ann", visibility).filter(({ hint }) => hint)).toEqual([]);
    defend(fight, "ann", [1]);
    expect(JSON.stringify([viewOf(fight, visibility), preview(fight, "ann", "attack", {}, visibility)])).not.toContain(
      "Wraith",
    );
    act(fight, "ann", "attack", {}, [1, 1, 1], visibility);
    expect(prompted(fight)).toBe("x");
  });

  it("give a blind roller no total and no outcome", () => {
    const fight = started();
    const privacy = { mode: "blind", user: "player" };
    const [line] = play(fight, { move: "roll", actor: "ann", faces: [9, 8], privacy });
    expect([read(line.why, playerOf(fight, "ann")), line.tone]).toEqual(["", undefined]);
  });

  it("do not tell a player that an ally is unaware", () => {
    const shown = (setUp) => {
      const fight = started([ann(), bob(), orc()], {}, setUp);
      const players = [playerOf(fight, "ann"), playerOf(fight, "ann", "bob")];
      return players.map((player) => preview(fight, "ann", "attack", { target: "bob" }, player));
    };
    expect(shown([{ move: "markUnaware", actor: "bob" }])).toEqual(shown([]));
  });

  it("do not tell a player that they are unaware", () => {
    const fight = started([ann(), bob()], {}, [{ move: "markUnaware", actor: "bob" }]);
    expect([row(fight, "bob").badges.length, row(fight, "bob", playerOf(fight, "bob")).badges.length]).toEqual([1, 0]);
  });
});
