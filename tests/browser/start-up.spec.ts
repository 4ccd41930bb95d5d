import { expect, test } from "@playwright/test";
import { openTable } from "../support/table.ts";

test("all the script that loads at start-up is within 200 KB", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => {
    if (/\/systems\/pin-keep-pool\/.*\.js$/.test(response.url())) bodies.push(response.body());
  });
  await openTable(page, { seats: ["gm"] });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + body.length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(200_000);
});
