import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { awaited } from "../../../src/rules/engine/advance.ts";
import { linesOf } from "../../../src/rules/engine/events.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { storedState } from "../../../src/rules/engine/state.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { titleOf, viewOf } from "../../../src/rules/engine/view.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { english } from "../../support/english.ts";
import { entrant, fightOf, item, play, playerOf } from "../../support/fight.ts";
import { workedFight } from "../../support/worked-fights/pool.ts";
import { ann, bob, bow, current, imp, orc, preview, reopened, started, style } from "./support.ts";

const SETTINGS = Array.from({ length: 8 }, (_, bits) =>
  Object.fromEntries(Object.keys(pool.settings).map((key, bit) => [key, Boolean(bits & (1 << bit))])),
);

/** Puts every phrase in a value into English, which throws on a missing string or an unopened secret. */
function phrasesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return "key" in value || "secret" in value ? [english(value)] : Object.values(value).flatMap(phrasesIn);
}

function everythingShown(fight, lines, visibility) {
  const view = viewOf(fight, visibility);
  const choices = [...view.tools, ...view.groups.flatMap(({ rows }) => rows.flatMap((row) => row.choices))];
  const previews = choices.map(({ move, actor, input }) => preview(fight, actor, move, input, visibility));
  const said = lines.flatMap(({ text, why, rolls = [] }) => [text, why ?? text, ...rolls.map(({ label }) => label)]);
  return phrasesIn([view, previews, said.map((phrase) => visibility.reveal(phrase))]).join("\n");
}

/** Plays to the end, now and then by a button other than the policy's. */
function playOut(settings, kind) {
  const random = seedrandom(JSON.stringify([settings, kind]));
  const nextFace = (faces) => Math.ceil(random() * faces);
  const archer = bob({ items: [style("archery", "dexterity", 2), bow] });
  const roster = [ann(), archer, orc({ npc: true }), imp({ name: "Wraith", npc: true, hidden: true })];
  const fight = started(roster, settings, [{ move: "setContest", input: { kind } }]);
  const player = playerOf(fight, "ann", "bob");
  for (let moves = 0; moves < 2000 && !outcomeOf(fight); moves++) {
    const [{ id }] = awaited(fight);
    const { choices } = viewOf(fight, ALL_SEEING).groups[0].rows.find((row) => row.id === id);
    const own = choices.filter(({ tucked }) => !tucked);
    const { move, input } = own[nextFace(own.length) - 1];
    const asked = preview(fight, id, move, input);
    const stray = asked.refusal ? { move: "playNext" } : { move, actor: id, input: asked.input };
    const lines = linesOf(apply(fight, random() < 0.3 ? stray : { move: "playNext" }, nextFace));
    expect(everythingShown(fight, lines, ALL_SEEING)).not.toMatch(/undefined|NaN/);
    expect(everythingShown(fight, lines, player)).not.toContain("Wraith");
    expect(JSON.stringify(storedState(reopened(fight)))).toBe(JSON.stringify(storedState(fight)));
  }
  return fight;
}

describe("whole Pool contests", () => {
  it("match the worked fight number for number", () => {
    const roster = workedFight.roster.map(({ id, items, ...rest }) =>
      entrant(pool, id, { ...rest, items: items.map((each) => item(each.type, each.id, each)) }),
    );
    const fight = fightOf(pool, roster);
    for (const { command, faces, ...expected } of workedFight.steps) {
      play(fight, command, faces);
      const values = ({ id, tracks }) => [id, { health: tracks.health.value, dodge: tracks.dodge.value }];
      const tracks = Object.fromEntries(fight.fighters.map(values));
      expect({ round: fight.round, current: current(fight), tracks }).toEqual(expected);
    }
    expect(outcomeOf(fight).side).toBe("friendly");
  });

  it.each(SETTINGS)("end, and read as English throughout, under %j", (settings) => {
    for (const kind of ["fight", "race", "match"]) expect(outcomeOf(playOut(settings, kind))).toBeDefined();
  });

  it("have a title for every move and tool", () => {
    for (const name of Object.keys({ ...pool.moves, ...pool.tools })) {
      expect(english(titleOf({ scope: "pool", name }))).not.toBe("");
    }
  });

  it("store only a few more digits after 200 rounds than after 2", () => {
    const fight = started();
    const sizeAt = (round) => {
      while (fight.round < round) apply(fight, { move: "roll", actor: current(fight) }, () => 1);
      return JSON.stringify(storedState(fight)).length;
    };
    const early = sizeAt(2);
    expect(sizeAt(200) - early).toBeLessThan(20);
  });
});
