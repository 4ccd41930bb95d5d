import { describe, expect, it } from "vitest";
import { sampleOf, sampleOnMap } from "../../../bench/compendium.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { applyEvent } from "../../../src/rules/engine/changes.ts";
import { reversed } from "../../../src/rules/engine/events.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { openScenario } from "../../../src/rules/forecast/scenario.ts";
import { BattleMap } from "../../../src/rules/map/battle-map.ts";
import { dragCommand } from "../../../src/rules/movement/walk.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { play, refusalOf } from "../../support/fight.ts";
import { at, mapData, wall } from "../map/maps.ts";
import {
  act,
  foe,
  hero,
  LEAP,
  meet,
  pressOn,
  resolving,
  send,
  started,
  stateOf,
  strike,
  told,
  use,
} from "./support.ts";

/** A gap between columns 2 and 3, and a real wall between rows 5 and 6. */
const map = new BattleMap(
  mapData({
    columns: 20,
    area: { x: 0, y: 100, width: 2000, height: 700 },
    walls: [wall(3, 0, 3, 8, { stopsSight: "none" }), wall(0, 6, 20, 6)],
  }),
);
/** Physical Agility 2, so a Move of 6. */
const larry = () => hero("Larry", { place: at(1, 3) });
const OVER = { ...LEAP, column: 5, row: 3 };
const placeOf = (fight, id = "Larry") => fight.byId.get(id).place;

describe("a plan that names where it lands", () => {
  it.each([
    [4, at(5, 3), 4],
    [3, at(1, 3), 0],
  ])("against difficulty 6, on a %i + 2", (die, place, walked) => {
    const fight = resolving([[larry(), OVER]], {}, map);
    act(fight, "Larry", die);
    expect([placeOf(fight), stateOf(fight, "Larry").walked]).toEqual([place, walked]);
  });

  it("is taken back by reversing its event", () => {
    const fight = resolving([[larry(), OVER]], {}, map);
    const moved = apply(fight, { move: "act", actor: "Larry" }, () => 6).find(({ kind }) => kind === "moved");
    applyEvent(fight, fight.byId.get("Larry"), reversed(moved));
    expect(placeOf(fight)).toEqual(at(1, 3));
  });

  it.each([
    ["past the Move", 8, 3],
    ["out of sight", 1, 6],
    ["in the scene's padding", 1, 0],
  ])("is refused %s", (_, column, row) => {
    const fight = started([larry()], {}, map);
    expect(refusalOf(() => send(fight, "Larry", "declare", { ...LEAP, column, row }))).toBe("pin.refusal.landing");
  });

  it("survives its own dialog, with or without a landing place", () => {
    for (const [input, landing] of [
      [OVER, { column: 5, row: 3 }],
      [LEAP, null],
    ]) {
      const fight = started([larry()], {}, map);
      const shown = previewMove(fight, { move: "declare", actor: "Larry", input }, ALL_SEEING);
      send(fight, "Larry", "declare", shown.input);
      expect(stateOf(fight, "Larry").declaration.landing).toEqual(landing);
    }
  });

  it.each([
    ["pressing on and winning crosses", pressOn, 6, at(5, 3), "succeeded"],
    ["pressing on and losing does not", pressOn, 1, at(1, 3), "lost"],
    ["turning to meet it does not", meet, 6, at(1, 3), "lost"],
  ])("under a Pin, %s", (_, respond, die, place, plan) => {
    const orc = foe("orc", { place: at(0, 3) });
    const fight = resolving(
      [
        [orc, strike("Larry")],
        [larry(), OVER],
      ],
      {},
      map,
    );
    act(fight, "orc", 3);
    respond(fight, "Larry", "physicalAgility", die);
    expect([placeOf(fight), stateOf(fight, "Larry").plan]).toEqual([place, plan]);
  });

  it.each([false, true])("comes down beside someone who is there, on the far side (hidden: %s)", (hidden) => {
    const orc = foe("orc", { place: at(3, 3), hidden });
    const fight = resolving([[larry(), { ...LEAP, column: 3, row: 3 }], [orc]], {}, map);
    act(fight, "Larry", 6);
    expect(map.distance(placeOf(fight), at(3, 3))).toBe(1);
    expect(placeOf(fight).column).toBeGreaterThanOrEqual(3);
  });

  it("goes nowhere, and says so, once walking has left too little of the Move", () => {
    const fight = resolving([[larry(), OVER]], {}, map);
    play(fight, dragCommand("Larry", [at(0, 1)]));
    play(fight, dragCommand("Larry", [at(0, 2)]));
    expect(told(act(fight, "Larry", 6))).toContain("Larry can no longer get to the landing place, and stays.");
    expect(placeOf(fight)).toEqual(at(0, 2));
  });
});

describe("Play the chasm", () => {
  function chasm(sample) {
    const fight = openScenario(pin, sample(pin));
    use(fight, "start");
    use(fight, "chasm");
    const named = (name) => fight.fighters.find((one) => one.name === name);
    return { fight, four: ["Nimbleknees", "Quintilius", "Larry", "Crumb"].map(named) };
  }

  it("puts all four on the far ledge if nobody hinders them", () => {
    const { fight, four } = chasm(sampleOnMap);
    use(fight, "close", {}, [6, 3, 6, 1]);
    for (const { id } of fight.fighters.filter(({ npc }) => npc)) send(fight, id, "skip");
    while (fight.round === 1) apply(fight, { move: "nextTurn" }, () => 6);
    expect(four.map(({ place }) => place)).toEqual([4, 5, 6, 7].map((column) => at(column, 1)));
  });

  it("names no landing place without a map", () => {
    expect(chasm(sampleOf).four.map(({ state }) => state.declaration.landing)).toEqual([null, null, null, null]);
  });
});

it.each([true, false])("Reset during a chase leaves the map as it was before (on: %s)", (on) => {
  const fight = started([larry()], {}, map);
  use(fight, "useMap", { on });
  use(fight, "chase");
  use(fight, "reset");
  expect(fight.useMap).toBe(on);
});
