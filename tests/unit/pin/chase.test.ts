import { expect, it } from "vitest";
import { secondsOf } from "../../../src/rules/engine/events.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { english } from "../../support/english.ts";
import { eventsOf } from "../../support/fight.ts";
import { act, foe, hero, pressOn, rowOf, send, started, use } from "./support.ts";

/** A is the faster, and both press ahead with 2 against 6 unless the orc has another plan. */
function chasing(orcs = {}, dice = [6, 1]) {
  const fight = started([hero("a"), foe("orc")]);
  use(fight, "chase", { goal: 4 });
  send(fight, "a", "declare");
  send(fight, "orc", "declare", orcs);
  use(fight, "close", {}, dice);
  return fight;
}
const steps = (fight) => ["a", "orc"].map((id) => rowOf(fight, id).progress?.value);

it("a success gains a step, and another for each point to spare, in rounds of an hour", () => {
  const fight = chasing();
  act(fight, "a", 6);
  expect(secondsOf(eventsOf(fight, { move: "act", actor: "orc" }, [3]))).toBe(3600);
  expect([steps(fight), outcomeOf(fight)]).toEqual([[3, 0], undefined]);
});

it("the first to the goal wins, and a second chase starts from nothing", () => {
  const fight = chasing();
  send(fight, "a", "act", { modifier: 1 }, [6]);
  act(fight, "orc", 6);
  expect([steps(fight), english(ALL_SEEING.reveal(outcomeOf(fight).text))]).toEqual([[4, 0], "The chase is won by a."]);
  use(fight, "chase");
  expect([steps(fight), outcomeOf(fight)]).toEqual([[0, 0], undefined]);
});

it.each([
  [6, 1],
  [2, 0],
])("a runner who is hindered gains one step at most: a %i gains %i", (die, gained) => {
  const fight = chasing({ aim: "stop" }, [1, 6]);
  act(fight, "orc", 3);
  pressOn(fight, "a", "physicalStrength", die);
  expect(steps(fight)).toEqual([gained, 0]);
});

it("ending it brings back the length of a round, and the map", () => {
  const fight = chasing();
  expect(fight.useMap).toBe(false);
  use(fight, "endChase");
  expect([fight.play.roundLength, fight.useMap, steps(fight)]).toEqual([
    { count: 6, unit: "seconds" },
    true,
    [undefined, undefined],
  ]);
});
