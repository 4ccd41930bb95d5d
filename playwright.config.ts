import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.ts";
import { TEST_RESULTS } from "./scripts/paths.ts";

// Not the port of `npm start`, so that the tests can run beside an open table.
const port = process.env.PORT?.trim() || "30401";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: TEST_RESULTS,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1600, height: 900 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: launchOptions(),
  },
  webServer: {
    command: "node --import tsx scripts/serve.ts",
    url: `http://127.0.0.1:${port}/`,
    env: { PORT: port, BROWSER: "none" },
  },
});
