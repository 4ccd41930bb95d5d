import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import sirv from "sirv";
import { DIST } from "../../scripts/paths.ts";
import { button } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

test("the forecast runs from scripts on another origin, and shows a failure in its window", async ({ page }) => {
  const setHeaders = (response) => response.setHeader("Access-Control-Allow-Origin", "*");
  const cdn = createServer(sirv(DIST, { dev: true, setHeaders })).listen(0, "127.0.0.1");
  await once(cdn, "listening");
  try {
    const origin = `http://127.0.0.1:${(cdn.address() as AddressInfo).port}`;
    await page.route("**/systems/pin-keep-pool/pin-keep-pool.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: `import "${origin}/pin-keep-pool.js";` }),
    );
    const table = await openTable(page, { seats: ["gm"] });
    const forecast = table.gm.locator(".pkp-forecast");
    table.allowErrors(/No workers/);
    const worker = await table.gm.evaluateHandle(() => Worker);
    await table.gm.evaluate(`globalThis.Worker = function () { throw new Error("No workers"); }; 0`);
    await Promise.all([page.waitForRequest(`${origin}/chunks/window-*`), button(table.gm, "Forecast").click()]);
    await expect(forecast.getByRole("status")).toContainText("stopped with an error");

    await worker.evaluate((Worker) => void Object.assign(globalThis, { Worker }));
    await forecast.getByLabel("Seed").press("Enter");
    await expect(forecast.locator(".pkp-forecast-figures")).toContainText("%", { timeout: 30_000 });
  } finally {
    cdn.close();
    cdn.closeAllConnections();
  }
});

test("the actor packs are closed to players", async ({ page }) => {
  const table = await openTable(page);
  const closed = (seat) =>
    seat.evaluate(() => game.packs.filter((pack) => !pack.visible).map((pack) => pack.collection));
  expect(await closed(table.gm)).toEqual([]);
  expect(await closed(table.player)).toEqual(
    expect.arrayContaining(["pin", "keep", "pool"].map((game) => `pin-keep-pool.${game}-actors`)),
  );
  expect(await closed(table.player)).not.toContain("pin-keep-pool.rules");
  const mayRead = await table.player.evaluate(async () => {
    const [foe] = await game.packs.get("pin-keep-pool.keep-actors").getDocuments();
    return foe.testUserPermission(game.user, "LIMITED");
  });
  expect(mayRead).toBe(false);
});
