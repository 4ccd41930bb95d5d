import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button, cards, command, dialog, GAMES, playOut, tracker } from "../support/clicks.ts";
import { ANN, GOG, HOB, openFight, play } from "../support/seats.ts";
import { openTable } from "../support/table.ts";

async function violations(page) {
  const found = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target.join(" ")} ${failureSummary}`),
  );
}

/** A card with dice on it, and a player who is prompted, which shows the most at once. */
async function openAtPrompt(page, world) {
  const table = await openFight(page, world);
  await table.lead(ANN, HOB);
  await play(table.player, table.blow(ANN, HOB));
  await play(table.gm, { move: "reset" });
  await table.lead(GOG, ANN, "Rush her");
  await play(table.gm, table.blow(GOG, ANN));
  await expect(tracker(table.player).locator(".pkp-call")).toBeVisible();
  return table;
}

for (const world of GAMES) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`${world}, ${colorScheme}: tracker, cards, banner and dialog pass axe`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      const { gm, player } = await openAtPrompt(page, world);
      await button(tracker(gm), "GM’s tools").click();
      await button(tracker(gm), /^More for/)
        .first()
        .click();
      await player.evaluate(() => ui.sidebar.collapse());
      await button(player.locator("#pkp-banner"), /…$/).first().click();
      await expect(dialog(player)).toBeVisible();
      expect(await violations(page)).toEqual([]);
    });
  }

  test(`${world}: a whole fight by keyboard alone`, async ({ page }) => {
    test.slow();
    const table = await openTable(page, { world });
    await playOut(table, async (control) => {
      // Each seat stands for a browser of its own, so the focus starts from the top of the one whose turn it is.
      const focused = () => control.evaluate((element) => element === document.activeElement && document.hasFocus());
      await control.evaluate(() => {
        if (!document.hasFocus() || !document.activeElement.closest(".pkp-dialog"))
          document.querySelector("#combat button").focus();
      });
      for (let tabs = 0; tabs < 80 && !(await focused()); tabs++) await page.keyboard.press("Tab");
      await expect(control).toBeFocused();
      await page.keyboard.press("Enter");
    });
    await expect(tracker(table.gm)).toContainText("One side remains");
  });
}

test("the picker, an undone card and a request pass axe", async ({ page }) => {
  const table = await openTable(page, { world: "keep" });
  const { gm, player } = table;
  await command(gm, "start");
  await command(gm, "playNext");
  await command(gm, "undo");
  await gm.evaluate(() => game.system.api.request("Dexterity", 15));
  await player.evaluate(() => {
    const actor = game.actors.getName("Maren Holt");
    const skill = actor.items.find(({ type }) => type === "skill").id;
    void game.system.api.roll(actor, { skill, keep: "choose" }, { skipDialog: true });
  });
  await expect(player.locator(".pkp-picker")).toBeVisible();
  await expect(cards(player).filter({ hasText: "Undone" })).toHaveCount(1);
  expect(await violations(page)).toEqual([]);
});

test("when the focused button goes, the focus moves to the next thing to press", async ({ page }) => {
  const { gm } = await openTable(page, { world: "pool" });
  await button(tracker(gm), "Begin Combat").press("Enter");
  await expect(button(tracker(gm), "Next Turn")).toBeFocused();
  await button(tracker(gm), "Call out").press("Enter");
  await expect(tracker(gm).locator(".awaited .pkp-choice").first()).toBeFocused();
});
