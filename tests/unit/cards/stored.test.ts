import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { mentionedIn } from "../../../src/cards/mentions.ts";
import { encodeCard } from "../../../src/cards/encode.ts";
import { decodeCard } from "../../../src/cards/stored.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { linesOf } from "../../../src/rules/engine/events.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { fromRoll, say, stat, who } from "../../../src/rules/text/phrase.ts";
import { fightOf } from "../../support/fight.ts";
import { chanceOf, randomEntrant } from "../../support/random-play.ts";

/** The lines of a brawl among random fighters, specials included. */
function brawl(rules, fighters, moves) {
  const chance = chanceOf(seedrandom(rules.id));
  const nextFace = (faces) => chance.between(1, faces);
  const roster = Array.from({ length: fighters }, (_, index) => randomEntrant(rules, `fighter${index}`, chance));
  const fight = fightOf(rules, roster, rules.settings);
  const lines = linesOf(apply(fight, { move: "start" }, nextFace));
  for (let move = 0; move < moves && !outcomeOf(fight); move++)
    lines.push(...linesOf(apply(fight, { move: "playNext" }, nextFace)));
  return lines;
}

test.each(RULE_SETS.map((rules) => [rules.id, rules]))(
  "a long %s card is stored whole, in a tenth of the room",
  (game, rules) => {
    const card = { game, lines: brawl(rules, 40, 400), cast: {} };
    const stored = encodeCard(card);
    expect(card.lines.length).toBeGreaterThan(100);
    expect(decodeCard(stored)).toEqual(card);
    expect(stored.length).toBeLessThan(JSON.stringify(card).length / 10);
  },
);

test("a card that is cut short, or is not a card, is not read", () => {
  const stored = encodeCard({ game: "keep", lines: [], cast: {} });
  expect(decodeCard(stored)).toMatchObject({ game: "keep" });
  for (const damaged of ["", stored.slice(0, -1), '{"game":"keep","lines":[{}],"cast":{}}', "bm90IGEgY2FyZA=="]) {
    expect(decodeCard(damaged)).toBeUndefined();
  }
});

test("the cast is whoever a line's secrets belong to, whatever its slots are called", () => {
  const margin = fromRoll({ by: "c" }, stat({ id: "d" }, 4));
  const text = say("check.note", {
    note: [who({ id: "b", name: "B" }), say("check.note", { note: margin })],
    by: "a word",
    of: "another",
  });
  expect(
    [...mentionedIn([{ by: "a", text, said: [{ by: "e", words: "" }] }])].sort((a, b) => a.localeCompare(b)),
  ).toEqual(["a", "b", "c", "d", "e"]);
});
