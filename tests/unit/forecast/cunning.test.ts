import { describe, expect, test } from "vitest";
import { compendiumOf, matchOf } from "../../../bench/compendium.ts";
import { knownFight } from "../../../src/rules/cunning/knowledge.ts";
import { rankCommands } from "../../../src/rules/cunning/search.ts";
import { nextToMove } from "../../../src/rules/engine/advance.ts";
import { apply, applyAdvised } from "../../../src/rules/engine/apply.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { copyFight } from "../../../src/rules/engine/state.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { openScenario } from "../../../src/rules/forecast/scenario.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { BLANK_USE } from "../../../src/rules/uses/use.ts";
import { seededDice, seededRandom } from "../../../src/workers/seeded-dice.ts";
import { entrant, fightOf, item, play, refusalOf } from "../../support/fight.ts";

const ranked = (fight, id, playouts = 60) => {
  const known = knownFight(fight, fight.byId.get(id));
  return rankCommands(known, known.byId.get(id), seededRandom("search"), playouts);
};

/** Takes Defaults until it is this fighter's move. */
function until(fight, id) {
  const dice = seededDice("until");
  apply(fight, { move: "start" }, dice);
  while (nextToMove(fight)?.id !== id || fight.prompts.length) {
    const other = nextToMove(fight);
    const skips = other && !fight.prompts.length && fight.rules.id === "pin";
    apply(fight, skips ? { move: "skip", actor: other.id } : { move: "nextTurn" }, dice);
  }
  return fight;
}

describe.each(RULE_SETS)("$id", (rules) => {
  const { characters, foes } = compendiumOf(rules);

  test("a seed repeats its advice, which is always legal and changes nothing", () => {
    const fight = openScenario(rules, matchOf(rules, characters.slice(0, 2), foes.slice(0, 2), { mirror: true }));
    const dice = seededDice("fight");
    apply(fight, { move: "start" }, dice);
    for (let moves = 0; moves < 25 && !outcomeOf(fight); moves++) {
      const me = nextToMove(fight);
      const before = JSON.stringify([fight.play, fight.prompts, fight.fighters]);
      const commands = me ? ranked(fight, me.id, 20) : [{ move: "nextTurn" }];
      if (me) expect(ranked(fight, me.id, 20)).toEqual(commands);
      expect(JSON.stringify([fight.play, fight.prompts, fight.fighters])).toBe(before);
      for (const command of commands) expect(refusalOf(() => apply(copyFight(fight), command, dice))).toBeUndefined();
      apply(fight, commands[0], dice);
    }
  });

  test("it finds a special that no code knows of", () => {
    const doom = { ...BLANK_USE, cost: 1, targets: "several", range: null, damage: { count: 0, faces: 6, bonus: 99 } };
    const roster = [
      entrant(rules, "witch", { side: "hostile", items: [item("special", "doom", { use: doom })] }),
      ...["ann", "bob", "cid"].map((id) => entrant(rules, id)),
    ];
    const fight = until(fightOf(rules, roster), "witch");
    const dull = { ...rules, policy: (at, me) => (me.id === "witch" ? rules.byDefault(at) : rules.policy(at, me)) };
    const [best] = ranked({ ...fight, rules: rules.id === "pin" ? rules : dull }, "witch", 200);
    expect([best.input.item, best.input.targets?.length ?? 3]).toEqual(["doom", 3]);
  });

  test("a hidden foe makes no difference to it", () => {
    const roster = () => [entrant(rules, "orc", { side: "hostile" }), entrant(rules, "ann"), entrant(rules, "bob")];
    const fight = until(fightOf(rules, [...roster(), entrant(rules, "spy", { hidden: true })]), "orc");
    const advice = ranked(fight, "orc");
    fight.byId.get("spy").tracks[rules.sheet.tracks[0].id].value = 1;
    expect(ranked(fight, "orc")).toEqual(advice);
    expect(JSON.stringify(advice)).not.toContain("spy");
  });

  test("in a cunning encounter one command asks for each NPC's move, and for no player's", async () => {
    const fight = openScenario(rules, matchOf(rules, characters.slice(0, 2), foes.slice(0, 2)));
    const dice = seededDice("fight");
    apply(fight, { move: "tactics", input: { tactics: "Cunning" } }, dice);
    apply(fight, { move: "start" }, dice);
    const advised = new Set();
    const advise = async (at, me) => (advised.add(me.side), rules.policy(at, me));
    while (!outcomeOf(fight)) {
      await applyAdvised(fight, { move: "playNext" }, dice, ALL_SEEING, advise);
      expect(fight.prompts.length > 0 && nextToMove(fight).npc).toBe(false);
    }
    expect([...advised]).toEqual(["hostile"]);
  });
});

test("sealed dice make no difference to it", () => {
  const answerTo = (faces) => {
    const roster = [
      entrant(pool, "ada", { bonuses: { initiative: 1 } }),
      entrant(pool, "orc", { side: "hostile", npc: false }),
    ];
    const fight = fightOf(pool, roster);
    play(fight, { move: "start" });
    play(fight, { move: "attack", actor: "ada", faces });
    return ranked(fight, "orc");
  };
  expect(answerTo([10, 10])).toEqual(answerTo([1, 1]));
});
