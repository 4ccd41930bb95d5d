import { chromium, type BrowserContextOptions, type Frame, type Page } from "@playwright/test";
import { servePractice } from "../cli/play.ts";
import { launchOptions } from "./chromium.ts";
import { DIST, PRACTICE } from "./paths.ts";

export interface OpenTable {
  page: Page;
  gm: Frame;
  seat: (name: string) => Frame;
  idle: () => Promise<void>;
}

/** Opens the built practice table in Chromium for the length of `use`. `query` picks the world and seats. */
export async function withTable(
  query: string,
  options: BrowserContextOptions,
  use: (table: OpenTable) => Promise<void>,
): Promise<void> {
  const { server, url } = await servePractice({ system: DIST, practice: PRACTICE }, "0");
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1600, height: 900 }, ...options });
    page.on("pageerror", (error) => console.error(error));
    const idle = (): Promise<void> => page.evaluate("table.idle()");
    const seat = (name: string): Frame => {
      const frame = page.frame({ name });
      if (!frame) throw new Error(`There is no seat "${name}".`);
      return frame;
    };
    await page.goto(`${url}?${query}`);
    await page.waitForFunction("'table' in globalThis");
    await idle();
    await use({ page, gm: seat("gm"), seat, idle });
  } finally {
    await browser.close();
    server.close();
  }
}
