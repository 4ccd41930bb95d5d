import { describe, expect, it } from "vitest";
import { apply } from "../../../src/rules/engine/apply.ts";
import { newFightState, openFight } from "../../../src/rules/engine/state.ts";
import { BattleMap } from "../../../src/rules/map/battle-map.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { item, play, refusalOf } from "../../support/fight.ts";
import { at, mapData } from "../map/maps.ts";
import { act, ann, attack, bow, buttons, clash, condition, current, defend, orc, pools, preview } from "./support.ts";
import { rollFor, setPool, statuses, sword } from "./support.ts";

/** Ann, who walks 5 cells a turn and goes first, and the orc so many cells east of her. */
function apart(cells, anns = {}) {
  const roster = [ann({ place: at(2, 3), ...anns }), orc({ place: at(2 + cells, 3) })];
  const fight = openFight(pool, newFightState(pool), roster, new BattleMap(mapData({ columns: 30 })));
  apply(fight, { move: "start" }, () => 1);
  return fight;
}
const column = (fight, id) => fight.byId.get(id).place.column;
const walk = (fight, id, to) => act(fight, id, "walk", { column: to, row: fight.byId.get(id).place.row });

describe("a turn on a map", () => {
  it("includes a walk of Agility + 3, which an attack makes by itself", () => {
    const fight = apart(6);
    clash(fight, "ann", "orc");
    expect([column(fight, "ann"), pools(fight).ann, statuses(fight, "ann")]).toEqual([7, 7, ["locked"]]);
    expect(refusalOf(() => attack(apart(7), "ann", "orc", [1]))).toBe("map.refusal.longWay");
  });

  it("counts the cells already walked, and a pass buys another walk", () => {
    const fight = apart(20);
    walk(fight, "ann", 6);
    expect(refusalOf(() => walk(fight, "ann", 8))).toBe("map.refusal.tooLong");
    expect(refusalOf(() => walk(fight, "orc", 21))).toBe("pool.refusal.notYourTurn");
    act(fight, "ann", "pass");
    act(fight, "orc", "callOut");
    walk(fight, "ann", 11);
    expect(column(fight, "ann")).toBe(11);
  });

  it("takes the heaviest weapon that can reach", () => {
    const items = [
      { ...sword, damage: 2 },
      { ...bow, damage: 1 },
    ];
    const usual = (cells) => preview(apart(cells, { items }), "ann", "attack").input.weapon;
    expect([usual(6), usual(7)]).toEqual(["sword", "bow"]);
  });

  it("locks nobody with a long weapon, and its target cannot strike back", () => {
    const fight = apart(2, { items: [item("weapon", "pike", { range: 2 })] });
    attack(fight, "ann", "orc", [1]);
    defend(fight, "orc", [10, 10]);
    expect([statuses(fight, "ann"), condition(fight, "ann")]).toEqual([[], [5, 4]]);
  });
});

describe("a locked fighter", () => {
  function escaped() {
    const fight = apart(1);
    clash(fight, "ann", "orc");
    expect(refusalOf(() => walk(fight, "orc", 8))).toBe("pool.refusal.lockedWalk");
    rollFor(fight, "orc", "escape", [9, 9]);
    defend(fight, "ann", []);
    return fight;
  }

  it("leaves only by escaping, and then walks before anyone else acts", () => {
    const fight = escaped();
    expect([current(fight), buttons(fight, "orc")[0].move]).toEqual(["orc", "stay"]);
    expect(refusalOf(() => act(fight, "orc", "attack"))).toBe("pool.refusal.fleeing");
    walk(fight, "orc", 8);
    expect([current(fight), column(fight, "orc")]).toEqual(["ann", 8]);
  });

  it("stays where they are on Next Turn, and keeps their dice", () => {
    const fight = escaped();
    play(fight, { move: "nextTurn" });
    expect([current(fight), pools(fight).orc]).toEqual(["ann", 5]);
  });

  it("is freed when the GM drags them apart", () => {
    const fight = apart(1);
    clash(fight, "ann", "orc");
    fight.byId.get("ann").place = at(9, 3);
    expect(statuses(fight, "orc")).toEqual([]);
  });
});

describe("an NPC on a map", () => {
  const choice = (fight) => pool.policy(fight, fight.byId.get("ann"));

  it("closes in, passes for another walk, and calls out with its last dice", () => {
    const fight = apart(20);
    play(fight, choice(fight));
    expect([column(fight, "ann"), choice(fight).move]).toEqual([7, "pass"]);
    setPool(fight, "orc", 1);
    setPool(fight, "ann", 2);
    expect(choice(fight).move).toBe("callOut");
  });

  it("backs away with a bow, and then shoots", () => {
    const fight = apart(2, { items: [bow], place: at(3, 3) });
    play(fight, choice(fight));
    expect([column(fight, "ann") < 3, choice(fight).move]).toEqual([true, "attack"]);
  });
});
