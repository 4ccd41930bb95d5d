import { describe, expect, it } from "vitest";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { play, refusalOf } from "../../support/fight.ts";
import {
  act,
  ann,
  bob,
  condition,
  defend,
  orc,
  pools,
  preview,
  read,
  rollFor,
  row,
  skill,
  started,
  statuses,
  without,
} from "./support.ts";

const contest = (input, roster) => started(roster, {}, [{ move: "setContest", input }]);
const progress = (fight) => fight.fighters.map(({ id }) => row(fight, id).progress.value);

describe("a roll that does no harm", () => {
  it.each([
    [[5, 5], "success"],
    [[5, 4], "failure"],
  ])("must meet its target number, and spends pool dice (%j)", (faces, tone) => {
    const fight = started();
    const [line] = rollFor(fight, "ann", "roll", faces, { rating: "power", targetNumber: 10 });
    expect([line.tone, pools(fight).ann]).toEqual([tone, 6]);
  });

  it("can be opposed, like for like, with no steps and no lock", () => {
    const sly = { items: [skill("bluff", "stature", 1)] };
    const fight = started([ann(sly), orc(sly)]);
    rollFor(fight, "ann", "roll", [9, 9], { rating: "cunning", skill: "bluff", target: "orc" });
    expect(preview(fight, "orc", "defend").input).toMatchObject({ rating: "cunning", skill: "bluff", dice: "3" });
    const [line] = defend(fight, "orc", [2], { rating: "will" });
    expect([read(line.text), condition(fight, "orc"), statuses(fight, "orc")]).toEqual([
      "ann gets the better of orc.",
      [5, 4],
      [],
    ]);
  });
});

describe("a race", () => {
  it("is won by the first to the GM's number of steps, even among friends", () => {
    const fight = contest({ kind: "race", goal: 5 }, [ann(), bob()]);
    rollFor(fight, "ann", "advance", [10, 9]);
    rollFor(fight, "bob", "advance", [10, 4], { targetNumber: 15 });
    expect([progress(fight), row(fight, "ann").progress.max, outcomeOf(fight)]).toEqual([[3, 0], 5, undefined]);
    rollFor(fight, "ann", "advance", [10, 10]);
    expect([progress(fight), read(outcomeOf(fight).text)]).toEqual([[5, 0], "The race is won by ann."]);
    expect(refusalOf(() => rollFor(fight, "bob", "advance", [1]))).toBe("pool.refusal.finished");
  });

  it("has no attacks", () => {
    expect(refusalOf(() => act(contest({ kind: "race" }), "ann", "attack"))).toBe("pool.refusal.noFighting");
  });

  it("keeps its progress when the GM moves the goal, and loses it on becoming a match", () => {
    const fight = contest({ kind: "race", goal: 2 });
    rollFor(fight, "ann", "advance", [10]);
    play(fight, { move: "setContest", input: { goal: 8 } });
    expect([progress(fight), outcomeOf(fight)]).toEqual([[2, 0], undefined]);
    play(fight, { move: "setContest", input: { kind: "match" } });
    expect(progress(fight)).toEqual([0, 0]);
  });

  it("starts again when the GM sets up a second one", () => {
    const fight = contest({ kind: "race", goal: 2 });
    rollFor(fight, "ann", "advance", [10]);
    expect(preview(fight, undefined, "setContest").input.restart).toBe(true);
    play(fight, { move: "setContest", input: { kind: "race", goal: 2 } });
    expect([progress(fight), outcomeOf(fight)]).toEqual([[0, 0], undefined]);
  });

  it("is won by whoever is furthest when the GM lowers the goal below several", () => {
    const fight = contest({ kind: "race" });
    rollFor(fight, "ann", "advance", [10]);
    rollFor(fight, "orc", "advance", [10, 10]);
    play(fight, { move: "setContest", input: { goal: 2 } });
    expect(outcomeOf(fight).side).toBe("hostile");
  });

  it("goes on when the side that finished is deleted", () => {
    const fight = contest({ kind: "race", goal: 1, bySide: true });
    rollFor(fight, "ann", "advance", [10]);
    const after = without(fight, "ann");
    rollFor(after, "orc", "advance", [10]);
    expect(outcomeOf(after).side).toBe("hostile");
  });
});

describe("a match", () => {
  it("gives the steps to whoever wins each exchange, with no wounds", () => {
    const fight = contest({ kind: "match", goal: 3, talent: "power" });
    rollFor(fight, "ann", "advance", [4]);
    defend(fight, "orc", [7, 7, 5]);
    expect([progress(fight), condition(fight, "ann"), outcomeOf(fight).side]).toEqual([[0, 3], [5, 4], "hostile"]);
  });

  it("can be played by sides", () => {
    const fight = contest({ kind: "match", goal: 2, bySide: true }, [ann(), bob(), orc()]);
    for (const id of ["ann", "bob"]) {
      rollFor(fight, id, "advance", [5]);
      defend(fight, "orc", []);
    }
    expect([progress(fight), read(outcomeOf(fight).text)]).toEqual([[2, 2, 0], "The match is won by Party."]);
  });

  it("is won by walkover when no rival is left", () => {
    const fight = contest({ kind: "match" }, [ann(), bob()]);
    act(fight, "ann", "withdraw");
    expect(read(outcomeOf(fight).text)).toBe("The match is won by bob.");
  });
});
