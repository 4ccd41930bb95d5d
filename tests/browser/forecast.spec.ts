import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button } from "../support/clicks.ts";
import { play } from "../support/seats.ts";
import { openTable } from "../support/table.ts";

const MARKUP = `<img src=x onerror="console.error('ran')"> "Ada"`;
/** A busy machine may run out of time first. */
const DONE = /^Played (10,000 fights\.|[\d,]+ fights in 10 seconds)/;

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
    await expect(forecast.locator(".outcomes li", { hasText: "Party" })).toContainText(/[789]\d\.\d%\s+± [0-2]\.\d/);
    await expect(forecast.getByRole("img", { name: /How often the fight ends/ })).toBeVisible();
    await expect(forecast.locator(".downs li")).toHaveCount(world === "pin" ? 8 : 4);
    await expect(forecast).toContainText("where their token stands");
    await expect(forecast.getByRole("heading", { name: "This fight is fair." })).toBeVisible();
    expect(await table.takeWrites()).toEqual([]);
    const axe = new AxeBuilder({ page }).include(["iframe[name=gm]", ".pkp-forecast"]);
    expect((await axe.analyze()).violations).toEqual([]);
  });
}

test("a seed gives the same figures however it is typed, and another seed others", async ({ page }) => {
  const table = await openTable(page, { world: "keep", seats: ["gm"] });
  // Short fights, so that all 10,000 are played even on a busy machine.
  await play(table.gm, { move: "useMap", input: { on: false } });
  await table.gm.evaluate(() =>
    Promise.all(game.combat.combatants.map(({ actor }) => actor.update({ "system.health.value": 1 }))).then(Boolean),
  );
  const forecast = await openForecast(table);
  const usual = await finished(forecast);
  const dragon = await runWithSeed(forecast, "dragon");
  expect(dragon).not.toBe(usual);
  expect(await runWithSeed(forecast, "  Dragon ")).toBe(dragon);
  expect(await runWithSeed(forecast, " ")).toBe(usual);
});

test("reports endless fights, keeps its figures on Cancel, and ends its workers on close", async ({ page }) => {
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
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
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

test("proposes foes for the difficulty that the GM picks, and one click adds them to the map", async ({ page }) => {
  const table = await openTable(page, { world: "keep", seats: ["gm"] });
  const forecast = await openForecast(table);
  await finished(forecast);
  await button(forecast, "Deadly").click();
  await patiently(forecast.locator(".proposal")).toContainText("That makes it deadly");
  const proposed = (await forecast.locator(".proposal li").allInnerTexts()).map((line) => line.split(" "));
  const more = proposed.reduce((sum, [verb, count]) => sum + (verb === "Add" ? 1 : -1) * Number(count), 0);
  expect(more).toBeGreaterThan(0);

  await button(forecast, "Apply").click();
  await patiently(forecast.getByRole("heading", { name: "This fight is deadly." })).toBeVisible();
  await expect(forecast).toContainText("where their token stands");
  const spots = await table.gm.evaluate(() => game.combat.combatants.map(({ token }) => `${token.x},${token.y}`));
  expect(new Set(spots).size).toBe(4 + more);
});

test("the API forecasts and advises for a GM alone, and cunning NPCs play their turn in one command", async ({
  page,
}) => {
  const table = await openTable(page, { world: "keep" });
  const tried = (seat, name, options) =>
    seat.evaluate(
      ([name, options]) => {
        const { api } = game.system;
        const asked = name === "advise" ? api.advise(game.combat.combatant, options) : api.forecast(options);
        return asked.catch((error) => api.text(error.reason));
      },
      [name, options],
    );
  const first = await tried(table.gm, "forecast", { fights: 300, seed: 7 });
  expect(first.fights).toBe(300);
  expect(first.wins.friendly + first.wins.hostile).toBeCloseTo(1);
  expect(await tried(table.gm, "forecast", { fights: " 300 ", seed: "7" })).toEqual(first);
  expect(await tried(table.gm, "forecast", { fights: NaN })).toContain("not a whole number");
  expect(await tried(table.gm, "forecast", { fihgts: 3 })).toContain("fihgts");
  expect(await tried(table.player, "forecast", {})).toBe("Only a GM can do that.");

  await play(table.gm, { move: "ambush", input: { ambusher: "hostile" } }, { move: "start" });
  expect(await tried(table.gm, "advise", { tactics: "sly" })).toContain("not one of the choices");
  expect(await tried(table.player, "advise", {})).toBe("Only a GM can do that.");
  for (const tactics of ["simple", "cunning"]) {
    const command = await tried(table.gm, "advise", { tactics });
    expect(await tried(table.gm, "advise", { tactics })).toEqual(command);
    await play(table.gm, command, { move: "undo" });
  }

  await play(table.gm, { move: "tactics", input: { tactics: "cunning" } });
  await table.takeWrites();
  await play(table.gm, { move: "playNpcs" });
  await expect(table.player.locator("#combat .yours")).toBeVisible();
  await table.idle();
  expect((await table.takeWrites()).filter((write) => JSON.stringify(write).includes("ChatMessage"))).toHaveLength(1);
});
