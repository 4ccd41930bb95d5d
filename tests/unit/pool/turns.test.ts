import { describe, expect, it } from "vitest";
import { pool } from "../../../src/rules/pool/index.ts";
import { english } from "../../support/english.ts";
import { eventsOf, fightOf, play, playerOf, refusalOf } from "../../support/fight.ts";
import {
  act,
  ann,
  attack,
  bob,
  buttons,
  clash,
  condition,
  current,
  defend,
  imp,
  orc,
  pools,
  prompted,
  reopened,
  rollFor,
  row,
  rows,
  setPool,
  started,
  statuses,
  without,
} from "./support.ts";

const quick = { bonuses: { initiative: 4 } };

describe("the order of play", () => {
  it("puts the largest pool on top, and lets only it act", () => {
    const fight = started([ann(), orc(quick)]);
    expect(rows(fight).map(({ id, score }) => [id, score.value])).toEqual([
      ["orc", 12],
      ["ann", 8],
    ]);
    expect(refusalOf(() => act(fight, "ann", "pass"))).toBe("pool.refusal.notYourTurn");
  });

  it("offers Attack, Pass and Call out, and Escape only when locked", () => {
    const fight = started();
    const labels = (id) => buttons(fight, id, playerOf(fight, id)).map(({ label }) => english(label));
    expect(labels("ann")).toEqual(["Attack", "Other roll", "Pass", "Call out"]);
    expect(labels("orc")).toEqual([]);
    clash(fight, "ann", "orc");
    expect(labels("orc")).toEqual(["Attack", "Escape", "Other roll", "Pass", "Call out"]);
  });

  it("gives equal pools to who acted least recently, and does not count defending", () => {
    const fight = started();
    clash(fight, "ann", "orc");
    expect([pools(fight), current(fight)]).toEqual([{ ann: 7, orc: 7 }, "orc"]);
    clash(fight, "orc", "ann");
    expect(current(fight)).toBe("ann");
  });

  it("then to the higher Initiative", () => {
    const fight = started([ann(), orc(quick)]);
    setPool(fight, "orc", 8);
    expect(current(fight)).toBe("orc");
  });

  it("then by a stored roll-off", () => {
    const fight = fightOf(pool, [ann(), orc()]);
    play(fight, { move: "start" }, [4, 10, 5, 1]);
    expect(current(reopened(fight))).toBe("orc");
  });
});

describe("a turn", () => {
  it("lasts from the action until its steps are spent, and the same fighter may have the next", () => {
    const fight = started([ann(quick), orc()]);
    const turns = (command) => eventsOf(fight, command).filter(({ kind }) => kind.startsWith("turn"));
    expect(turns({ move: "attack", actor: "ann", input: { dice: 1 }, faces: [1] })).toEqual([]);
    expect(turns({ move: "defend", actor: "orc", input: { dice: 1 }, faces: [1] })).toEqual([
      { kind: "turnEnd", on: "ann" },
      { kind: "turnStart", on: "ann" },
    ]);
  });
});

describe("passing", () => {
  it("costs two dice and offers the turn down the order, then to the top again", () => {
    const fight = started([ann(quick), bob(), orc()]);
    for (const id of ["ann", "bob", "orc"]) expect(act(fight, id, "pass")).toEqual([]);
    expect([pools(fight), current(fight)]).toEqual([{ ann: 10, bob: 6, orc: 6 }, "ann"]);
  });

  it("is forgotten at the next roll", () => {
    const fight = started([ann(quick), bob(), orc()]);
    act(fight, "ann", "pass");
    rollFor(fight, "bob", "roll", [3]);
    expect(current(fight)).toBe("ann");
  });

  it("stops at 0, and an empty pool calls out by itself", () => {
    const fight = started();
    setPool(fight, "ann", 1);
    act(fight, "orc", "pass");
    act(fight, "ann", "pass");
    expect([pools(fight).ann, statuses(fight, "ann")]).toEqual([0, ["calledOut"]]);
  });
});

describe("calling out", () => {
  it("is final, and keeps dice up to the lowest Initiative talent for the next round", () => {
    const fight = started();
    act(fight, "ann", "callOut");
    expect(english(row(fight, "ann").note)).toBe("Keeps 2 dice");
    expect(refusalOf(() => act(fight, "ann", "pass"))).toBe("pool.refusal.calledOut");
    setPool(fight, "orc", 1);
    act(fight, "orc", "callOut", {}, undefined, playerOf(fight, "orc"));
    expect([fight.round, pools(fight)]).toEqual([2, { ann: 10, orc: 9 }]);
  });

  it("leaves you scoring 0 when attacked, with no prompt", () => {
    const fight = started();
    act(fight, "ann", "callOut");
    attack(fight, "orc", "ann", [5]);
    expect([prompted(fight), condition(fight, "ann")]).toEqual([undefined, [5, 3]]);
  });

  it("warns first while locked", () => {
    const fight = started();
    const asks = (id) => buttons(fight, id).find(({ move }) => move === "callOut").confirm;
    expect(asks("ann")).toBe(false);
    clash(fight, "ann", "orc");
    expect(asks("orc")).toBe(true);
  });
});

describe("the Default", () => {
  it("calls out on a turn, so that Next Turn alone reaches the next round", () => {
    const fight = started();
    play(fight, { move: "nextTurn" });
    play(fight, { move: "nextTurn" });
    expect([fight.round, pools(fight)]).toEqual([2, { ann: 10, orc: 10 }]);
  });

  it("defends with the most dice allowed, and spends steps to remove and then to wound", () => {
    const fight = started();
    fight.byId.get("orc").tracks.dodge.value = 0;
    attack(fight, "ann", "orc", [2]);
    play(fight, { move: "nextTurn" }, [10, 10, 7]);
    play(fight, { move: "nextTurn" });
    expect([condition(fight, "ann"), condition(fight, "orc")]).toEqual([
      [2, 0],
      [5, 0],
    ]);
  });
});

describe("comings and goings", () => {
  it("gives a latecomer a pool next round", () => {
    const fight = started();
    const joined = reopened(fight, [...fight.fighters, imp()]);
    expect(pools(joined).imp).toBe(0);
    play(joined, { move: "nextRound" });
    expect(pools(joined)).toEqual({ ann: 10, orc: 10, imp: 8 });
  });

  it.each(["ann", "orc"])("closes the exchange and forgets %s when they are deleted", (id) => {
    const fight = started([ann(), bob(), orc()]);
    attack(fight, "ann", "orc", [9]);
    const after = without(fight, id);
    play(after, { move: "moveOn" });
    expect([prompted(after), current(after)]).toEqual([undefined, "bob"]);
    expect(statuses(after, id === "ann" ? "orc" : "ann")).toEqual([]);
    play(after, { move: "nextRound" });
    expect(JSON.stringify([after.play, after.fighters.map(({ state }) => state)])).not.toContain(`"${id}"`);
  });

  it("gives back the pool and locks of one who withdraws and rejoins", () => {
    const fight = started([ann(), bob(), orc()]);
    fight.byId.get("ann").tracks.dodge.value = 0;
    attack(fight, "ann", "orc", [9]);
    defend(fight, "orc", []);
    act(fight, "ann", "withdraw");
    expect(statuses(fight, "orc")).toEqual([]);
    act(fight, "ann", "rejoin");
    expect([prompted(fight), pools(fight).ann, statuses(fight, "orc")]).toEqual([undefined, 7, ["locked"]]);
  });

  it("does not advance when everyone is out", () => {
    const fight = started();
    for (const { tracks } of fight.fighters) tracks.health.value = 0;
    const after = reopened(reopened(fight));
    expect([after.round, current(after)]).toEqual([1, undefined]);
  });
});

describe("the GM", () => {
  it("fills pools from one Initiative talent", () => {
    const fight = started([ann({ ratings: { agility: 3 } }), orc()], {}, [
      { move: "fillPools", input: { source: "Agility" } },
    ]);
    expect(pools(fight)).toEqual({ ann: 3, orc: 2 });
    play(fight, { move: "fillPools", input: { source: "sum" } });
    play(fight, { move: "nextRound" });
    expect(pools(fight)).toEqual({ ann: 11, orc: 10 });
  });

  it("edits a pool before the start, for the first round only", () => {
    const fight = started([ann(), orc()], {}, [{ move: "setInitiative", actor: "orc", input: { value: 20 } }]);
    expect([pools(fight), current(fight)]).toEqual([{ ann: 8, orc: 20 }, "orc"]);
    play(fight, { move: "nextRound" });
    expect(pools(fight).orc).toBe(10);
  });

  it("brings back someone who called out, without counting their kept dice twice", () => {
    const fight = started();
    act(fight, "ann", "callOut");
    setPool(fight, "ann", 9);
    expect([current(fight), row(fight, "ann").note]).toEqual(["ann", undefined]);
  });

  it("ends a pass by editing the pool", () => {
    const fight = started();
    act(fight, "ann", "pass");
    setPool(fight, "ann", 9);
    expect([current(fight), row(fight, "ann").badges]).toEqual(["ann", []]);
  });

  it("skips an absent player out of turn", () => {
    const fight = started();
    act(fight, "orc", "skip");
    expect(statuses(fight, "orc")).toEqual(["calledOut"]);
  });

  it.each(["setInitiative", "markUnaware", "breakLocks", "skip"])("alone may use %s", (move) => {
    const fight = started();
    expect(refusalOf(() => act(fight, "ann", move, {}, undefined, playerOf(fight, "ann")))).toBe("refusal.gmOnly");
  });
});
