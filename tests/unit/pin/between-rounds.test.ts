import { describe, expect, it } from "vitest";
import { secondsOf } from "../../../src/rules/engine/events.ts";
import { noteRosterChange } from "../../../src/rules/engine/roster.ts";
import { storedState, openFight } from "../../../src/rules/engine/state.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { eventsOf, playerOf, refusalOf } from "../../support/fight.ts";
import {
  act,
  buttons,
  foe,
  hero,
  LEAP,
  meet,
  stateOf,
  send,
  SPELL,
  started,
  strike,
  told,
  track,
  use,
} from "./support.ts";

const stored = (fight, roster = fight.fighters) =>
  openFight(pin, JSON.parse(JSON.stringify(storedState(fight))), roster);

/** The orc's 3 + 2 pins A, who turns to meet it with 2 + 2, takes 1, and so ends the round. */
function lostAtTheLast(plan, others = []) {
  const fight = started([foe("orc"), hero("a"), ...others]);
  send(fight, "orc", "declare", strike("a"));
  send(fight, "a", "declare", plan);
  for (const { id } of others) send(fight, id, "skip");
  use(fight, "close", {}, [6, 3, ...others.map(() => 1)]);
  act(fight, "orc", 3);
  meet(fight, "a", "physicalStrength", 2);
  expect(fight.round).toBe(2);
  return stored(fight);
}

describe("a plan lost to the round's last action", () => {
  it("can be given back: that round reopens for it, and then ends again", () => {
    const fight = lostAtTheLast(LEAP);
    expect(buttons(fight, "a")).toContain("Give back last round’s plan");
    send(fight, "a", "giveBack");
    expect([fight.round, pin.current(fight).id, stateOf(fight, "a").lock]).toEqual([1, "a", "physical"]);
    expect(told(act(fight, "a", 4))[0]).toBe("a succeeds: “Leap the chasm”");
    expect([fight.round, fight.play.phase, track(fight, "a")]).toEqual([2, "declare", 5]);
    expect(refusalOf(() => send(fight, "a", "giveBack"))).toBe("pin.refusal.notLost");
  });

  it("cannot if it is of the other Type", () => {
    expect(buttons(lostAtTheLast(SPELL), "a").join()).not.toContain("Give back");
  });

  it("cannot once the next declarations have closed", () => {
    const fight = lostAtTheLast(LEAP);
    use(fight, "close", {}, [6, 1]);
    expect(refusalOf(() => send(fight, "a", "giveBack"))).toBe("pin.refusal.notLost");
  });

  it("can when someone has been deleted since", () => {
    const before = lostAtTheLast(LEAP, [hero("gone")]);
    const fight = stored(before, before.fighters.slice(0, 2));
    send(fight, "a", "giveBack");
    expect(fight.play.slots).toEqual(["orc", "a"]);
  });

  it("gives back the time that its round took, whatever a round lasts now", () => {
    const fight = lostAtTheLast(LEAP);
    use(fight, "roundLength", { count: 1, unit: "hours" });
    expect(secondsOf(eventsOf(fight, { move: "giveBack", actor: "a" }))).toBe(-6);
  });
});

it("Repeat does not follow a target whom the player can no longer see", () => {
  const fight = started([hero("a"), foe("orc"), foe("imp")]);
  send(fight, "a", "declare", strike("orc"));
  for (const id of ["a", "orc", "imp"]) send(fight, id, "skip");
  use(fight, "close", {}, [3, 2, 1]);
  fight.byId.get("orc").hidden = true;
  noteRosterChange(fight);
  const player = playerOf(fight, "a");
  expect(buttons(fight, "a", player)).toContain("Repeat | Physical Strength to harm imp");
  send(fight, "a", "repeat", {}, [], player);
  expect(stateOf(fight, "a").declaration.targets).toEqual(["imp"]);
});
