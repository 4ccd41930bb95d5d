import { expect, test } from "@playwright/test";
import { button, cards } from "../support/clicks.ts";
import { notices } from "../support/seats.ts";
import { createActor, openSheet, pip, shown, stored, type, update } from "../support/sheets.ts";
import { openTable, USERS } from "../support/table.ts";

const rope = (quantity) => ({ name: "Rope", type: "gear", system: { quantity } });
const CLIMB = { name: "Climb", type: "skill" };
const SWORD = { name: "Sword", type: "weapon", system: { damage: 2, equipped: true } };
const OTHERS = { ownership: { default: 2, [USERS.player2._id]: 3 } };

const carried = async (table, uuid) =>
  (await stored(table, uuid)).items.map(({ name, system }) => `${name} ${system.quantity ?? ""}`.trim()).toSorted();

test("gear moves between sheets, stacks, and is neither duplicated nor lost", async ({ page }) => {
  await page.setViewportSize({ width: 1900, height: 1000 });
  const table = await openTable(page);
  const ada = await createActor(table, { type: "keep", items: [rope(5), SWORD, CLIMB] });
  const bea = await createActor(table, { type: "keep", name: "Bea", items: [rope(1)], ...OTHERS });
  const from = await openSheet(table.player, ada, { left: 0, top: 0, width: 400, height: 800 });
  const to = await openSheet(table.player, bea, { left: 410, top: 0, width: 400 });
  const drag = (name, onto) => from.locator("[data-item-id]", { hasText: name }).dragTo(onto.locator(".pkp-banner"));

  await drag("Sword", to);
  await expect(cards(table.player).last()).toContainText("Ada gives Sword to Bea.");
  expect((await stored(table, bea)).items[1].system).toMatchObject({ damage: 2, equipped: false });

  await button(from, "Open Rope").click();
  await button(table.player, "Give to…").click();
  await table.player.getByRole("combobox", { name: "To", exact: true }).selectOption("Bea");
  await type(table.player.getByLabel("How many"), " 2 ");
  await expect(cards(table.player).last()).toContainText("Ada gives Rope × 2 to Bea.");
  await button(table.player.locator(".pkp-item-sheet"), /^Close/).click();
  expect([await carried(table, ada), await carried(table, bea)]).toEqual([
    ["Climb", "Rope 3"],
    ["Rope 3", "Sword"],
  ]);

  await table.gm.evaluate(() => Hooks.on("preDeleteItem", () => globalThis.allowed === true));
  await drag("Rope", to);
  await expect(notices(table.player).locator(".notification")).toHaveCount(1);
  expect([await carried(table, ada), await carried(table, bea)]).toEqual([
    ["Climb", "Rope 3"],
    ["Rope 3", "Sword"],
  ]);
  await table.gm.evaluate(() => (globalThis.allowed = true));
  await drag("Rope", to);
  await expect.poll(() => carried(table, bea)).toEqual(["Rope 6", "Sword"]);
  expect(await carried(table, ada)).toEqual(["Climb"]);

  await button(to, /^Close/).click();
  const cy = await createActor(table, { type: "keep", name: "Cy" });
  const pupil = await openSheet(table.player, cy, { left: 410, top: 0, width: 400 });
  await drag("Climb", pupil);
  await drag("Climb", pupil);
  await expect(notices(table.player)).toContainText("Cy already has Climb.");
  expect([await carried(table, ada), await carried(table, cy)]).toEqual([["Climb"], ["Climb"]]);
});

test("someone down needs first aid before a rest, which restores charges and ends effects", async ({ page }) => {
  const table = await openTable(page);
  const lasting = (lasts) => ({ name: lasts, flags: { "pin-keep-pool": { lasts } } });
  const spell = { name: "Spell", type: "special", system: { use: { limit: "rest", charges: 2, spent: 2 } } };
  const ada = await createActor(table, {
    type: "keep",
    system: { health: { value: 0 } },
    items: [spell],
    effects: [lasting("rest"), lasting("forever")],
  });
  const sheet = await openSheet(table.player, ada);
  await button(sheet, "Rest").click();
  await expect(notices(table.player)).toContainText("Ada is down, and needs first aid");

  const helper = await openSheet(table.player, await createActor(table, { type: "keep", name: "Bea", items: [CLIMB] }));
  await button(helper, "First aid").click();
  await button(table.player, "Give first aid").click();
  await expect(cards(table.player).last()).toContainText("Bea gives first aid to Ada");
  expect((await shown(table, ada, "health")).value).toBe(1);
  await button(helper, /^Close/).click();

  await button(sheet, "Rest").click();
  await expect(cards(table.player).last()).toContainText("Ada rests");
  await expect(button(sheet, "Use Spell")).toContainText("2 left");
  expect(await stored(table, ada)).toMatchObject({ system: { health: { value: 10 } }, effects: [{ name: "forever" }] });

  const fighter = await table.gm.evaluate(async () => {
    await game.combat.startCombat();
    return game.combat.combatants.find(({ actor }) => actor.hasPlayerOwner).actor.uuid;
  });
  await update(table.gm, fighter, { "ownership.default": 3 });
  await button(await openSheet(table.player, fighter), "Rest").click();
  await expect(notices(table.player)).toContainText("cannot rest during a fight");
});

test("experience raises the budget, and money takes a change", async ({ page }) => {
  const table = await openTable(page);
  const ada = await createActor(table, {
    type: "keep",
    system: { ratings: { strength: 5 }, experience: 7, money: 20 },
  });
  const sheet = await openSheet(table.player, ada);
  await expect(sheet).toContainText("7 unspent");
  await type(sheet.getByLabel("Money"), "-25");
  await expect(notices(table.player)).toContainText("-5 is out of range");
  await type(sheet.getByLabel("Money"), "-12");
  await expect(sheet.getByLabel("Money")).toHaveValue("8");
  await button(sheet, "Edit").click();
  await pip(sheet, "Wisdom", 3).click();
  // A trait's point costs 3.
  await expect(sheet.locator("[data-budget]")).toHaveText(/16 of 17\s*$/);
  await expect(sheet).toContainText("4 unspent");
});
