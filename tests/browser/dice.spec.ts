import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { openTable } from "../support/table.ts";

const EXAMPLE = [10, 10, 5, 2, 10, 9, 4];

const lastMessage = (seat) => seat.locator(".chat-message").last();
const showChat = (seat) => seat.evaluate(() => ui.sidebar.changeTab("chat", "primary"));

async function type(seat, line) {
  await showChat(seat);
  await seat.locator("#chat-message").fill(line);
  await seat.locator("#chat-message").press("Enter");
}

for (const foundry of [13, 14]) {
  test.describe(`Foundry ${foundry}`, () => {
    test("/r 4k2 shows 44 and its dice on every seat, and after a reload", async ({ page }) => {
      const table = await openTable(page, { foundry });
      await table.scriptDice(table.player, EXAMPLE);
      await type(table.player, "/r  4 K 2 ");
      await table.idle();
      await table.reloadSeat(table.gm);

      for (const seat of [table.player, table.gm]) {
        await showChat(seat);
        const message = lastMessage(seat);
        await expect(message.locator(".pkp-formula-total")).toHaveText("44");
        await expect(message.locator(".pkp-tray-tens .pkp-die")).toHaveText(["10", "10", "10"]);
        await expect(message.locator("[data-state=counted]")).toHaveText(["9", "5"]);
        await expect(message.getByRole("img", { name: "dropped" })).toHaveText(["4", "2"]);
        const saved = await seat.evaluate(() =>
          game.messages.contents.at(-1).rolls.map((roll) => [roll.constructor.name, roll.total]),
        );
        expect(saved).toEqual([["KeepRoll", 44]]);
      }
      const { violations } = await new AxeBuilder({ page }).include(["iframe[name=gm]", ".pkp-formula-roll"]).analyze();
      expect(violations).toEqual([]);
    });

    test("a blind roll shows its roller nothing", async ({ page }) => {
      const table = await openTable(page, { foundry });
      await table.scriptDice(table.player, EXAMPLE);
      await type(table.player, "/br 4k2");
      await expect(lastMessage(table.gm).locator(".pkp-formula-total")).toHaveText("44");
      await expect(lastMessage(table.player).locator(".dice-total")).toHaveText("?");
      expect(await lastMessage(table.player).locator(".message-content").innerHTML()).not.toMatch(/44|10|pkp/);
    });

    test("inline rolls work at once and when clicked", async ({ page }) => {
      const table = await openTable(page, { foundry, seats: ["gm"] });
      await table.scriptDice(table.gm, [...EXAMPLE, ...EXAMPLE]);
      await type(table.gm, "Now [[4k2]], later [[/r 4kl2]]");
      await expect(lastMessage(table.gm).locator(".inline-result")).toHaveText("44");
      await lastMessage(table.gm).getByRole("button", { name: "4kl2" }).click();
      await expect(lastMessage(table.gm).locator(".pkp-formula-total")).toHaveText("36");
    });

    test("physical dice are asked for, replacements too", async ({ page }) => {
      const { gm } = await openTable(page, { foundry, seats: ["gm"] });
      await gm.evaluate(() => (CONFIG.Dice.fulfillment.defaultMethod = "manual"));
      await type(gm, "/r 4k2");
      for (const face of EXAMPLE)
        await gm.waitForFunction((shown) => Roll.registerResult("manual", "d10", shown), face);
      await expect(lastMessage(gm).locator(".pkp-formula-total")).toHaveText("44");
    });

    test("a bad count is explained and posts nothing, and core's dice look like core's", async ({ page }) => {
      const table = await openTable(page, { foundry, seats: ["gm"] });
      await table.takeWrites();
      await type(table.gm, "/r 3k0");
      await expect(table.gm.getByText("The number of dice kept must be at least 1, not 0.")).toBeVisible();
      expect(await table.takeWrites()).toEqual([]);

      await table.scriptDice(table.gm, [6, 1, 3, 4], 6);
      await type(table.gm, "/r 4d6k3");
      await expect(lastMessage(table.gm).locator(".dice-total")).toHaveText("13");
      await expect(lastMessage(table.gm).locator(".pkp:not(.pkp-apply)")).toHaveCount(0);
    });
  });
}
