import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { linesOf } from "../../../src/rules/engine/events.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { reconcile } from "../../../src/rules/engine/state.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { pointsOf } from "../../../src/rules/keep/points.ts";
import { forAllSteps } from "../../support/random-steps.ts";
import { entrant, fightOf, item, play, playerOf } from "../../support/fight.ts";
import { workedFight } from "../../support/worked-fights/keep.ts";
import { act, allText, foe, foesTurn, gm, hero, read, started } from "./support.ts";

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
    for (const { text } of linesOf(apply(fight, command, die))) expect(read(text, player)).toMatch(/\w/);
    const stored = JSON.stringify([fight.round, fight.play]);
    reconcile(fight);
    expect(JSON.stringify([fight.round, fight.play])).toBe(stored);
  }
  expect(outcomeOf(fight)).toBeDefined();
});

test("an action costs its maker its points, and nobody else any", () => {
  const ACTIONS = ["move", "parry", "dodge", "manoeuvre", "check"];
  forAllSteps(keep, keep.settings, ({ before, after, command, result }) => {
    const sameTurn = before.round === after.round && before.play.acting === after.play.acting;
    if (!Array.isArray(result) || !sameTurn || !ACTIONS.includes(command.move)) return;
    for (const fighter of after.fighters) {
      const cost = fighter.id === command.actor ? 1 : 0;
      expect(pointsOf(after, fighter)).toBe(pointsOf(before, before.byId.get(fighter.id)) - cost);
    }
  });
});

describe("the policy", () => {
  const next = (fight) => keep.policy(fight, fight.byId.get("ada"));
  const armoured = (armour) => started([hero("ada"), foe("orc", { bonuses: { armour } })], { keepD6Explodes: false });

  test("takes the foe who stands opposite, and stays with the last one", () => {
    const fight = started([hero("bryn"), hero("ada"), foe("orc"), foe("rat")]);
    expect(next(fight).input.target).toBe("rat");
    act(fight, "ada", "attack", { target: "orc" }, [1]);
    expect(next(fight).input.target).toBe("orc");
  });

  test.each([
    [["orc", "orc", "orc"], "attack"],
    [["orc", "orc", "orc", "rat"], "parry"],
  ])("spends its last point on a defence only after more attacks than one foe makes (%j)", (attackers, move) => {
    const fight = foesTurn([], [hero("ada"), foe("orc"), foe("rat")]);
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
