import { expect, test } from "@playwright/test";
import { button, cards, command, dialog, row, tracker } from "../support/clicks.ts";
import { cellOf, pointAt } from "../support/map.ts";
import { openTable } from "../support/table.ts";

test("the chasm is one click, and a response's words go from its prompt to its card", async ({ page }) => {
  const table = await openTable(page, { world: "pin" });
  const { gm, player } = table;
  await button(tracker(gm), "Begin Combat").click();
  await button(tracker(gm), "Play the chasm").click();
  await expect(row(player, "Quintilius")).toContainText("Levitate across the chasm");
  await button(tracker(gm), "Close declarations").click();
  await table.scriptDice(gm, [1], 6);
  await button(row(gm, "Orc Charger"), /^Act/).click();

  await tracker(player).getByLabel("In words").fill("I set my spear");
  await table.scriptDice(player, [6], 6);
  await button(tracker(player), /^Turn to meet: Physical Strength/).click();
  const card = cards(gm).last();
  await expect(card).toContainText("I set my spear");
  // 6 + 4 beats 1 + 5 by 4, and the spear adds 1.
  await expect(card).toContainText("Orc Charger takes 5 Physical harm");
});

test("words typed while the GM closes declarations are declared late", async ({ page }) => {
  const table = await openTable(page, { world: "pin" });
  const { gm, player } = table;
  await command(gm, "start");
  await button(row(player, "Larry"), "Declare").click();
  await dialog(player).getByLabel("In words").fill("Hold the ledge");
  await command(gm, "close");
  await expect(dialog(player)).toContainText("Larry will go last");
  await button(dialog(player), "Declare").click();
  await expect(tracker(gm).locator(".pkp-row").last()).toContainText("Hold the ledge");
});

test("a spell is declared in two clicks, and one card tells how its targets met it", async ({ page }) => {
  const table = await openTable(page, { world: "pin" });
  const { gm, player } = table;
  await command(gm, "start");
  await button(row(player, "Quintilius"), /^Fireball/).click();
  await button(dialog(player), "Declare").click();
  await expect(row(gm, "Quintilius")).toContainText("Fireball on Orc Charger");
  await command(gm, "setInitiative", "Quintilius", { value: 30 });
  await command(gm, "close");
  // 6 + 4 beats 1 + 5.
  await table.scriptDice(player, [6], 6);
  await table.scriptDice(gm, [1], 6);
  await button(row(player, "Quintilius"), /^Act/).click();
  await expect(cards(player)).toHaveText([/Quintilius uses Fireball on Orc Charger.*is caught.*Orc Charger loses/s]);
});

test("a leap and a Levitate carry their tokens over the chasm, and undo brings one back", async ({ page }) => {
  const table = await openTable(page, { world: "pin" });
  const { gm, player } = table;
  await command(gm, "start");
  await command(gm, "chasm");
  await button(row(player, "Quintilius"), /^Levitate/).click();
  await button(dialog(player), "Pick on the map").click();
  await page.mouse.click(...(await pointAt(player, [3, 1])));
  await expect(dialog(player)).toContainText("A success carries you to column 3, row 1");
  await button(dialog(player), "Declare").click();
  await expect(row(gm, "Quintilius")).toContainText("Levitate, to land in column 3, row 1");
  await command(gm, "setInitiative", "Quintilius", { value: 31 });
  await command(gm, "setInitiative", "Larry", { value: 30 });
  await command(gm, "close");
  await table.scriptDice(player, [6, 6, 6], 6);
  await button(row(player, "Quintilius"), /^Act/).click();
  await expect.poll(() => cellOf(gm, "Quintilius")).toEqual([3, 1]);
  await button(row(player, "Larry"), /^Act/).click();
  await expect.poll(() => cellOf(gm, "Larry")).toEqual([6, 1]);
  await gm.evaluate(() => game.combat.previousTurn().then(Boolean));
  await expect.poll(() => cellOf(player, "Larry")).toEqual([6, 5]);

  const harmed = await gm.evaluate(() => {
    const input = { fighters: [game.combat.combatant.id], amount: null };
    return game.system.api.send({ move: "harm", input });
  });
  expect(harmed).toEqual({ ok: false, reason: "Amount is null. Give a value, or leave it out to take the default." });
});
