import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

test("the page guides a fight, saves its world, and opens only a sound file", async ({ page }) => {
  const table = await openTable(page, { world: "pin" });
  const [hint, notice] = [page.locator("#hint"), page.locator("#notice")];
  const open = (text) =>
    page
      .locator("#world-file")
      .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(page.locator(".seat h2")).toContainText(["Gamemaster", "Player 1"]);
  await expect(page.getByRole("link", { name: "v13" })).toBeHidden();
  await expect(hint).toContainText("Begin Combat");
  await button(table.gm, "Begin Combat").click();
  await expect(hint).toContainText("Round 1 In Player 1’s seat");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  const saved = readFileSync(await download.path(), "utf8");
  const before = await table.exportWorld();
  for (const [text, reason] of [
    ["", "It is empty"],
    ['{"name":"Ada"}', "not a world"],
    [saved.slice(0, 999), "missing or garbled"],
    [saved.replace("Gamemaster", "Gamemister"), "has changed"],
    [saved.replace('"version":1', '"version":2'), "newer version"],
  ]) {
    await open(text);
    await expect(notice).toContainText(reason);
  }
  expect(await table.exportWorld()).toEqual(before);
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);

  await button(page, "Reset").click();
  await expect(hint).toContainText("Begin Combat", { timeout: 20_000 });
  await open(saved);
  await expect(hint).toContainText("Round 1", { timeout: 20_000 });
  await button(page, "Put the previous world back").click();
  await expect(hint).toContainText("Begin Combat", { timeout: 20_000 });

  await page.goto("/?world=keep&seats=gm");
  await table.idle();
  await open(saved);
  await expect(page).toHaveURL(/world=pin/);
  await expect(hint).toContainText("Round 1 In Gamemaster’s seat", { timeout: 20_000 });
});
