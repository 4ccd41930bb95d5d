import { expect, test } from "@playwright/test";
import { button, cards, command, dialog, row, tracker } from "../support/clicks.ts";
import { stageMap, token } from "../support/map.ts";
import { openSheet } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";

test("an adventure's check asks who rolls, the fallen show on the map, and taken loot is struck off", async ({
  page,
}) => {
  const table = await openTable(page, { world: "empty" });
  const { gm, player } = table;
  await button(gm, /Cold King/).click();
  await button(gm, "Ask everyone for this roll").click();
  await button(gm.locator(".journal-sheet"), /^Close/).click();
  await expect(cards(player)).not.toContainText("lying");

  await button(cards(player), "Size him up").click({ modifiers: ["Shift"] });
  await dialog(player).getByLabel("Brother Odo").uncheck();
  await dialog(player).getByLabel("Isaude Vane").uncheck();
  await button(dialog(player), "Continue").click();
  await expect(cards(gm).locator(".tally b")).toHaveText(["Maren Holt", "Tamsin Reed"]);
  await button(cards(player), "Size him up").click();
  await expect(dialog(player).getByRole("checkbox", { checked: true })).toHaveCount(2);
  await expect(dialog(player).getByLabel("Brother Odo")).toBeChecked();
  await button(dialog(player), /^Close/).click();

  await command(gm, "start");
  const knight = await gm.evaluate(() => game.combat.combatants.getName("Hedge Knight").id);
  await command(gm, "harm", undefined, { amount: 99, fighters: [knight] });
  await expect(token(player, "Hedge Knight").locator(".overlay")).toBeVisible();
  await expect(player.locator("#tokens .overlay")).toHaveCount(1);

  await button(tracker(gm), "End Combat").click();
  await button(gm, "Yes").click();
  const maren = await gm.evaluate(() => game.actors.getName("Maren Holt").uuid);
  const sheet = await openSheet(gm, maren, { left: 440, top: 0, width: 360, height: 500 });
  await gm.locator(".loot a", { hasText: "Mace" }).dragTo(sheet.locator(".pkp-banner"));
  await expect(gm.locator(".loot s")).toHaveText("Mace");
  await table.reloadSeat(gm);
  await expect(gm.locator(".loot s")).toHaveText("Mace");
  await expect(gm.locator(".loot a")).toHaveText("Plate Harness");
});

test("a change of words that the close cuts short comes back next round, and a long speech scrolls", async ({
  page,
}) => {
  const { gm, player } = await openTable(page, { world: "pin" });
  const words = dialog(player).getByLabel("In words");
  await command(gm, "start");
  await command(gm, "declare", "Larry", { words: "Onward! ".repeat(250), rating: "physicalStrength", target: "" });
  await button(row(player, "Larry"), "Declare").click();
  await words.fill("Second thoughts");
  await command(gm, "setInitiative", "Larry", { value: 30 });
  await command(gm, "close");
  await expect(dialog(player)).toContainText("What you entered is kept");
  await button(dialog(player), /^Close/).click();

  await command(gm, "act", "Larry");
  const speech = cards(player).locator("p", { hasText: "Onward!" });
  expect((await speech.boundingBox()).height).toBeLessThan(150);
  await command(gm, "nextRound");
  await button(row(player, "Larry"), "Declare").click();
  await expect(words).toHaveValue("Second thoughts");
});

test("a special goes on with the targets who remain, once its user has agreed", async ({ page }) => {
  const table = await openTable(page, { world: "keep" });
  const { gm, player } = table;
  const foes = await gm.evaluate(() => game.actors.filter((actor) => !actor.hasPlayerOwner).map(({ name }) => name));
  await stageMap(table, { "Tamsin Reed": [1, 1], [foes[0]]: [4, 1], [foes[1]]: [4, 3] });
  await command(gm, "setInitiative", "Tamsin Reed", { value: 30 });
  await command(gm, "start");
  await button(row(player, "Tamsin Reed"), /^Volley/).click();
  await expect(dialog(player).getByRole("checkbox", { checked: true })).toHaveCount(2);
  await gm.evaluate((name) => game.combat.combatants.getName(name).update({ defeated: true }).then(Boolean), foes[0]);
  await expect(dialog(player).getByRole("alert")).toContainText("keep only those ticked");

  await dialog(player).locator("[type=submit]").click();
  await expect(dialog(player).getByRole("alert")).toHaveCount(0);
  await expect(cards(gm)).toHaveCount(0);
  await button(dialog(player), "Roll").click();
  await expect(cards(gm).last()).toContainText(`uses Volley on ${foes[1]}.`);
});
