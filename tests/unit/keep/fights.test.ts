import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { linesOf } from "../../../src/rules/engine/events.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { settle } from "../../../src/rules/engine/state.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { entrant, fightOf, item, play, playerOf } from "../../support/fight.ts";
import { workedFight } from "../../support/worked-fights/keep.ts";
import { act, allText, foe, gm, hero, read, started } from "./table.ts";

const roster = () =>
  workedFight.roster.map(({ id, items, ...rest }) =>
    entrant(keep, id, { ...rest, items: items.map((gear) => item(gear.type, gear.id, gear)) }),
  );

test("three rounds match the fight worked out beforehand", () => {
  const fight = fightOf(keep, roster());
  for (const [index, { command, faces, ...expected }] of workedFight.steps.entries()) {
    play(fight, command, faces);
    const tracks = Object.fromEntries(fight.fighters.map(({ id, tracks }) => [id, { health: tracks.health.value }]));
    expect({ round: fight.round, current: keep.current(fight).id, tracks }, `step ${index}`).toEqual(expected);
  }
});

/** Renders all that this viewer could see or open, and returns a command for each of the game's own buttons. */
function renderAll(fight, visibility) {
  const view = viewOf(fight, visibility);
  expect(allText(view).length).toBeGreaterThan(0);
  const choices = [...view.tools, ...view.groups.flatMap(({ rows }) => rows.flatMap((row) => row.choices))];
  return choices
    .filter(({ move }) => move in keep.moves || move in keep.tools)
    .flatMap((choice) => {
      const preview = previewMove(fight, choice, visibility);
      allText(preview);
      return preview.refusal ? [] : [{ move: choice.move, actor: choice.actor, input: preview.input }];
    });
}

const SETTINGS = [true, false].flatMap((keepTiesHit) =>
  [true, false].map((keepD6Explodes) => ({ keepTiesHit, keepD6Explodes })),
);

test.each(SETTINGS)("a fight of policy and stray clicks ends, and all of it reads as English (%o)", (settings) => {
  const random = seedrandom(JSON.stringify(settings));
  const die = (faces) => Math.ceil(random() * faces);
  const fight = fightOf(keep, roster(), settings);
  const player = playerOf(fight, "ada", "bryn");
  renderAll(fight, ALL_SEEING);
  gm(fight, "npcsAnswer", { on: settings.keepTiesHit });
  apply(fight, { move: "start" }, die);

  for (let moves = 0; moves < 500 && !outcomeOf(fight); moves++) {
    const clicks = [...renderAll(fight, ALL_SEEING), ...renderAll(fight, player)];
    const command = moves % 2 ? clicks[die(clicks.length) - 1] : { move: "playNext" };
    for (const { text, why = text, rolls = [] } of linesOf(apply(fight, command, die))) {
      for (const phrase of [text, why, ...rolls.map(({ label }) => label)]) expect(read(phrase, player)).not.toBe("");
    }
    const stored = JSON.stringify([fight.round, fight.play]);
    settle(fight);
    expect(JSON.stringify([fight.round, fight.play])).toBe(stored);
  }
  expect(outcomeOf(fight)).toBeDefined();
});

describe("the policy", () => {
  const next = (fight) => keep.policy(fight, fight.byId.get("ada"));
  const armoured = (armour) => started([hero("ada"), foe("orc", { bonuses: { armour } })], { keepD6Explodes: false });

  test("attacks the foe with the least Health", () => {
    const fight = started([hero("ada"), foe("orc"), foe("rat", { ratings: { toughness: 1 } })]);
    expect(next(fight)).toMatchObject({ move: "attack", input: { target: "rat" } });
  });

  test.each([
    [["orc"], "attack"],
    [["orc", "rat"], "parry"],
  ])("spends its last point on a defence only when several foes are after it (%j)", (attackers, move) => {
    const fight = started([hero("ada"), foe("orc"), foe("rat")]);
    gm(fight, "nextTurn");
    for (const id of attackers) act(fight, id, "attack", {}, [1]);
    gm(fight, "nextTurn");
    act(fight, "ada", "setPoints", { points: 1 });
    expect(next(fight).move).toBe(move);
  });

  test("manoeuvres against armour that is just out of reach", () => {
    expect([4, 5, 6, 7].map((armour) => next(armoured(armour)).move)).toEqual([
      "attack",
      "manoeuvre",
      "manoeuvre",
      "parry",
    ]);
  });

  test("guards and ends its turn when it knows of no foe", () => {
    const fight = started([hero("ada"), foe("orc", { hidden: true })]);
    act(fight, "ada", "playTurn");
    expect([keep.current(fight).id, keep.statusesOf(fight, fight.byId.get("ada"))]).toEqual(["orc", ["readied"]]);
  });
});
