import { expect, it } from "vitest";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { prompted } from "../../../src/rules/engine/prompts.ts";
import { BattleMap } from "../../../src/rules/map/battle-map.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { english } from "../../support/english.ts";
import { playerOf, refusalOf } from "../../support/fight.ts";
import { at, mapData } from "../map/maps.ts";
import { act, buttons, flat, foe, hero, LEAP, meet, pressOn, resolving, send, SHOUT, special } from "./support.ts";
import { rowOf, started, stateOf, strike, track, use, weapon } from "./support.ts";

// An ordinary fighter's Move is 6 cells.
const map = new BattleMap(mapData({ columns: 20 }));
const onMap = (cast) => resolving(cast, {}, map);
const column = (fight, id) => fight.byId.get(id).place.column;
const walk = (fight, id, to, row = 0) => send(fight, id, "walk", { column: to, row });
const bow = weapon("bow", "physical", 1, { range: 12 });

it("an attack walks to its target when its slot comes", () => {
  const fight = onMap([[hero("a", { place: at(0, 0) }), strike("orc")], [foe("orc", { place: at(7, 0) })]]);
  expect(column(fight, "a")).toBe(0);
  act(fight, "a", 6, 1);
  expect([column(fight, "a"), track(fight, "orc")]).toEqual([6, 1]);
});

it("one that cannot get there is refused with the distance, unless the GM ticks any distance", () => {
  const fight = started([hero("a", { place: at(0, 0) }), foe("orc", { place: at(8, 0) })], {}, map);
  const { refusal } = previewMove(fight, { move: "declare", actor: "a" }, playerOf(fight, "a"));
  expect(english(refusal)).toContain("orc is 40 ft away");
  send(fight, "a", "declare", strike("orc", { anyDistance: true }));
  use(fight, "close", {}, [6, 1]);
  act(fight, "a", 6, 1);
  expect([column(fight, "a"), track(fight, "orc")]).toEqual([0, 1]);
});

it("with no foe in reach, the main buttons are Run and then Close in", () => {
  const fight = started([hero("a", { place: at(0, 0) }), foe("orc", { place: at(15, 0) })], {}, map);
  const press = () => {
    const { move, input, label } = rowOf(fight, "a").choices.find(({ primary }) => primary);
    send(fight, "a", move, input);
    return english(label);
  };
  expect(press()).toBe("Run");
  use(fight, "close", {}, [6, 1]);
  expect([press(), column(fight, "a"), pin.current(fight).id]).toEqual(["Close in", 12, "orc"]);
});

it("a fighter walks only in their slot: their Move with a roll, and twice that without", () => {
  const fight = onMap([
    [hero("a", { place: at(0, 0) }), LEAP],
    [hero("b", { place: at(0, 2) }), SHOUT],
  ]);
  expect(refusalOf(() => walk(fight, "b", 1, 2))).toBe("pin.refusal.notYourSlot");
  walk(fight, "a", 4);
  expect(refusalOf(() => walk(fight, "a", 7))).toBe("map.refusal.tooLong");
  act(fight, "a", 6);
  expect(refusalOf(() => walk(fight, "b", 13, 2))).toBe("map.refusal.tooLong");
  walk(fight, "b", 12, 2);
  expect([column(fight, "a"), column(fight, "b")]).toEqual([4, 12]);
});

function shotAt() {
  const fight = onMap([
    [foe("orc", { place: at(9, 0), items: [bow] }), strike("a")],
    [hero("a", { place: at(0, 0) }), LEAP],
  ]);
  act(fight, "orc", 3);
  return fight;
}

it("losing the plan loses its move, and a response harms only what it reaches", () => {
  const fight = shotAt();
  meet(fight, "a", "physicalStrength", 6);
  expect([refusalOf(() => walk(fight, "a", 1)), track(fight, "orc")]).toEqual(["pin.refusal.lost", 6]);
});

it("a plan that presses on and succeeds at once keeps its move", () => {
  const fight = shotAt();
  pressOn(fight, "a", "physicalAgility", 6);
  walk(fight, "a", 6);
  expect(buttons(fight, "a", playerOf(fight, "a"))).toEqual(["Done moving"]);
  act(fight, "a");
  expect([stateOf(fight, "a").plan, pin.current(fight).id]).toEqual(["succeeded", "idle"]);
});

it("a target who has run out of reach is not hit, and nobody else is in their place", () => {
  const fight = onMap([
    [foe("orc", { place: at(5, 0) }), SHOUT],
    [hero("a", { place: at(0, 0) }), strike("orc")],
    [foe("imp", { place: at(0, 3) })],
  ]);
  walk(fight, "orc", 15);
  act(fight, "orc");
  expect(refusalOf(() => act(fight, "a"))).toBe("map.refusal.longWay");
  expect(buttons(fight, "a", playerOf(fight, "a"))).toEqual([
    "Act | Physical Strength to harm imp",
    "Re-aim…",
    "Close in",
    "Pass",
  ]);
});

it("a burst takes those who stand near its point when it is played, friends too", () => {
  const use = {
    roll: "mentalStrength",
    resist: "physicalResponse",
    targets: "burst",
    radius: 1,
    range: 8,
    damage: flat(2),
  };
  const fight = onMap([
    [hero("friend", { place: at(0, 2) }), SHOUT],
    [hero("a", { place: at(0, 0), items: [special("ball", use)] }), { item: "ball", column: 6, row: 1 }],
    [foe("orc", { place: at(6, 0) })],
    [foe("far", { place: at(8, 0) })],
  ]);
  walk(fight, "friend", 5, 2);
  act(fight, "friend");
  act(fight, "a", 6, 1);
  expect(prompted(fight).map(({ id }) => id)).toEqual(["friend"]);
  meet(fight, "friend", "physicalAgility", 1);
  expect(["friend", "orc", "far"].map((id) => track(fight, id))).toEqual([4, 4, 6]);
});

it("an NPC with nobody in reach runs in, and an archer backs off to shoot", () => {
  const fight = started(
    [
      foe("orc", { place: at(19, 0) }),
      foe("archer", { place: at(1, 0), items: [bow] }),
      hero("a", { place: at(0, 0) }),
    ],
    {},
    map,
  );
  use(fight, "declareNpcs");
  use(fight, "close", {}, [6, 5, 1]);
  use(fight, "playNpcs", {}, [3]);
  expect(column(fight, "orc")).toBe(7);
  expect(map.distance(fight.byId.get("archer").place, at(0, 0))).toBe(4);
  expect(prompted(fight).map(({ id }) => id)).toEqual(["a"]);
});
