import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

const MARKUP = `<img src=x onerror="console.error('ran')"> "Ada"`;
const DONE = "Played 10,000 fights.";

test.describe.configure({ timeout: 90_000 });
const patiently = expect.configure({ timeout: 60_000 });

const figuresOf = (forecast) => forecast.locator(".pkp-forecast-figures").innerText();

async function openForecast(table) {
  await button(table.gm, "Forecast").click();
  return table.gm.locator(".pkp-forecast");
}

async function finished(forecast) {
  await patiently(forecast.getByRole("status")).toHaveText(DONE);
  return figuresOf(forecast);
}

async function runWithSeed(forecast, seed) {
  await forecast.getByLabel("Seed").fill(seed);
  await Promise.all([forecast.page().waitForEvent("worker"), forecast.getByLabel("Seed").press("Enter")]);
  return finished(forecast);
}

/** Nobody can be brought down, so every fight runs to the limit and the forecast takes long. */
async function makeEndless(table) {
  await table.gm.evaluate(async () => {
    for (const { actor } of game.combat.combatants) {
      await actor.update({ "system.bonuses.armour": 90 });
    }
  });
  await table.idle();
}

for (const [world, foundry, colorScheme] of [
  ["pin", 13, "light"],
  ["keep", 14, "dark"],
  ["pool", 14, "light"],
] as const) {
  test(`forecasts the ${world} sample on v${foundry}, accessibly in ${colorScheme}, and writes nothing`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    const table = await openTable(page, { world, foundry });
    await table.takeWrites();
    await expect(button(table.player, "Forecast")).toHaveCount(0);

    const forecast = await openForecast(table);
    await finished(forecast);
    const chances = (await forecast.locator(".outcomes strong").allInnerTexts()).map(parseFloat);
    expect(chances[0] + chances[1]).toBeCloseTo(100, 0);
    await expect(forecast.locator(".outcomes li", { hasText: "Party" })).toContainText(/[78]\d\.\d%\s+± 0\.\d/);
    await expect(forecast.getByRole("img", { name: /How often the fight ends/ })).toBeVisible();
    await expect(forecast.locator(".downs li")).toHaveCount(world === "pin" ? 8 : 4);
    await expect(forecast).toContainText("No map");
    expect(await table.takeWrites()).toEqual([]);
    const axe = new AxeBuilder({ page }).include(["iframe[name=gm]", ".pkp-forecast"]);
    expect((await axe.analyze()).violations).toEqual([]);
  });
}

test("a seed gives the same figures however it is typed, and another seed others", async ({ page }) => {
  const forecast = await openForecast(await openTable(page, { world: "pool", seats: ["gm"] }));
  const usual = await finished(forecast);
  const dragon = await runWithSeed(forecast, "dragon");
  expect(dragon).not.toBe(usual);
  expect(await runWithSeed(forecast, "  Dragon ")).toBe(dragon);
  expect(await runWithSeed(forecast, " ")).toBe(usual);
});

test("reports endless fights, keeps its figures on Cancel, and ends its worker on close", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm"] });
  await makeEndless(table);
  const forecast = await openForecast(table);
  const endless = forecast.locator(".outcomes li", { hasText: "No end in 100 rounds" });
  await patiently(endless).toContainText("100.0%");

  await button(forecast, "Cancel").press("Enter");
  await expect(forecast.getByRole("status")).toHaveText(/^Cancelled after [\d,]+ of 10,000 fights\.$/);
  await expect(button(forecast, "Run again")).toBeFocused();
  await expect(endless).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.keyboard.press("Enter");
  await expect.poll(() => page.workers().length).toBe(1);
  await forecast.locator("[data-action=close]").click();
  await expect(forecast).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("follows the encounter through play, and draws names as text", async ({ page }) => {
  const table = await openTable(page, { world: "pool", seats: ["gm"] });
  const forecast = await openForecast(table);
  await finished(forecast);
  await table.gm.evaluate(async (name) => {
    await game.combat.combatants.contents[0].update({ name });
    await game.combat.startCombat();
  }, MARKUP);
  await expect(forecast.getByRole("status")).toContainText("The encounter has changed");
  await button(forecast, "Run again").click();
  expect(await finished(forecast)).toContain(MARKUP);

  await table.gm.evaluate(async () => {
    while (await game.system.api.playNext());
  });
  await button(forecast, "Run again").click();
  await expect(forecast.getByRole("status")).toContainText("already decided");
  await expect(forecast.locator(".outcomes")).toHaveCount(0);

  await table.gm.evaluate(() => game.combat.delete().then(() => true));
  await expect(forecast).toHaveCount(0);
});
