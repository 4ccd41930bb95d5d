import { expect, test } from "@playwright/test";
import { button, cards, GAMES, namesInTracker, playOut, tracker } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

const position = () => [game.combat.round, game.combat.combatant?.name, game.combat.turns.map(({ name }) => name)];

for (const world of GAMES) {
  for (const foundry of [13, 14] as const) {
    test(`${world} on v${foundry}: a GM and a player finish a fight by clicks alone`, async ({ page }) => {
      test.slow();
      const table = await openTable(page, { world, foundry });
      const { gm, player } = table;

      await playOut(
        table,
        (control) => control.click(),
        async () => {
          const [here, there] = await Promise.all([gm.evaluate(position), player.evaluate(position)]);
          expect(there).toEqual(here);
          for (const seat of [gm, player]) await expect.poll(() => namesInTracker(seat)).toEqual(here[2]);
        },
      );

      await expect(tracker(gm)).toContainText("One side remains");
      expect(await cards(player).count()).toBeGreaterThan(1);
      await button(tracker(gm), "End Combat").click();
      await button(gm, "Yes").click();
      await expect(tracker(player)).toContainText("There is no encounter");
    });
  }

  test(`${world}: Next Turn alone reaches the next round, and the stored turn keeps in step`, async ({ page }) => {
    const { gm } = await openTable(page, { world });
    const steps = await gm.evaluate(async () => {
      const { combat } = game;
      const seen = [];
      await combat.startCombat();
      while (combat.round < 3 && seen.length < 60) {
        seen.push([
          combat.turns[combat._source.turn] === combat.combatant,
          !!combat.combatant,
          combat._source.round === combat.round,
        ]);
        await combat.nextTurn();
      }
      return { round: combat.round, seen };
    });
    expect(steps.round).toBe(3);
    expect(steps.seen.flat()).not.toContain(false);
    await expect(gm.locator(".pkp-dialog, dialog")).toHaveCount(0);
  });
}
