import { describe, expect, it } from "vitest";
import { pin } from "../../../src/rules/pin/index.ts";
import { refusalOf } from "../../support/fight.ts";
import {
  act,
  asked,
  foe,
  hero,
  hex,
  LEAP,
  meet,
  orderOf,
  pressOn,
  resolving,
  rowOf,
  stateOf,
  send,
  SHOUT,
  SPELL,
  strike,
  track,
  use,
  weapon,
} from "./support.ts";

/** The orc has pinned `a` with a total of 5. */
function pinned(plan, { attack = strike("a"), target = hero("a"), settings = {}, between = [] } = {}) {
  const fight = resolving([[foe("orc"), attack], ...between, [target, plan]], settings);
  act(fight, "orc", 3);
  return fight;
}
const planOf = (fight, id = "a") => stateOf(fight, id).plan;
const pinnedTwice = (plan, second, settings = {}) => pinned(plan, { between: [[foe("imp"), second]], settings });

describe("an action", () => {
  it.each([SHOUT, strike("")])("succeeds with no roll and no lock when unopposed: %j", (plan) => {
    const fight = resolving([[hero("a"), plan]]);
    act(fight, "a");
    expect(stateOf(fight, "a")).toMatchObject({ plan: "succeeded", lock: null });
  });

  it.each([
    [LEAP, [4], "succeeded"],
    [LEAP, [3], "spent"],
    [{ ...LEAP, modifier: 1 }, [3], "succeeded"],
    [SPELL, [4, 4], "succeeded"],
    [SPELL, [6, 3], "spent"],
  ])("must meet its difficulty, with the lower total if complex: %j on %j", (plan, faces, result) => {
    const fight = resolving([[hero("a"), plan]]);
    act(fight, "a", ...faces);
    expect(planOf(fight)).toBe(result);
  });

  it("takes a modifier, waits for its slot, and locks the Type", () => {
    const fight = resolving([
      [hero("a"), LEAP],
      [hero("b"), LEAP],
    ]);
    expect(refusalOf(() => act(fight, "b", 6))).toBe("pin.refusal.notYourSlot");
    send(fight, "a", "act", { modifier: 3 }, [1]);
    expect(stateOf(fight, "a")).toMatchObject({ plan: "succeeded", lock: "physical" });
  });

  it.each([
    ["margin + weapon", strike("a"), 2],
    ["margin alone with a weapon of the other Type", strike("a", { weapon: "wand" }), 4],
    ["nothing if it means to stop", strike("a", { aim: "stop" }), 6],
    ["nothing with Endurance", { rating: "physicalEndurance", target: "a" }, 6],
  ])("that wins deals %s", (_, attack, left) => {
    const orc = foe("orc", { items: [weapon("axe", "physical", 2), weapon("wand", "mental", 1)] });
    const fight = resolving([[orc, attack], [hero("a")]]);
    act(fight, "orc", 3);
    meet(fight, "a", "physicalStrength", 1);
    expect([track(fight, "a"), track(fight, "a", "mental")]).toEqual([left, 6]);
  });

  it("may be re-aimed only when its target is out", () => {
    const fight = resolving([[hero("a"), strike("orc")], [foe("orc")], [foe("imp")], [foe("rat")]]);
    send(fight, "orc", "withdraw");
    send(fight, "a", "act", { target: "rat" }, [6, 1]);
    expect([track(fight, "imp"), track(fight, "rat")]).toEqual([6, 1]);
  });
});

describe("a Pin", () => {
  it("demands a response, sets the status until then, and changes no initiative", () => {
    const fight = pinned(LEAP);
    const a = fight.byId.get("a");
    expect([pin.current(fight).id, asked(fight), pin.statusesOf(fight, a)]).toEqual(["orc", a, ["pinned"]]);
    expect(refusalOf(() => act(fight, "a", 6))).toBe("pin.refusal.responseFirst");
    meet(fight, "a", "physicalStrength", 3);
    expect([pin.statusesOf(fight, a), stateOf(fight, "a").initiative.total]).toEqual([[], 19]);
  });

  it("that ties achieves nothing for either", () => {
    const fight = pinned(LEAP);
    pressOn(fight, "a", "physicalAgility", 3);
    expect([track(fight, "a"), track(fight, "orc"), planOf(fight)]).toEqual([6, 6, "lost"]);
  });

  it("is pressed through with the plan's modifier, which turning to meet does without", () => {
    const [pressing, meeting] = [1, 2].map(() => pinned({ ...LEAP, modifier: 2 }));
    pressOn(pressing, "a", "physicalAgility", 2);
    meet(meeting, "a", "physicalAgility", 2);
    expect([planOf(pressing), track(pressing, "a"), track(meeting, "a")]).toEqual(["succeeded", 6, 5]);
  });

  it("is pressed through only with an ability of the plan", () => {
    expect(refusalOf(() => pressOn(pinned(LEAP), "a", "physicalStrength", 6))).toBe("refusal.notAnOption");
  });

  it.each([
    [4, "succeeded"],
    [3, "spent"],
  ])("leaves a complex plan its other ability to roll: %i", (die, result) => {
    const fight = pinned(SPELL, { attack: hex("a") });
    pressOn(fight, "a", "mentalAgility", 6, die);
    expect(planOf(fight)).toBe(result);
  });

  it("leaves a surviving plan against a character to be rolled in its own slot", () => {
    const fight = pinnedTwice(strike("imp"), SHOUT);
    pressOn(fight, "a", "physicalStrength", 6);
    expect([orderOf(fight), pin.current(fight).id]).toEqual([["orc", "a", "imp", "idle"], "imp"]);
    act(fight, "imp");
    expect(orderOf(fight)).toEqual(["orc", "imp", "a", "idle"]);
    act(fight, "a", 5, 1);
    expect(track(fight, "imp")).toBe(2);
  });

  it.each([
    ["harm", 1, "succeeded"],
    ["stop", 1, "lost"],
    ["stop", 4, "lost"],
    ["stop", 5, "succeeded"],
  ])(
    "takes a plan that needs no roll only by winning and meaning to stop, which adds 2: %s, %i",
    (aim, die, result) => {
      const fight = pinned(SHOUT, { attack: strike("a", { aim }) });
      meet(fight, "a", "physicalStrength", die);
      expect(planOf(fight)).toBe(result);
    },
  );

  it("must be survived every time, and only the first response can harm", () => {
    const fight = pinnedTwice(strike("idle"), strike("a"));
    pressOn(fight, "a", "physicalStrength", 6);
    act(fight, "imp", 1);
    meet(fight, "a", "physicalStrength", 6);
    expect([planOf(fight), track(fight, "imp")]).toEqual(["lost", 6]);
  });

  it("in the other Type is answered with a die that counts as 1", () => {
    const fight = pinnedTwice(LEAP, hex("a"));
    pressOn(fight, "a", "physicalAgility", 6);
    act(fight, "imp", 4);
    meet(fight, "a", "mentalEndurance");
    expect([track(fight, "a", "mental"), planOf(fight), stateOf(fight, "a").lock]).toEqual([
      3,
      "succeeded",
      "physical",
    ]);
  });

  it("is not made by a slower attacker: the finished action stands, and the defence does no harm", () => {
    const fight = resolving([
      [hero("a"), LEAP],
      [foe("orc"), strike("a", { aim: "stop" })],
    ]);
    act(fight, "a", 6);
    act(fight, "orc", 1);
    expect(pin.statusesOf(fight, asked(fight))).toEqual([]);
    meet(fight, "a", "physicalStrength", 6);
    expect([planOf(fight), track(fight, "orc"), orderOf(fight)[0]]).toEqual(["succeeded", 6, "a"]);
  });
});

describe("two who declared against each other", () => {
  it("leave the slower pinned and asked like anyone, with their own die", () => {
    const fight = pinned(strike("orc"), { between: [[foe("imp"), strike("a")]] });
    expect([asked(fight).id, pin.statusesOf(fight, asked(fight))]).toEqual(["a", ["pinned"]]);
    send(fight, "a", "respond", {}, [6]);
    expect([track(fight, "orc"), planOf(fight)]).toEqual([3, "lost"]);
  });

  it("in different Types leave the faster to pin", () => {
    expect(asked(pinned(hex("orc"))).id).toBe("a");
  });
});

describe("the GM", () => {
  it("may allow a response of the other Type", () => {
    const fight = pinned(SPELL);
    send(fight, "a", "allow", { otherType: true });
    pressOn(fight, "a", "mentalAgility", 6, 6);
    expect(stateOf(fight, "a")).toMatchObject({ plan: "succeeded", lock: "mental" });
  });

  it.each([
    [false, 6],
    [true, 3],
  ])("may let Endurance harm: %s", (enduranceHarms, left) => {
    const fight = pinned(LEAP);
    send(fight, "a", "allow", { enduranceHarms });
    meet(fight, "a", "physicalEndurance", 6);
    expect(track(fight, "orc")).toBe(left);
  });

  it("may waive a response: the die counts as 1, and nothing locks", () => {
    const fight = pinned(SPELL, { target: hero("a", { ratings: { physicalAgility: 3 } }) });
    send(fight, "a", "waive");
    expect([track(fight, "a"), planOf(fight), stateOf(fight, "a").lock]).toEqual([5, "waiting", null]);
  });

  it("may give back a plan of the locked Type, afterwards or beforehand", () => {
    const after = pinned(LEAP);
    meet(after, "a", "physicalStrength", 3);
    send(after, "a", "giveBack");
    const before = pinned(LEAP);
    send(before, "a", "allow", { keepsPlan: true });
    meet(before, "a", "physicalStrength", 3);
    for (const fight of [after, before]) {
      act(fight, "a", 4);
      expect(planOf(fight)).toBe("succeeded");
    }
  });

  it("may skip an absent player", () => {
    const fight = resolving([
      [hero("a"), LEAP],
      [hero("b"), LEAP],
    ]);
    send(fight, "a", "skip");
    expect(pin.current(fight).id).toBe("b");
  });
});

describe("the Default response", () => {
  it.each([
    ["presses on if that is as good", {}, "succeeded", 6],
    ["is otherwise the best ability", { physicalStrength: 3 }, "lost", 2],
  ])("%s", (_, ratings, plan, left) => {
    const fight = pinned(LEAP, { target: hero("a", { ratings }) });
    use(fight, "nextTurn", {}, [6]);
    expect([planOf(fight), track(fight, "orc")]).toEqual([plan, left]);
  });
});

describe("settings", () => {
  it("a Pin moves the target up, and a surviving plan resolves at once", () => {
    const fight = pinnedTwice(LEAP, SHOUT);
    expect([orderOf(fight), rowOf(fight, "a").nested]).toEqual([["orc", "a", "imp", "idle"], true]);
    pressOn(fight, "a", "physicalAgility", 4);
    expect(planOf(fight)).toBe("succeeded");
  });

  it("without moving up, the plan waits for its own slot", () => {
    const fight = pinnedTwice(LEAP, SHOUT, { pinMovesUp: false });
    pressOn(fight, "a", "physicalAgility", 4);
    expect([orderOf(fight), planOf(fight)]).toEqual([["orc", "imp", "a", "idle"], "waiting"]);
    act(fight, "imp");
    act(fight, "a");
    expect(planOf(fight)).toBe("succeeded");
  });

  it("with one roll per round, the first d6 serves all round, and no longer", () => {
    const fight = pinnedTwice(LEAP, strike("a"), { pinOneRoll: true });
    pressOn(fight, "a", "physicalAgility", 4);
    act(fight, "imp", 6);
    meet(fight, "a", "physicalStrength");
    expect(track(fight, "a")).toBe(4);
    act(fight, "idle");
    expect(stateOf(fight, "a").roundDie).toBeNull();
  });

  it("with one roll per round, a complex action shares its die", () => {
    const fight = resolving([[hero("a", { ratings: { mentalAgility: 5 } }), SPELL]], { pinOneRoll: true });
    act(fight, "a", 3);
    expect(planOf(fight)).toBe("spent");
  });
});
