import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { apply } from "../../../src/rules/engine/apply.ts";
import { linesOf } from "../../../src/rules/engine/events.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { rowsOf, viewOf } from "../../../src/rules/engine/view.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { fromRoll, say, stat, who } from "../../../src/rules/text/phrase.ts";
import { attempt, Refusal } from "../../../src/rules/text/refusal.ts";
import { english, STRINGS } from "../../support/english.ts";
import { fightOf, playerOf } from "../../support/fight.ts";
import { chanceOf, randomEntrant, randomPress } from "../../support/random-play.ts";

const orc = { id: "orc", name: "Orc" };
const stranger = playerOf({ byId: new Map([["orc", orc]]) });
const read = (slot) => english(stranger.revealSlot(slot));
const blind = (value) => fromRoll({ by: "orc", privacy: { mode: "blind", user: "gm" } }, value);

test("a sentence does without a number that its reader may not know", () => {
  expect(read(say("check.rolls", { name: who(orc), total: 7 }))).toBe("Orc rolls 7.");
  expect(read(say("check.rolls", { name: who(orc), total: blind(7) }))).toBe("Orc rolls.");
});

test("a sentence that cannot do without it is left out, with whatever it is part of", () => {
  const beats = say("check.beats", { higher: blind(9), lower: 3 });
  expect([read(beats), read(say("check.note", { note: beats }))]).toEqual(["", ""]);
  expect(read(["one", stat(orc, "two"), "three"])).toBe("one and three");
});

test("a name cannot turn the rest of its sentence round", () => {
  expect(english(say("check.wins", { name: "\u202eAda\u2067" }))).toBe("Ada wins.");
});

test("a masked form has a plain one, and asks for no slot that the plain one lacks", () => {
  const slotsOf = (key) => STRINGS.get(key).match(/{\w+}/g) ?? [];
  for (const key of [...STRINGS.keys()].filter((name) => name.endsWith("Masked"))) {
    expect(slotsOf(key.slice(0, -"Masked".length)), key).toEqual(expect.arrayContaining(slotsOf(key)));
  }
});

/** What must always have words: the rest of what a viewer is shown may be left out. */
function essentials(fight, lines, visibility) {
  const view = viewOf(fight, visibility);
  const choices = rowsOf(view).flatMap((row) => row.choices);
  const fields = choices.flatMap((choice) => (choice.instant ? [] : previewMove(fight, choice, visibility).fields));
  const told = lines.filter(({ by, on }) => visibility.sees(by) || (on && visibility.sees(on)));
  return [
    ...told.map(({ text }) => visibility.reveal(text)),
    view.headline,
    view.outcome,
    ...rowsOf(view).map(({ score }) => score?.label),
    ...[...choices, ...fields.flatMap(({ options = [] }) => options)].map(({ label }) => label),
  ].filter(Boolean);
}

test.each(RULE_SETS.map((rules) => [rules.id, rules]))(
  "in %s, every line, headline and button has words for everyone",
  (_, rules) => {
    const chance = chanceOf(seedrandom(rules.id));
    const nextFace = (faces) => chance.between(1, faces);
    const wordless = new Set();
    for (let fights = 0; fights < 25; fights++) {
      const roster = ["a", "b", "c", "d"].map((id) => ({ ...randomEntrant(rules, id, chance), hidden: id === "d" }));
      const fight = fightOf(rules, roster, rules.settings);
      apply(fight, { move: "start" }, nextFace);
      for (let step = 0; step < 30; step++) {
        const command =
          chance.odds(0.5) || outcomeOf(fight) ? randomPress(fight, chance).command : { move: "playNext" };
        const privacy = chance.odds(0.3) ? { mode: "blind", user: "gm" } : undefined;
        const events = attempt(() => apply(fight, { ...command, privacy }, nextFace));
        if (events instanceof Refusal) continue;
        for (const phrase of essentials(fight, linesOf(events), playerOf(fight, "a"))) {
          const words = english(phrase);
          if (!words || /(^|\s)\?/.test(words)) wordless.add(phrase.key);
        }
      }
    }
    // Each of these needs a `…Masked` form in its language file.
    expect([...wordless]).toEqual([]);
  },
);
