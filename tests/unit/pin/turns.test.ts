import { describe, expect, it } from "vitest";
import { owesAdvance } from "../../../src/rules/engine/apply.ts";
import { isTimeEvent, secondsOf } from "../../../src/rules/engine/events.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { openFight, storedState } from "../../../src/rules/engine/state.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { english } from "../../support/english.ts";
import { eventsOf, playerOf, refusalOf } from "../../support/fight.ts";
import { act, asked, buttons, foe, hero, LEAP, orderOf, pressOn, resolving, rowOf, send, SHOUT } from "./support.ts";
import { started, stateOf, strike, track, use, weapon } from "./support.ts";

const edited = (fight, id, change) =>
  openFight(
    pin,
    structuredClone(storedState(fight)),
    fight.fighters.map((one) => (one.id === id ? { ...one, ...change } : one)),
  );

it("everyone has one turn a round, in their slot, even if a Pin has taken their plan", () => {
  const fight = started([hero("a"), foe("orc")]);
  send(fight, "orc", "declare", strike("a"));
  const events = eventsOf(fight, { move: "nextRound" }, [1, 6, 3, 3]).filter(isTimeEvent);
  expect(events.map(({ kind, on, round }) => `${kind} ${on ?? round}`)).toEqual([
    "turnStart orc",
    "turnEnd orc",
    "turnStart a",
    "turnEnd a",
    "roundEnd 1",
    "roundStart 2",
  ]);
});

it("marking the last actor Defeated ends the round in a command of its own, which takes the round's time", () => {
  const before = resolving([[foe("orc"), SHOUT]]);
  act(before, "orc");
  const fight = edited(before, "idle", { defeated: true });
  expect([fight.round, owesAdvance(fight)]).toEqual([1, true]);
  expect(secondsOf(eventsOf(fight, { move: "moveOn" }))).toBe(6);
  expect([fight.round, owesAdvance(fight)]).toEqual([2, false]);
});

describe("someone who goes out, and is brought back a move later", () => {
  it.each([
    ["Withdraw", (fight) => (send(fight, "a", "withdraw"), fight), (fight) => (send(fight, "a", "rejoin"), fight)],
    ["Defeated", (fight) => edited(fight, "a", { defeated: true }), (fight) => edited(fight, "a", { defeated: false })],
  ])("keeps plan, initiative and lock, and is still a target: %s", (_, leave, comeBack) => {
    let fight = resolving([
      [foe("orc"), strike("a")],
      [foe("imp"), SHOUT],
      [hero("a"), strike("orc")],
      [foe("rat"), strike("a")],
    ]);
    act(fight, "orc", 1);
    pressOn(fight, "a", "physicalStrength", 6);
    fight = leave(fight);
    act(fight, "imp");
    fight = comeBack(fight);
    expect(stateOf(fight, "a")).toMatchObject({ plan: "waiting", lock: "physical", initiative: { total: 18 } });
    act(fight, "a", 1, 6);
    act(fight, "rat", 1);
    expect(asked(fight).id).toBe("a");
  });
});

it("someone whom the close caught undecided may still declare, and goes last", () => {
  const fight = resolving([[hero("a")], [foe("orc"), SHOUT]]);
  expect(buttons(fight, "a", playerOf(fight, "a"))).toEqual(["Pass", "Declare late"]);
  send(fight, "a", "declare", LEAP);
  expect([orderOf(fight), stateOf(fight, "a").declaration.words]).toEqual([["orc", "idle", "a"], LEAP.words]);
  expect(refusalOf(() => send(fight, "a", "declare", SHOUT))).toBe("pin.refusal.closed");
});

describe("no other target takes the place of the one chosen", () => {
  it("not a friend, when the target changes sides", () => {
    const fight = resolving([[hero("a"), strike("orc")], [foe("orc")]]);
    send(fight, "orc", "changeSide", { side: "friendly" });
    expect(refusalOf(() => act(fight, "a"))).toBe("refusal.chooseTarget");
    use(fight, "nextRound");
    expect([track(fight, "orc"), refusalOf(() => send(fight, "a", "repeat"))]).toEqual([6, "pin.refusal.cannotRepeat"]);
  });

  it("not nobody, when the target goes out while the dialog is open", () => {
    const fight = started([hero("a", { items: [weapon("axe", "physical", 1)] }), foe("orc")]);
    send(fight, "orc", "withdraw");
    const { refusal } = previewMove(fight, { move: "declare", actor: "a", input: strike("orc") }, ALL_SEEING);
    expect(refusal.key).toBe("refusal.badTarget");
    expect(refusalOf(() => send(fight, "a", "declare", { weapon: "axe" }))).toBe("refusal.noTarget");
  });

  it("not the party, when NPCs are ordered to attack an NPC", () => {
    const fight = started([hero("a"), foe("orc"), foe("imp"), foe("traitor")]);
    const { outlook } = previewMove(fight, { move: "npcOrders", input: { target: "traitor" } }, ALL_SEEING);
    expect(english(outlook.notes[1])).toContain("traitor");
    use(fight, "declareNpcs", { target: "traitor" });
    expect(["orc", "imp", "traitor"].map((id) => stateOf(fight, id).declaration?.targets)).toEqual([
      ["traitor"],
      ["traitor"],
      undefined,
    ]);
  });
});

it("in their slot, a click on the sheet plays the plan that uses it, and no other", () => {
  const fight = resolving([[hero("a"), LEAP]]);
  expect(refusalOf(() => send(fight, "a", "act", { rating: "mentalStrength" }))).toBe("pin.refusal.otherPlan");
  send(fight, "a", "act", { rating: "physicalAgility" }, [4]);
  expect(stateOf(fight, "a").plan).toBe("succeeded");
});

describe("a response", () => {
  function pinnedLeaper() {
    const fight = resolving([
      [foe("orc"), strike("a", { words: "Charge" })],
      [hero("a", { ratings: { physicalStrength: 3, physicalEndurance: 4 } }), LEAP],
    ]);
    return fight;
  }

  it("takes its words beside the one-click buttons, and puts them on the card", () => {
    const fight = pinnedLeaper();
    act(fight, "orc", 3);
    const { input, words } = rowOf(fight, "a").choices.find(({ primary }) => primary);
    const [{ said }] = send(fight, "a", "respond", { ...input, [words.name]: "Set my spear" }, [3]);
    expect(said).toEqual([
      { by: "orc", words: "Charge" },
      { by: "a", words: "Set my spear" },
    ]);
  });

  it.each([
    ["best", "lost", 6],
    ["pressOn", "succeeded", 6],
    ["meet", "lost", 2],
  ])("is not asked of someone whose standing answer is %s", (answer, plan, orcs) => {
    const fight = pinnedLeaper();
    send(fight, "a", "standingAnswer", { answer });
    act(fight, "orc", 3, 6);
    expect([asked(fight), stateOf(fight, "a").plan, track(fight, "orc")]).toEqual([undefined, plan, orcs]);
  });
});

it("declaring a plain attack shows three fields", () => {
  const fight = started([hero("a", { items: [weapon("axe", "physical", 1)] }), foe("orc")]);
  const { fields } = previewMove(fight, { move: "declare", actor: "a" }, playerOf(fight, "a"));
  expect(fields.filter(({ folded }) => !folded).map(({ name }) => name)).toEqual(["words", "rating", "target"]);
});
