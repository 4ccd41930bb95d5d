import { describe, expect, test } from "vitest";
import { apply, owesAdvance } from "../../../src/rules/engine/apply.ts";
import { storedState, openFight } from "../../../src/rules/engine/state.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { english } from "../../support/english.ts";
import { fightOf, play, playerOf, refusalOf } from "../../support/fight.ts";
import { act, awaited, foe, foesTurn, gm, hero, order, points, read, rowOf, started, statuses } from "./support.ts";

const pair = () => [hero("ada"), foe("orc")];
const four = () => [hero("ada"), foe("orc"), hero("bryn"), foe("rat")];
const threeSides = () => [...pair(), foe("elk", { side: "neutral" })];
const notes = (fight) => viewOf(fight, ALL_SEEING).groups.map(({ note }) => note && english(note));
const reopen = (fight, roster) => openFight(keep, JSON.parse(JSON.stringify(storedState(fight))), roster);

describe("initiative", () => {
  test("each side rolls one d6, and with the setting off keeps it for the encounter", () => {
    const fight = fightOf(keep, four(), { keepRollsEachRound: false });
    gm(fight, "start", {}, [2, 5]);
    gm(fight, "nextRound");
    expect(order(fight)).toEqual(["orc", "rat", "ada", "bryn"]);
    expect(awaited(fight)).toEqual(["orc", "rat"]);
    expect(notes(fight)).toEqual(["Rolled 5", "Rolled 2"]);
  });

  test("sides roll again every round, and what is readied outlasts two turns in a row", () => {
    const fight = foesTurn([], pair(), { keepRollsEachRound: true });
    act(fight, "orc", "parry");
    act(fight, "orc", "ready");
    gm(fight, "nextTurn", {}, [2, 5]);
    expect([fight.round, order(fight), points(fight, "orc")]).toEqual([2, ["orc", "ada"], 3]);
    gm(fight, "nextTurn");
    expect(rowOf(fight, "orc").badges).toHaveLength(2);
    gm(fight, "nextTurn", {}, [5, 2]);
    expect([awaited(fight), statuses(fight, "orc")]).toEqual([["orc"], []]);
  });

  test("an order set in a round stands in for the next roll only", () => {
    const fight = started(pair(), { keepRollsEachRound: true });
    gm(fight, "setOrder", { side: "hostile", place: 1 });
    gm(fight, "nextRound");
    expect(awaited(fight)).toEqual(["orc"]);
    gm(fight, "nextRound", {}, [1, 6]);
    expect(awaited(fight)).toEqual(["ada"]);
  });

  test("an order set after an ambush beats it, and catches only the sides behind the ambusher", () => {
    const fight = fightOf(keep, threeSides());
    gm(fight, "ambush", { ambusher: "hostile" });
    gm(fight, "setOrder", { side: "friendly", place: 1 });
    gm(fight, "start");
    expect([order(fight), notes(fight)]).toEqual([
      ["ada", "orc", "elk"],
      [undefined, undefined, "Ambushed"],
    ]);
  });

  test("a side that comes later is not ambushed", () => {
    const fight = fightOf(keep, four());
    gm(fight, "ambush", { ambusher: "hostile" });
    gm(fight, "start", {}, [6, 1]);
    act(fight, "bryn", "changeSide", { side: "neutral" });
    expect(notes(fight)).toEqual(["Rolled 1", "Rolled 6 · Ambushed", undefined]);
  });

  test("only the sides that tie roll again", () => {
    const fight = fightOf(keep, threeSides());
    gm(fight, "start", {}, [3, 4, 3, 2, 2, 1, 6]);
    expect(order(fight)).toEqual(["orc", "elk", "ada"]);
    expect(notes(fight)).toEqual(["Rolled 4", "Rolled 3 → 2 → 6", "Rolled 3 → 2 → 1"]);
  });

  test("a die that always ties still starts the fight", () => {
    const fight = fightOf(keep, pair());
    apply(fight, { move: "start" }, () => 3);
    expect(awaited(fight)).toEqual(["ada"]);
  });

  test("an order set before the start is not rolled for", () => {
    const fight = fightOf(keep, threeSides());
    gm(fight, "setOrder", { side: "neutral", place: 2 });
    gm(fight, "start");
    expect(order(fight)).toEqual(["ada", "elk", "orc"]);
  });

  test("reordering in mid-round gives no side a second turn and costs none its first", () => {
    const fight = started(threeSides());
    gm(fight, "setOrder", { side: "friendly", place: 3 });
    const turns = [1, 2, 3, 4].map(() => {
      const turn = `${fight.round} ${awaited(fight).join()}`;
      gm(fight, "nextTurn");
      return turn;
    });
    expect(turns).toEqual(["1 ada", "1 orc", "1 elk", "2 orc"]);
  });

  test("the GM can set a side's number, before or after the start", () => {
    const fight = fightOf(keep, pair());
    act(fight, "orc", "setInitiative", { value: " 7 " });
    gm(fight, "start", {}, [6]);
    expect(order(fight)).toEqual(["orc", "ada"]);
    act(fight, "orc", "setInitiative", { value: 1 });
    expect(notes(fight)).toEqual(["Rolled 6", "Rolled 1"]);
  });

  test("an ambushing side goes first whatever it rolls, and can be set only before the start", () => {
    const fight = fightOf(keep, pair());
    gm(fight, "ambush", { ambusher: "hostile" });
    gm(fight, "start", {}, [6, 1]);
    expect(awaited(fight)).toEqual(["orc"]);
    expect(notes(fight)).toEqual(["Rolled 1", "Rolled 6 · Ambushed"]);
    expect(refusalOf(() => gm(fight, "ambush"))).toBe("keep.refusal.lateAmbush");
  });

  test("a side that has left before the start ambushes nobody", () => {
    const planned = fightOf(keep, threeSides());
    gm(planned, "ambush", { ambusher: "neutral" });
    const fight = reopen(planned, pair());
    gm(fight, "start", {}, [1, 6]);
    act(fight, "orc", "attack", {}, [5]);
    expect(awaited(fight)).toEqual(["ada"]);
  });
});

describe("action points", () => {
  test("each has 3, spent in any order, and the side's last one starts the next side", () => {
    const fight = started(four());
    for (const id of ["bryn", "ada", "bryn", "ada", "ada"]) act(fight, id, "move");
    expect(awaited(fight)).toEqual(["bryn"]);
    expect(refusalOf(() => act(fight, "ada", "move"))).toBe("keep.refusal.noPoints");
    expect(refusalOf(() => act(fight, "orc", "move"))).toBe("keep.refusal.notYourTurn");
    play(fight, { move: "move", actor: "bryn" }, [], playerOf(fight, "bryn"));
    expect(["orc", "rat", "bryn"].map((id) => points(fight, id))).toEqual([3, 3, 0]);
  });

  test("none are saved, whether the fighter is done or the GM ends the turn", () => {
    const fight = started();
    act(fight, "ada", "done");
    gm(fight, "endTurn");
    expect([fight.round, points(fight, "ada"), points(fight, "orc")]).toEqual([2, 3, 0]);
  });

  test("a bonus adds points, and the GM can give them back to someone who was done", () => {
    const fight = started([hero("ada", { bonuses: { actionPoints: 2 } }), hero("bryn"), foe("orc")]);
    expect(rowOf(fight, "ada").meter).toMatchObject({ value: 5, max: 5 });
    act(fight, "ada", "done");
    act(fight, "ada", "setPoints", { points: 4 });
    expect([keep.current(fight).id, points(fight, "ada")]).toEqual(["ada", 4]);
  });

  test("when nobody has any, play waits for the GM to turn the round", () => {
    const bonuses = { actionPoints: -3 };
    const fight = started([hero("ada", { bonuses }), foe("orc", { bonuses })]);
    expect([fight.round, awaited(fight), owesAdvance(fight)]).toEqual([1, [], false]);
    gm(fight, "nextTurn");
    expect(fight.round).toBe(2);
  });

  test("the GM edits the points in hand, or those of a coming turn", () => {
    const fight = started();
    act(fight, "ada", "setPoints", { points: 1 });
    act(fight, "orc", "setPoints", { points: 2 });
    act(fight, "ada", "move");
    expect(points(fight, "orc")).toBe(2);
    expect(refusalOf(() => act(fight, "orc", "setPoints", { points: 4 }))).toBe("refusal.outOfRange");
  });

  test("readying all NPCs is one command, and nobody pays twice or on credit", () => {
    const fight = foesTurn([], [...four(), foe("bat"), foe("pet", { npc: false })]);
    act(fight, "orc", "parry");
    act(fight, "bat", "setPoints", { points: 1 });
    const lines = gm(fight, "readyNpcs", { action: "both" });
    expect(lines.map(({ text }) => read(text))).toEqual(["bat has no action point left to ready Dodge."]);
    expect(["orc", "rat", "bat", "pet"].map((id) => points(fight, id))).toEqual([1, 1, 0, 3]);
    expect(rowOf(fight, "bat").badges.map(({ label }) => english(label))).toEqual(["Parry readied"]);
    expect(refusalOf(() => gm(fight, "readyNpcs", { action: "dodge" }))).toBe("keep.note.short");
    expect(refusalOf(() => gm(fight, "readyNpcs", { action: "parry" }))).toBe("keep.refusal.allReadied");
    gm(fight, "readyNpcs", { action: "attack", trigger: "the door opens" });
    expect(english(rowOf(fight, "rat").badges[0].label)).toBe("Readied: the door opens");
  });
});

describe("a changing roster", () => {
  test("a newcomer to the acting side acts at once, and a new side goes last", () => {
    const fight = reopen(started(), [foe("elk", { side: "neutral" }), ...pair(), hero("bryn")]);
    gm(fight, "moveOn");
    expect(awaited(fight)).toEqual(["ada", "bryn"]);
    expect(order(fight)).toEqual(["ada", "bryn", "orc", "elk"]);
  });

  /** Who may act, and with how many points, in each turn that is left of the round. */
  function restOfRound(fight) {
    const turns = [];
    for (; fight.round === 1; gm(fight, "nextTurn")) {
      turns.push(
        awaited(fight)
          .map((id) => `${id} ${points(fight, id)}`)
          .join(),
      );
    }
    return turns;
  }

  test.each([
    ["to a side yet to act", "ada", ["hostile"], ["bryn 3", "ada 2,orc 3,rat 3"]],
    ["to a new side", "ada", ["new"], ["bryn 3", "orc 3,rat 3", "ada 2"]],
    ["there and back", "ada", ["hostile", "friendly"], ["ada 2,bryn 3", "orc 3,rat 3"]],
    ["to the acting side", "orc", ["friendly"], ["ada 2,orc 3,bryn 3", "rat 3"]],
  ])("changing sides neither costs nor doubles a turn (%s)", (_, id, sides, turns) => {
    const fight = started(four());
    act(fight, "ada", "move");
    for (const side of sides) act(fight, id, "changeSide", { side });
    expect(restOfRound(fight)).toEqual(turns);
  });

  test("who joins a side that has acted takes their turn last, unless they have had it", () => {
    const fight = foesTurn([], four());
    act(fight, "orc", "move");
    act(fight, "orc", "changeSide", { side: "friendly" });
    act(fight, "ada", "changeSide", { side: "hostile" });
    expect(restOfRound(fight)).toEqual(["rat 3", "orc 2"]);
  });

  test("a withdrawal taken back loses nothing", () => {
    const fight = started(four());
    act(fight, "ada", "parry");
    act(fight, "ada", "withdraw");
    act(fight, "bryn", "move");
    act(fight, "ada", "rejoin");
    expect([points(fight, "ada"), statuses(fight, "ada")]).toEqual([2, ["readied"]]);
  });

  test.each(["ada", "orc"])("deleting %s closes the prompt and leaves no trace", (gone) => {
    const fight = foesTurn(["parry"], four());
    act(fight, "orc", "attack", { target: "ada" }, [5]);
    const after = reopen(
      fight,
      four().filter(({ id }) => id !== gone),
    );
    expect(after.prompts).toEqual([]);
    expect(awaited(after)).toContain("rat");
    expect(JSON.stringify(after.play)).not.toContain(`"${gone}"`);
  });

  test("with everyone out nothing advances, and play resumes when one returns", () => {
    const out = reopen(
      started(),
      pair().map((fighter) => ({ ...fighter, defeated: true })),
    );
    expect([out.round, awaited(out)]).toEqual([1, []]);
    expect(awaited(reopen(out, pair()))).toEqual(["ada"]);
  });

  test("Next Turn reaches the next round when one side remains", () => {
    const fight = started([hero("ada")]);
    gm(fight, "nextTurn");
    expect([fight.round, points(fight, "ada")]).toEqual([2, 3]);
  });
});
