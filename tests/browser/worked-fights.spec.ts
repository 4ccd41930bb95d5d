import { expect, test } from "@playwright/test";
import { ratingIds } from "../../src/rules/character.ts";
import { apply } from "../../src/rules/engine/apply.ts";
import { findRuleSet } from "../../src/rules/registry.ts";
import { button, cards, command, GAMES, stageFight, standings, tracker } from "../support/clicks.ts";
import { entrant, fightOf, item } from "../support/fight.ts";
import { openTable } from "../support/table.ts";

/** The size of each scripted die, which the stand-in needs in order to show that face. */
function dieSizes(rules, { roster, steps }) {
  const people = roster.map(({ id, items, ...rest }) =>
    entrant(rules, id, { ...rest, items: items.map((one) => item(one.type, one.id, one)) }),
  );
  const fight = fightOf(rules, people);
  return steps.map(({ command: sent, faces }) => {
    const sizes = [];
    apply(fight, sent, (size) => faces[sizes.push(size) - 1]);
    return sizes;
  });
}

for (const id of GAMES) {
  test(`${id}: the three-round fight matches number for number, and undoing it restores the start`, async ({
    page,
  }) => {
    test.slow();
    const rules = findRuleSet(id);
    const { workedFight } = await import(`../support/worked-fights/${id}.ts`);
    const ordinary = Object.fromEntries(ratingIds(rules.sheet.groups).map((rating) => [rating, 2]));
    const table = await openTable(page, { world: "empty" });
    const { gm, player } = table;
    await stageFight(
      table,
      id,
      workedFight.roster.map((one) => ({ ...one, ratings: { ...ordinary, ...one.ratings } })),
    );
    const everything = async () => [
      await standings(player),
      await gm.evaluate(() => [game.time.worldTime, game.system.api.view()]),
    ];

    const sizes = dieSizes(rules, workedFight);
    const earlier = [];
    for (const [index, { command: sent, faces, round, current, tracks }] of workedFight.steps.entries()) {
      earlier.push(await everything());
      const uniforms = faces.map((face, die) => 1 - (face - 0.5) / sizes[index][die]);
      await gm.evaluate((script) => void (CONFIG.Dice.randomUniform = () => script.shift()), uniforms);
      await command(gm, sent.move, sent.actor, sent.input);
      await table.idle();
      expect(await standings(player)).toMatchObject(tracks);
      const [roundNow, name] = await player.evaluate(() => [game.combat.round, game.combat.combatant?.name]);
      expect([roundNow, current && name]).toEqual([round, current]);
    }

    await table.reloadSeat(gm);
    for (const before of earlier.toReversed()) {
      await button(tracker(gm), "Previous Turn").click();
      await expect.poll(everything).toEqual(before);
    }
    await expect(button(tracker(gm), "Begin Combat")).toBeVisible();
    await expect(cards(player).first()).toContainText("Undone");
    await expect(cards(player).filter({ hasNotText: "Undone" })).toHaveCount(0);
  });
}
