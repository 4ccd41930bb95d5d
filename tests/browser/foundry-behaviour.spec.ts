// What Foundry does around the system's code. docs/foundry.md gives the source for each.
import { expect, test } from "@playwright/test";
import { button, tracker } from "../support/clicks.ts";
import { ANN, lastCard, openFight, play } from "../support/seats.ts";
import { createActor, openSheet } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";

for (const foundry of [13, 14] as const) {
  test.describe(`v${foundry}`, () => {
    test("an encounter that the tracker does not show can be played", async ({ page }) => {
      const table = await openFight(page, "keep", { foundry });
      const rounds = await table.gm.evaluate(async () => {
        const shown = game.combat;
        const other = await Combat.create({ combatants: [{ actorId: game.actors.getName("Goblin").id }] });
        await other.startCombat();
        return [game.combat === shown, shown.round, other.round];
      });
      await table.idle();
      expect(rounds).toEqual([true, 0, 1]);
    });

    test("a combatant's menu offers nothing to do with initiative", async ({ page }) => {
      const table = await openFight(page, "keep", { foundry, seats: ["gm"] });
      await tracker(table.gm).locator(".pkp-row .name").first().click({ button: "right" });
      await expect(table.gm.getByRole("menuitem")).toHaveText(["Update combatant", "Remove combatant"]);
    });
  });
}

test("Tab and Space work on the tracker's buttons, though Foundry has other uses for them", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm"] });
  const [first, second] = await tracker(table.gm).locator(".pkp-row .more").all();
  await first.focus();
  await page.keyboard.press("Tab");
  await expect(second).toBeFocused();
  await page.keyboard.press("Space");
  await expect(second).toHaveAttribute("aria-expanded", "true");
});

test("the banner opens a collapsed sidebar", async ({ page }) => {
  const table = await openFight(page, "keep");
  await table.lead(ANN);
  await table.player.evaluate(() => ui.sidebar.collapse());
  await table.player.locator("#pkp-banner [data-action=tracker]").click();
  await expect(tracker(table.player)).toBeVisible();
});

test("every window shrinks to its title bar when it is minimised", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm"] });
  const { gm } = table;
  const ada = await createActor(table, { type: "keep" });
  const minimise = async (window) => {
    await window.locator(".window-title").dblclick();
    await expect(window.locator(".window-content")).toBeHidden();
    expect((await window.boundingBox()).height).toBeLessThan(50);
    await button(window, "Close window").click();
  };
  await minimise(await openSheet(gm, ada));
  await gm.evaluate((uuid) => void game.system.api.roll(uuid, { rating: "strength" }), ada);
  await minimise(gm.locator(".pkp-dialog"));
  await button(tracker(gm), "Forecast").click();
  await minimise(gm.locator(".application.pkp-forecast"));
});

test("our resets spare the menu that v13 draws inside a window", async ({ page }) => {
  const table = await openTable(page, { world: "empty", foundry: 13, seats: ["gm"] });
  const sheet = await openSheet(table.gm, await createActor(table, { type: "keep" }));
  const [inside, outside] = await sheet.evaluate((frame) =>
    [frame, document.body].map((parent) => {
      parent.insertAdjacentHTML("beforeend", '<menu class="controls-dropdown"><li><button>Entry</button></li></menu>');
      const { padding, backgroundColor } = getComputedStyle(parent.lastElementChild.querySelector("button"));
      return { padding, backgroundColor };
    }),
  );
  expect(inside).toEqual(outside);
});

test("a blind roll shows once the GM reveals its message", async ({ page }) => {
  const table = await openTable(page, { world: "empty" });
  const ada = await createActor(table, { type: "keep" });
  await table.player.evaluate(async (uuid) => {
    await game.settings.set("core", "messageMode", "blind");
    await game.system.api.roll(uuid, { rating: "strength" }, { skipDialog: true });
  }, ada);
  await table.idle();
  const total = lastCard(table.player).locator(".total");
  await expect(lastCard(table.player)).toBeVisible();
  await expect(total).toHaveCount(0);
  const rolled = await table.gm.evaluate(async () => {
    const message = await game.messages.contents.at(-1).update({ whisper: [], blind: false });
    return message.rolls[0].total;
  });
  await expect(total).toHaveText(String(rolled));
});

test("each combatant's turn number follows the order that the rules set", async ({ page }) => {
  const table = await openFight(page, "pool", { seats: ["gm"] });
  await play(table.gm, { move: "start" });
  const last = await table.gm.evaluate(() => game.combat.turns.at(-1).id);
  await play(table.gm, { move: "setInitiative", actor: last, input: { value: 90 } });
  const numbers = await table.gm.evaluate(() => game.combat.turns.map(({ turnNumber }) => turnNumber));
  expect(numbers).toEqual([0, 1, 2, 3, 4]);
});

test("the turn marker leaves a fighter who is downed by hand", async ({ page }) => {
  const table = await openFight(page, "pool", { seats: ["gm"] });
  await table.lead(ANN);
  await table.gm.evaluate(() => game.actors.getName("Ann").update({ "system.health.value": 0 }));
  await table.idle();
  const [marked, current] = await table.gm.evaluate(() => [game.combat.markedId, game.combat.combatant.id]);
  expect(current).not.toBe(ANN);
  expect(marked).toBe(current);
});
