import { describe, expect, test } from "vitest";
import { apply } from "../../../src/rules/engine/apply.ts";
import { Form } from "../../../src/rules/engine/form.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { newFightState, openFight } from "../../../src/rules/engine/state.ts";
import { askTarget } from "../../../src/rules/engine/targets.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { BattleMap } from "../../../src/rules/map/battle-map.ts";
import { askReach } from "../../../src/rules/movement/reach.ts";
import { closeIn, keepAway, reachableFoe, usefulWalks, walkCommand } from "../../../src/rules/movement/tactics.ts";
import { dragCommand, movesToBuy, walkPath } from "../../../src/rules/movement/walk.ts";
import { firstWithinReach } from "../../../src/rules/movement/watch.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { attempt } from "../../../src/rules/text/refusal.ts";
import { askUseTargets } from "../../../src/rules/uses/ask.ts";
import { bestUse, useAnswers } from "../../../src/rules/uses/policy.ts";
import { BLANK_USE } from "../../../src/rules/uses/use.ts";
import { english } from "../../support/english.ts";
import { entrant, item, playerOf } from "../../support/fight.ts";
import { at, mapData, wall } from "./maps.ts";

/** A game in which anyone may walk at any time, and whose one move does nothing but get within reach. */
const rules = {
  ...RULE_SETS[0],
  reconcile() {},
  advance() {},
  movement: {
    blocked: () => undefined,
    available: (_, me) => me.movement,
    pay: (_, me, cells) => void (me.movement -= cells),
  },
  moves: {
    attack: {
      ask(form, fight, me) {
        const reach = { range: 1, movement: me.movement };
        const target = askTarget(form, fight, me, { reach });
        return { path: askReach(form, fight, me, [target], reach) };
      },
      run: (fight, me, { path }, context) => walkPath(fight, me, path, context),
    },
  },
};

/** Ada, at the west edge with six cells to walk, and these others, who are foes unless told otherwise. */
function scene(others, map = {}, items = []) {
  const roster = [
    entrant(rules, "Ada", { place: at(0, 3), items }),
    ...Object.entries(others).map(([id, place]) =>
      entrant(rules, id, { side: "hostile", ...(place.place ? place : { place }) }),
    ),
  ];
  const state = { ...newFightState(rules), round: 1 };
  const fight = openFight(rules, state, roster, map ? new BattleMap(mapData(map)) : undefined);
  const ada = fight.byId.get("Ada");
  ada.movement = 6;
  const player = playerOf(fight, "Ada");
  const send = (command, visibility = player) => attempt(() => apply(fight, command, () => 1, visibility));
  const refusal = (command, visibility = player) => english(visibility.reveal(send(command, visibility).reason));
  return { fight, ada, player, send, refusal, dialog: (command, by = player) => previewMove(fight, command, by) };
}

const attack = (input = {}) => ({ move: "attack", actor: "Ada", input });
const drag = (...cells) => dragCommand("Ada", cells);

describe("an action out of reach", () => {
  test("walks the shortest path, pays for it, and its dialog says so", () => {
    const { ada, send, dialog } = scene({ Orc: at(5, 3) });
    expect(dialog(attack()).outlook.notes.map(english)).toEqual(["Ada moves 20 ft first, to get within reach."]);
    const moved = send(attack()).find(({ kind }) => kind === "moved");
    expect(moved.path).toEqual([0, 1, 2, 3, 4].map((column) => at(column, 3)));
    expect([ada.place, ada.movement]).toEqual([at(4, 3), 2]);
  });

  test("is refused with the distance, for the GM too, unless the GM ticks anyDistance", () => {
    const { ada, send, refusal, dialog } = scene({ Orc: at(9, 3) });
    const reason = "Orc is 45 ft away, and this reaches 5 ft. Ada would have to move 40 ft, and can spare 30 ft.";
    expect([refusal(attack()), refusal(attack(), ALL_SEEING)]).toEqual([reason, reason]);
    expect(send(attack({ anyDistance: true })).reason.key).toBe("refusal.gmOnly");
    expect(dialog(attack()).input).toEqual({ target: "Orc" });
    expect(dialog(attack(), ALL_SEEING).input).toEqual({ target: "Orc", anyDistance: false });
    expect(send(attack({ anyDistance: true }), ALL_SEEING)).toEqual([]);
    expect(ada.place).toEqual(at(0, 3));
  });

  test("says when a wall is the cause", () => {
    const { refusal, dialog } = scene({ Orc: at(1, 3) }, { walls: [wall(1, 0, 1, 8)] });
    expect(english(dialog(attack()).fields[0].options[0].label)).toBe("Orc (5 ft, no clear line)");
    expect(refusal(attack())).toBe("Orc is 5 ft away, with no clear line. Ada has no way to get within reach.");
  });

  test("needs no walk with no map", () => {
    const { send, refusal } = scene({ Orc: at(11, 3) }, null);
    expect(send(attack())).toEqual([]);
    expect(refusal(drag(at(1, 3)))).toBe("This encounter is not played on a map.");
  });
});

test("targets are listed nearest first, and a blank means a foe who can be reached", () => {
  const { ada, dialog } = scene({ Far: at(11, 3), Near: at(3, 3), Spy: { place: at(1, 3), hidden: true } });
  ada.lastTarget = "Far";
  const [field] = dialog(attack()).fields;
  expect(field.options.map(({ label }) => english(label))).toEqual(["Near (15 ft)", "Far (55 ft)"]);
  expect(field.value).toBe("Near");
});

test("a hidden token changes no path and no refusal that a player gets", () => {
  for (const command of [attack(), drag(at(2, 3)), drag(at(4, 3)), drag(at(7, 3))]) {
    const corridor = { walls: [wall(0, 3, 12, 3), wall(0, 4, 12, 4)] };
    const [alone, watched] = [{}, { Spy: { place: at(3, 3), hidden: true } }].map((spy) =>
      scene({ Orc: at(6, 3), ...spy }, corridor).send(command),
    );
    expect(watched).toEqual(alone);
  }
});

describe("a walk that would end on someone hidden", () => {
  const spyAt = (column, row) => ({ Spy: { place: at(column, row), hidden: true } });
  const ROW = { walls: [wall(0, 3, 12, 3), wall(0, 4, 12, 4)] };

  test("shows the same dialog, costs the same, and ends beside them", () => {
    const [alone, watched] = [scene({}), scene(spyAt(3, 3))];
    expect(watched.dialog(drag(at(3, 3)))).toEqual(alone.dialog(drag(at(3, 3))));
    watched.send(drag(at(3, 3)));
    expect([watched.fight.map.distance(watched.ada.place, at(3, 3)), watched.ada.movement]).toEqual([1, 3]);
  });

  test("stops short in a corridor", () => {
    const { ada, send } = scene(spyAt(3, 3), ROW);
    send(drag(at(3, 3)));
    expect([ada.place, ada.movement]).toEqual([at(2, 3), 3]);
  });

  test("before an attack, still ends within reach, if need be a step further on", () => {
    // Of the cells beside (3, 6), only one is as near to Ada as 2.
    for (const [orc, price] of [
      [at(4, 3), 3],
      [at(3, 6), 2],
    ]) {
      const alone = scene({ Orc: orc });
      alone.send(attack());
      const { column, row } = alone.ada.place;
      const { ada, fight, send } = scene({ Orc: orc, ...spyAt(column, row) });
      send(attack());
      expect(ada.place).not.toEqual(alone.ada.place);
      expect([fight.map.distance(ada.place, orc), ada.movement]).toEqual([1, 6 - price]);
    }
  });
});

describe("a dragged token", () => {
  test("is charged for each leg, and refused with what is left", () => {
    const { ada, send, refusal } = scene({});
    send(drag(at(2, 3), at(2, 5)));
    expect([ada.place, ada.movement]).toEqual([at(2, 5), 2]);
    expect(refusal(drag(at(5, 5)))).toBe("That is 15 ft, and Ada has 10 ft of movement left.");
  });

  test.each([
    ["alternating1", 4],
    ["alternating2", 4],
    ["exact", 4],
    ["equidistant", 6],
  ])("gains nothing by taking %s diagonals one at a time", (diagonals, steps) => {
    const { ada, send } = scene({}, { diagonals });
    for (let step = 1; step < 9; step++) send(drag(at(step, 3 + (step % 2))));
    expect(ada.place.column).toBe(steps);
  });

  test.each([
    [{ column: 2, row: 3 }, /wall is in the way/],
    [{ column: 0, row: 4 }, /already there/],
    [{ column: 0, row: 3 }, /Ada is already there/],
    [{ column: 12, row: 3 }, /11/],
    [{ column: 2 }, /both the column and the row/],
    [{ column: 0, row: 1, via: "0,2 1" }, /each waypoint/],
    [{ column: 0, row: 1, via: "-1,2" }, /off the map/],
    [{ column: 0, row: 1, via: "0,2 ".repeat(501) }, /at most 500/],
  ])("is refused, and stays, for %j", (input, reason) => {
    const { ada, refusal } = scene({ Orc: at(0, 4) }, { walls: [wall(1, 2, 1, 5)] });
    expect(refusal({ move: "walk", actor: "Ada", input })).toMatch(reason);
    expect([ada.place, ada.movement]).toEqual([at(0, 3), 6]);
  });

  test("buys only the moves that it needs", () => {
    const { fight, ada } = scene({});
    expect([6, 7, 10, 11].map((cells) => movesToBuy(fight, ada, cells, 4))).toEqual([0, 1, 1, 2]);
  });
});

describe("a burst", () => {
  const damage = { count: 0, faces: 6, bonus: 3 };
  const bomb = item("gear", "bomb", { use: { ...BLANK_USE, targets: "burst", radius: 1, range: 6, damage } });
  const crowd = {
    Orc: at(4, 3),
    Bo: { place: at(4, 4), side: "friendly" },
    Spy: { place: at(3, 3), hidden: true },
    Sheltered: at(5, 3),
    Loner: at(3, 0),
  };
  const ask = (input) => {
    const { fight, ada, player } = scene(crowd, { walls: [wall(5, 2, 5, 5)] });
    return askUseTargets(new Form("keep", input, player), fight, ada, bomb).targets.map(({ id }) => id);
  };

  test("takes friends and the hidden, but nobody behind a wall", () => {
    expect(ask({ target: "Orc" })).toEqual(["Orc", "Bo", "Spy"]);
    expect(ask({ targets: ["Orc"] })).toEqual(["Orc", "Bo", "Spy"]);
    expect(ask({ column: 3, row: 5 })).toEqual(["Bo"]);
    expect(ask({ column: 1, row: 3 })).toEqual(["Ada"]);
  });

  test("has one centre, in range", () => {
    expect(() => ask({ target: "Orc", column: 3, row: 5 })).toThrow("twoCentres");
    expect(() => ask({ column: 7, row: 7 })).toThrow("cannotWalk");
  });

  test("is aimed by the policy where it spares friends", () => {
    const { fight, ada } = scene(crowd, { walls: [wall(5, 2, 5, 5)] }, [bomb]);
    expect(useAnswers(bestUse(fight, ada, 1, () => 1))).toEqual({ item: "bomb", target: "Loner" });
  });
});

test("a walk is cut short where it comes within a watcher's reach", () => {
  const { fight, ada } = scene({ Guard: at(4, 4) });
  const watchers = [{ fighter: fight.byId.get("Guard"), range: 1 }];
  const path = { steps: [1, 2, 3, 4, 5, 6].map((column) => at(column, 3)), to: at(6, 3), length: 6 };
  expect(firstWithinReach(fight, ada, path, watchers)).toMatchObject({ path: { to: at(3, 3), length: 3 }, watchers });
  expect(firstWithinReach(fight, ada, { ...path, steps: path.steps.slice(0, 2) }, watchers)).toBeUndefined();
});

describe("a policy", () => {
  test("goes for the foe who is nearest on foot", () => {
    const { fight, ada } = scene({ Walled: at(1, 3), Open: at(0, 6) }, { walls: [wall(1, 0, 1, 7)] });
    expect(reachableFoe(fight, ada, { range: 1, movement: 6 }).id).toBe("Open");
    expect(reachableFoe(fight, ada, { range: 1, movement: 1 })).toBeUndefined();
  });

  test("closes in round a wall, a turn at a time", () => {
    const { fight, ada, send } = scene({ Orc: at(1, 3) }, { walls: [wall(1, 0, 1, 7)] });
    const turn = () => {
      ada.movement = 6;
      expect(usefulWalks(fight, ada)).toContainEqual(walkCommand(ada, closeIn(fight, ada, { range: 1, movement: 6 })));
      send(usefulWalks(fight, ada)[0]);
      return [ada.place.row, ada.movement];
    };
    // Four cells down, one across and three up.
    expect([turn(), turn()]).toEqual([
      [6, 0],
      [4, 4],
    ]);
  });

  test("backs away with a bow, and no further than it needs", () => {
    const { fight, ada } = scene({ Orc: at(1, 3) });
    const [orc, bow] = [fight.byId.get("Orc"), { range: 12, movement: 6 }];
    ada.place = keepAway(fight, ada, orc, bow).to;
    expect(fight.map.distance(ada.place, orc.place)).toBe(4);
    expect(keepAway(fight, ada, orc, bow)).toBeUndefined();
  });
});
