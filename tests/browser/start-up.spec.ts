import { expect, test } from "@playwright/test";
import { GAMES } from "../support/clicks.ts";
import { play } from "../support/seats.ts";
import { openTable } from "../support/table.ts";

for (const world of GAMES) {
  test(`all the script that a ${world} world loads at start-up is within 280 KB`, async ({ page }) => {
    const bodies = [];
    page.on("response", (response) => {
      if (/\/systems\/pin-keep-pool\/.*\.js$/.test(response.url())) bodies.push(response.body());
    });
    await openTable(page, { world, seats: ["gm"] });
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + body.length, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(280_000);
  });
}

test("a fight whose rules are slow to load says so, loses nothing, and plays once they come", async ({ page }) => {
  const table = await openTable(page, { world: "keep", seats: ["gm"] });
  await play(table.gm, { move: "start" });
  await table.idle();
  const stored = () => table.gm.evaluate(() => [game.combat.round, game.combat.system.state]);
  const before = await stored();

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/chunks\/keep-/, (route) => held.then(() => route.continue()));
  await table.gm.evaluate(() => location.reload());
  await expect(table.gm.locator("#combat")).toContainText("still loading");
  await expect(table.gm.getByRole("button", { name: /Reset/ })).toHaveCount(0);
  expect(await stored()).toEqual(before);

  const sent = play(table.gm, { move: "nextRound" });
  release();
  await sent;
  await expect(table.gm.locator("#combat")).toContainText("Round 2");
});
