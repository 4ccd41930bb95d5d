import { describe, expect, it } from "vitest";
import { sampleOf, sampleOnMap } from "../../../bench/compendium.ts";
import { openScenario } from "../../../src/rules/forecast/scenario.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { playerOf, refusalOf } from "../../support/fight.ts";
import {
  act,
  asked,
  started,
  use,
  foe,
  hero,
  hex,
  LEAP,
  meet,
  pressOn,
  resolving,
  stateOf,
  send,
  SPELL,
  strike,
  told,
  track,
  weapon,
} from "./support.ts";

function charged(fighter, plan) {
  const fight = resolving([
    [foe("orc"), strike(fighter.id)],
    [fighter, plan],
  ]);
  act(fight, "orc", 3); // 3 + 2 = 5
  return fight;
}

it("one click gives the sample's eight the source's declarations, and all four are pinned", () => {
  const fight = openScenario(pin, sampleOnMap(pin));
  const named = (name) => fight.fighters.find((one) => one.name === name);
  use(fight, "chasm");
  use(fight, "start");
  expect(fight.fighters.filter(({ state }) => state.declaration.anyDistance)).toEqual([]);
  const four = ["Larry", "Nimbleknees", "Quintilius", "Crumb"].map(named);
  expect(four.map(({ state }) => [state.declaration.abilities.join(), state.declaration.difficulty])).toEqual([
    ["physicalAgility", 6],
    ["physicalAgility", 6],
    ["mentalAgility,mentalStrength", 6],
    ["physicalAgility", 6],
  ]);
  use(fight, "close", {}, [6, 3, 6, 1]);
  const pins = four.map(() => {
    act(fight, pin.current(fight).id, 1);
    const pinned = [asked(fight).name, fight.prompts[0].action.type, ...pin.statusesOf(fight, asked(fight))];
    send(fight, asked(fight).id, "waive");
    return pinned.join();
  });
  expect(pins).toEqual([
    "Larry,physical,pinned",
    "Nimbleknees,physical,pinned",
    "Quintilius,physical,pinned",
    "Crumb,mental,pinned",
  ]);
});

it.each([sampleOf, sampleOnMap])("left to themselves, the orcs take one of the four each", (sample) => {
  const fight = openScenario(pin, sample(pin));
  use(fight, "start");
  use(fight, "declareNpcs");
  expect(new Set(fight.fighters.flatMap(({ state }) => state.declaration?.targets ?? [])).size).toBe(4);
});

it("the chasm is refused without its cast", () => {
  expect(refusalOf(() => use(started([hero("Larry")]), "chasm"))).toBe("pin.refusal.noCast");
});

describe("the four at the chasm", () => {
  it("Larry sets his spear: he may hurt the orc, and does not cross", () => {
    const larry = hero("Larry", { ratings: { physicalStrength: 4 }, items: [weapon("spear", "physical", 1)] });
    const fight = charged(larry, LEAP);
    expect(told(meet(fight, "Larry", "physicalStrength", 3))).toEqual([
      "orc pins Larry, who turns to meet the attack. Larry wins, and orc takes 3 Physical harm.",
      "7 beats 5: margin 2 + weapon 1.",
      "Larry has to give up the plan.",
      "Turning to meet a Pin gives up the plan.",
    ]);
    expect(track(fight, "orc")).toBe(3);
    expect(stateOf(fight, "Larry").plan).toBe("lost");
    expect(pin.current(fight).id).toBe("idle");
  });

  it.each([
    [2, "succeeded", 6],
    [1, "lost", 6],
  ])("Nimbleknees ducks and leaps, and crosses only if he wins: on a %i his plan has %s", (die, plan, left) => {
    const fight = charged(hero("Nimbleknees", { ratings: { physicalAgility: 4 } }), LEAP);
    pressOn(fight, "Nimbleknees", "physicalAgility", die);
    expect(stateOf(fight, "Nimbleknees").plan).toBe(plan);
    expect([track(fight, "Nimbleknees"), track(fight, "orc")]).toEqual([left, 6]);
  });

  it("Quintilius takes cover: no spell this round, and the GM cannot give it back", () => {
    const fight = charged(hero("Quintilius"), SPELL);
    expect(refusalOf(() => pressOn(fight, "Quintilius", "mentalAgility", 6))).toBe("refusal.notAnOption");
    send(fight, "Quintilius", "respond", { words: "Hide behind Larry", rating: "physicalAgility", harms: false }, [6]);
    expect(stateOf(fight, "Quintilius")).toMatchObject({ plan: "lost", lock: "physical" });
    expect(track(fight, "orc")).toBe(6);
    expect(refusalOf(() => send(fight, "Quintilius", "giveBack"))).toBe("pin.refusal.locked");
  });

  it("Crumb throws off an unseen foe: no physical roll this round, even though he wins", () => {
    const fight = resolving([
      [foe("witch", { hidden: true }), hex("Crumb")],
      [hero("Crumb"), LEAP],
    ]);
    const player = playerOf(fight, "Crumb");
    expect(told(act(fight, "witch", 1), player)[0]).toBe("Someone unseen pins Crumb (Mental). Crumb must respond.");
    expect(told(meet(fight, "Crumb", "mentalEndurance", 6), player).join()).not.toMatch(/witch|3/);
    expect(stateOf(fight, "Crumb")).toMatchObject({ plan: "lost", lock: "mental" });
    expect(refusalOf(() => send(fight, "Crumb", "giveBack"))).toBe("pin.refusal.locked");
    expect(refusalOf(() => send(fight, "Crumb", "amend", strike("witch")))).toBe("pin.refusal.locked");
  });
});
