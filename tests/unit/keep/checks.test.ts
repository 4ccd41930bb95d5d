import { describe, expect, test } from "vitest";
import { item, play } from "../../support/fight.ts";
import { act, awaited, foe, foesTurn, gm, health, hero, points, read, started, statuses } from "./support.ts";

const climbing = item("skill", "climbing", { trait: "strength", rating: 2 });

describe("a check in a fight", () => {
  const climber = () => started([hero("ada", { items: [climbing] }), foe("orc")]);

  test.each([
    ["highest", 44],
    ["lowest", 36],
    [[9, 2], 41],
  ])("the source's 4k2 counts its three 10s and the chosen dice (%s)", (keep, total) => {
    const faces = [10, 10, 5, 2, 10, 9, 4];
    const [line] = play(climber(), { move: "check", actor: "ada", input: { skill: "climbing" }, faces, keep });
    expect(line.rolls[0].roll.total).toBe(total);
  });

  test.each([
    [15, "success"],
    [16, "failure"],
  ])("costs 1 point, and meeting the target number succeeds (15 against %i)", (targetNumber, tone) => {
    const fight = climber();
    const [line] = act(fight, "ada", "check", { rating: "wisdom", targetNumber }, [7, 8]);
    expect([line.tone, points(fight, "ada")]).toEqual([tone, 2]);
  });
});

describe("a manoeuvre", () => {
  function tripped(resistance) {
    const fight = foesTurn(["parry", "ready"]);
    act(fight, "orc", "manoeuvre", { rating: "strength" }, [5, 5]);
    expect([awaited(fight), points(fight, "orc")]).toEqual([["ada"], 2]);
    act(fight, "ada", "resist", {}, resistance);
    return fight;
  }

  test("wins on a tie, costing the target what they readied and 2 passive dodge until their next turn", () => {
    const fight = tripped([4, 6]);
    expect(statuses(fight, "ada")).toEqual([]);
    expect(read(act(fight, "orc", "attack", { modifier: -1 }, [1])[0].why)).toBe("Attack 4 reaches Defence 4.");
    gm(fight, "nextRound");
    gm(fight, "nextTurn");
    act(fight, "orc", "attack", {}, [1]);
    expect(health(fight, "ada")).toBe(8);
  });

  test("does nothing when beaten", () => {
    const fight = tripped([5, 6]);
    act(fight, "orc", "attack", {}, [1]);
    expect([statuses(fight, "ada"), health(fight, "ada")]).toEqual([["readied"], 10]);
  });

  test("does not stack", () => {
    const fight = tripped([1, 1]);
    act(fight, "orc", "manoeuvre", {}, [5, 5]);
    gm(fight, "nextTurn", {}, [1, 1]);
    expect(read(act(fight, "orc", "attack", {}, [1])[0].why)).toBe("Attack 5 reaches Defence 4.");
  });

  test.each([
    [{}, [1, 1, 1, 1], "climbing (Strength)"],
    [{ rating: "wisdom" }, [1, 1, 1], "Wisdom"],
  ])("is resisted with the same trait and its best skill, unless the target chooses (%o)", (input, faces, label) => {
    const fight = foesTurn([], [hero("ada", { ratings: { wisdom: 3 }, items: [climbing] }), foe("orc")]);
    act(fight, "orc", "manoeuvre", { rating: "strength" }, [5, 5]);
    expect(read(act(fight, "ada", "resist", input, faces)[0].rolls[1].label)).toBe(label);
  });
});
