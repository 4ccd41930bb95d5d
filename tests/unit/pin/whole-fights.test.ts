import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { linesOf } from "../../../src/rules/engine/events.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { storedState, openFight } from "../../../src/rules/engine/state.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { english } from "../../support/english.ts";
import { entrant, fightOf, item, play, playerOf } from "../../support/fight.ts";
import { workedFight } from "../../support/worked-fights/pin.ts";
import {
  act,
  asked,
  buttons,
  foe,
  hero,
  hex,
  LEAP,
  orderOf,
  resolving,
  rowOf,
  send,
  SHOUT,
  SPELL,
  started,
  strike,
  told,
  use,
  weapon,
} from "./support.ts";

const reopened = (fight, roster) => openFight(pin, JSON.parse(JSON.stringify(storedState(fight))), roster);
const without = (fight, id) =>
  reopened(
    fight,
    fight.fighters.filter((fighter) => fighter.id !== id),
  );

function pinnedLeaper(options = {}) {
  const fight = resolving([
    [foe("orc", options), strike("a")],
    [hero("a", { ratings: { physicalStrength: 4 } }), LEAP],
  ]);
  act(fight, "orc", 3);
  return fight;
}

it("a three-round fight matches the one worked out from the rules", () => {
  const roster = workedFight.roster.map(({ id, items, ...rest }) =>
    entrant(pin, id, { ...rest, items: items.map((gear) => item(gear.type, gear.id, gear)) }),
  );
  const fight = fightOf(pin, roster);
  for (const { command, faces, round, current, tracks } of workedFight.steps) {
    play(fight, command, faces);
    expect([fight.round, pin.current(fight)?.id]).toEqual([round, current]);
    for (const [id, values] of Object.entries(tracks)) {
      for (const [track, value] of Object.entries(values)) expect(fight.byId.get(id).tracks[track].value).toBe(value);
    }
  }
  expect(outcomeOf(fight).side).toBe("friendly");
});

describe("the response prompt", () => {
  it("offers each ability with its chance, and whether the plan would survive", () => {
    const fight = pinnedLeaper();
    // To beat 5, a 2 needs 4 or more on the die, and a 4 needs 2 or more.
    expect(buttons(fight, "a", playerOf(fight, "a"))).toEqual([
      "Press on: Physical Agility | 50% · plan survives a win",
      "Turn to meet: Physical Strength | 83% · harms on a win · plan is lost",
      "Turn to meet: Physical Agility | 50% · harms on a win · plan is lost",
      "Turn to meet: Physical Endurance | 50% · plan is lost",
      "Other…",
    ]);
  });

  it("gives no chance, name or indent for an unseen pinner", () => {
    const fight = pinnedLeaper({ hidden: true });
    const player = playerOf(fight, "a");
    const dialog = previewMove(fight, { move: "respond", actor: "a" }, player);
    expect(JSON.stringify([viewOf(fight, player), dialog])).not.toMatch(/orc|%/);
    expect([dialog.outlook.chance, dialog.outlook.need, rowOf(fight, "a", player).nested]).toEqual([
      undefined,
      undefined,
      false,
    ]);
  });

  it("keeps a blind first die secret when it serves again", () => {
    const fight = resolving(
      [
        [hero("a"), LEAP],
        [foe("orc"), strike("a")],
      ],
      { pinOneRoll: true },
    );
    const player = playerOf(fight, "a");
    play(fight, { move: "act", actor: "a", privacy: { mode: "blind", user: "player" } }, [6]);
    act(fight, "orc", 1);
    const { dice, outlook } = previewMove(fight, { move: "respond", actor: "a" }, player);
    expect([dice, outlook.chance]).toEqual([undefined, undefined]);
    const [{ rolls }] = send(fight, "a", "respond");
    expect(rolls.map(({ roll }) => player.seesRoll(roll))).toEqual([true, false]);
  });
});

it("an attack's chance is shown only to those who may read the target's sheet", () => {
  const fight = resolving([[hero("a"), strike("orc")], [foe("orc")]]);
  expect(buttons(fight, "a", playerOf(fight, "a"))).toEqual(["Act", "Modifier…"]);
  // Of 36 pairs of dice, 15 favour the attacker.
  expect(buttons(fight, "a", playerOf(fight, "a", "orc"))[0]).toBe("Act | 42% to succeed");
});

describe("a changing roster", () => {
  it.each([
    ["orc", "a"],
    ["a", "idle"],
  ])("deleting %s closes the Pin and leaves no trace", (gone, next) => {
    const fight = without(pinnedLeaper(), gone);
    expect([asked(fight), pin.current(fight).id]).toEqual([undefined, next]);
    expect(JSON.stringify(fight.play)).not.toContain(`"${gone}"`);
  });

  it("a latecomer is last, and acts this round only if the GM gives them a plan", () => {
    const before = resolving([[hero("a"), SHOUT]]);
    const fight = reopened(before, [foe("late"), ...before.fighters]);
    expect([orderOf(fight), rowOf(fight, "late").done]).toEqual([["a", "idle", "late"], true]);
    send(fight, "late", "amend", LEAP);
    send(fight, "late", "setInitiative", { value: 30 });
    expect(pin.current(fight).id).toBe("late");
  });

  it("with everyone out, the round does not advance by itself", () => {
    const before = pinnedLeaper();
    const fight = reopened(
      before,
      before.fighters.map((fighter) => ({ ...fighter, defeated: true })),
    );
    expect([fight.round, pin.awaited(fight)]).toEqual([1, []]);
    use(fight, "nextTurn");
    expect(fight.round).toBe(2);
  });
});

describe.each([
  [true, false],
  [true, true],
  [false, false],
  [false, true],
])("with pinMovesUp %s and pinOneRoll %s", (pinMovesUp, pinOneRoll) => {
  function setUp(seed) {
    const random = seedrandom(seed);
    const roster = [
      hero("a", { ratings: { physicalStrength: 4 }, items: [weapon("spear", "physical", 1)] }),
      hero("b", { ratings: { mentalAgility: 4 } }),
      foe("orc", { ratings: { physicalAgility: 3 } }),
      foe("witch", { ratings: { mentalStrength: 3 }, hidden: true }),
    ];
    const fight = started(roster, { pinMovesUp, pinOneRoll });
    return { fight, die: (faces) => 1 + Math.floor(random() * faces) };
  }

  /** Renders every phrase within `value`, which throws on a missing string or an unopened secret. */
  function render(value) {
    if (!value || typeof value !== "object") return [];
    return "key" in value || "secret" in value ? [english(value)] : Object.values(value).flatMap(render);
  }

  function choicesIn(view) {
    return [...view.tools, ...view.groups.flatMap(({ rows }) => rows.flatMap(({ choices }) => choices))];
  }

  function readEverything(fight, lines) {
    for (const visibility of [ALL_SEEING, playerOf(fight, "a", "b")]) {
      const view = viewOf(fight, visibility);
      const previews = choicesIn(view)
        .filter(({ move }) => move in pin.moves || move in pin.tools)
        .map((choice) => previewMove(fight, choice, visibility));
      const labels = lines.flatMap(({ rolls = [] }) => rolls.map(({ label }) => visibility.reveal(label)));
      const page = [...render([view, previews, labels]), ...told(lines, visibility)].join();
      if (visibility !== ALL_SEEING) expect(page).not.toContain("witch");
    }
  }

  it("the policy plays a fight to its end, and everything reads", () => {
    const { fight, die } = setUp("policy");
    for (let moves = 0; moves < 500 && !outcomeOf(fight); moves++) {
      readEverything(fight, linesOf(apply(fight, { move: "playNext" }, die)));
    }
    expect(outcomeOf(fight)).toBeDefined();
  });

  it("any button offered can be pressed, and the stored state reopens unchanged", () => {
    const { fight, die } = setUp("buttons");
    const any = (list) => list[die(list.length) - 1];
    const plans = [LEAP, SPELL, SHOUT, strike(""), { aim: "stop" }, hex(undefined), {}];
    use(fight, "npcsAnswer", { on: false });
    for (let moves = 0; moves < 180; moves++) {
      if (fight.fighters.some(({ out }) => out) && die(4) === 1) {
        for (const { tracks } of fight.fighters) for (const track of Object.values(tracks)) track.value = track.max;
        apply(fight, { move: "rest" }, die);
      }
      const ours = choicesIn(viewOf(fight, ALL_SEEING)).filter(({ move }) => move in pin.moves || move in pin.tools);
      const playing = ours.filter(({ tucked }) => !tucked);
      const { move, actor, input } = any(playing.length && die(5) > 1 ? playing : ours);
      const planning = move === "declare" && !outcomeOf(fight);
      const answers = planning ? any(plans) : move === "allow" ? { otherType: true, keepsPlan: die(2) > 1 } : input;
      if (previewMove(fight, { move, actor, input: answers }, ALL_SEEING).refusal) continue;
      const lines = linesOf(apply(fight, { move, actor, input: answers }, die));
      if (moves % 6 === 0) readEverything(fight, lines);
      else told(lines);
      expect(reopened(fight, fight.fighters).play).toEqual(fight.play);
      expect(orderOf(fight).sort()).toEqual(["a", "b", "orc", "witch"]);
    }
    expect(fight.round).toBeGreaterThan(5);
  });
});
