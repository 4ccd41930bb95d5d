import { expect, test } from "@playwright/test";
import { compendiumOf } from "../../bench/compendium.ts";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { button, cards, tracker } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

const ADVENTURES = [
  [13, "The Silent Bell", ["The Old Mine Head", "The Warlord's Hall", "The Sleeper's Ledge"]],
  [14, "The Cold King's Cup", ["The Charcoal Camp", "The Witch's Causeway", "The King's Barrow"]],
  [14, "Lantern Night", ["The Lantern Market", "The Drowned Chapel", "The Bell Foundry"]],
] as const;

for (const foundry of [13, 14] as const) {
  test(`the benchmarks read each compendium actor as the data models do, on v${foundry}`, async ({ page }) => {
    const { gm } = await openTable(page, { world: "empty", foundry, seats: ["gm"] });
    for (const rules of RULE_SETS) {
      const read = await gm.evaluate(async (id) => {
        const actors = await game.packs.get(`pin-keep-pool.${id}-actors`).getDocuments();
        return JSON.stringify(Object.fromEntries(actors.map(({ name, system }) => [name, system.character])));
      }, rules.id);
      const { characters, foes } = compendiumOf(rules);
      const expected = Object.fromEntries([...characters, ...foes].map(({ name, character }) => [name, character]));
      expect(JSON.parse(read)).toEqual(JSON.parse(JSON.stringify(expected)));
    }
  });
}

for (const [foundry, title, scenes] of ADVENTURES) {
  test(`one click imports ${title} on v${foundry}, and a second changes nothing`, async ({ page }) => {
    const table = await openTable(page, { world: "empty", foundry });
    const { gm, player } = table;
    const importButton = button(cards(gm), `Adventure: ${title}`);
    const journal = gm.locator(".journal-sheet");
    await importButton.click();
    await expect(journal.getByRole("heading", { name: "Before you start" })).toBeVisible();
    expect(await gm.evaluate(() => game.scenes.map(({ name }) => name))).toEqual(scenes);
    expect(await gm.evaluate(() => game.combats.map(({ reading }) => Boolean(reading.fight.map)))).toEqual([
      true,
      true,
      true,
    ]);
    expect(
      await player.evaluate(() => [
        canvas.scene.name,
        game.journal.contents[0].testUserPermission(game.user, "LIMITED"),
      ]),
    ).toEqual([scenes[0], false]);

    // Every check can be asked for, and no link is left as it was typed.
    const requests = [];
    for (const name of ["Before you start", ...scenes, "Afterwards"]) {
      await button(journal, name).click();
      await expect(journal.getByRole("heading", { name })).toBeVisible();
      await expect(journal).not.toContainText("@");
      await expect(journal.locator(".broken")).toHaveCount(0);
      requests.push(
        ...(await journal
          .locator(".pkp-check-link:has([data-kind=check])")
          .evaluateAll((links) => links.map((link) => link.dataset.typed))),
      );
    }
    expect(requests.length).toBeGreaterThan(6);
    const before = await gm.evaluate(() => game.messages.size);
    const asked = requests.map((typed) => /^(.+) (\d+)$/.exec(typed.replace(/\s+/g, " ")).slice(1));
    await gm.evaluate(async (all) => {
      for (const [name, targetNumber] of all) await game.system.api.request(name, Number(targetNumber));
    }, asked);
    expect(await gm.evaluate(() => game.messages.size)).toBe(before + requests.length);
    await gm.evaluate(() => game.journal.contents[0].sheet.close());

    await button(tracker(gm), "Begin Combat").click();
    await expect(tracker(player)).toContainText("Round 1");
    await table.takeWrites();
    await importButton.click();
    await expect(gm.getByText("nothing was changed")).toBeVisible();
    expect(await table.takeWrites()).toEqual([]);
  });
}
