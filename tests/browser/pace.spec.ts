import { expect, test } from "@playwright/test";
import { button, cards, command, dialog, row, standings, tracker } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

/** Starts a sample fight, and counts each seat's clicks from the first time that `clicks` is read. */
async function counting(page, world) {
  const table = await openTable(page, { world });
  const seats = [table.gm, table.player];
  for (const seat of seats) await seat.evaluate(() => addEventListener("click", () => window.clicks++, true));
  const take = (seat) => seat.evaluate(() => [window.clicks, (window.clicks = 0)][0]);
  const clicks = async () => {
    await table.idle();
    return { gm: await take(table.gm), player: await take(table.player) };
  };
  const [hero, foe] = await table.gm.evaluate(() =>
    [true, false].map((owned) => game.combat.turns.find((one) => one.hasPlayerOwner === owned).name),
  );
  await button(table.player, `Target ${foe}`).click();
  await button(table.gm, `Target ${hero}`).click();
  await command(table.gm, "start");
  return { table, clicks, hero, foe, before: await standings(table.gm) };
}

const roll = (seat) => button(dialog(seat), "Roll").click();

test("Keep: two clicks to attack, one to parry, and none from the GM", async ({ page }) => {
  const { table, clicks, hero, foe, before } = await counting(page, "keep");
  const { gm, player } = table;
  await command(gm, "reset");
  await command(gm, "ambush", undefined, { ambusher: "friendly" });
  await command(gm, "start");

  await clicks();
  await table.scriptDice(player, [5], 6);
  await button(row(player, hero), "Attack").click();
  await roll(player);
  expect(await clicks()).toEqual({ gm: 0, player: 2 });
  expect((await standings(gm))[foe].health).toBeLessThan(before[foe].health);

  await command(player, "parry", hero);
  await command(gm, "nextTurn");
  await clicks();
  await table.scriptDice(gm, [5], 6);
  await table.scriptDice(player, [1], 6);
  await button(row(gm, foe), "Attack").click({ modifiers: ["Shift"] });
  await button(tracker(player), /^Parry/).click();
  expect(await clicks()).toEqual({ gm: 1, player: 1 });
  expect((await standings(gm))[hero].health).toBeLessThan(before[hero].health);
});

test("Pool: two clicks to attack, one to defend, and at most one to spend steps", async ({ page }) => {
  const { table, clicks, hero, foe, before } = await counting(page, "pool");
  const { gm, player } = table;
  await command(gm, "setInitiative", foe, { value: 30 });

  await clicks();
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.65));
  await player.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.95));
  await button(row(gm, foe), "Attack").click();
  await roll(gm);
  await tracker(player).locator(".pkp-call .primary").click();
  expect(await clicks()).toEqual({ gm: 2, player: 1 });
  expect((await standings(gm))[hero].dodge).toBeLessThan(before[hero].dodge);

  await command(gm, "setInitiative", hero, { value: 40 });
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.95));
  await player.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.65));
  await button(row(player, hero), "Attack").click();
  await roll(player);
  await button(tracker(player), /^Spend/).click();
  expect(await clicks()).toEqual({ gm: 0, player: 3 });
  expect((await standings(gm))[foe].dodge).toBeLessThan(before[foe].dodge);
});

test("Pin: two clicks to declare, one to repeat, one to act and one to respond", async ({ page }) => {
  const { table, clicks, hero, foe, before } = await counting(page, "pin");
  const { gm, player } = table;
  // The first foe stands across the chasm.
  await command(gm, "useMap", undefined, { on: false });
  const closeWithFirst = async (name) => {
    await command(gm, "setInitiative", name, { value: 20 });
    await command(gm, "close");
    await clicks();
  };

  await clicks();
  await button(row(player, hero), "Declare").click();
  await button(dialog(player), "Declare").click();
  expect(await clicks()).toEqual({ gm: 0, player: 2 });

  await closeWithFirst(hero);
  await table.scriptDice(player, [2], 6);
  await table.scriptDice(gm, [1], 6);
  await button(row(player, hero), /^Act/).click();
  expect(await clicks()).toEqual({ gm: 0, player: 1 });
  expect((await standings(gm))[foe].physical).toBeLessThan(before[foe].physical);

  await command(gm, "nextRound");
  await button(row(player, hero), /^Repeat/).click();
  expect(await clicks()).toEqual({ gm: 0, player: 1 });
  await expect(row(gm, hero)).toContainText(`to harm ${foe}`);

  await command(gm, "declare", "Witch Doctor", { target: hero });
  await closeWithFirst("Witch Doctor");
  await button(row(gm, "Witch Doctor"), /^Act/).click();
  await tracker(player).locator(".pkp-call .primary").click();
  expect(await clicks()).toEqual({ gm: 1, player: 1 });
  await expect(cards(player).last()).toContainText(`Witch Doctor pins ${hero}`);
});

test("whoever is awaited gets their buttons with the tracker closed", async ({ page }) => {
  const { table, hero, foe } = await counting(page, "pool");
  const { gm, player } = table;
  const banner = player.locator("#pkp-banner .pkp-status");
  await command(gm, "setInitiative", foe, { value: 30 });
  await player.evaluate(() => ui.sidebar.collapse());
  await table.idle();
  await expect(banner).toBeHidden();

  await command(gm, "attack", foe, { target: hero });
  await expect(banner).toContainText(`${foe} attacks ${hero}`);
  await expect(player.locator(".pkp-sr[role=status]")).toContainText(`Your move. Round 1. ${foe} attacks ${hero}`);
  await button(banner, /^No dice/).click();
  await expect(banner).toBeHidden();
});
