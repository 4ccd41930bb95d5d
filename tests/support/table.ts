import { expect, type Frame, type Page } from "@playwright/test";
import type { Filter } from "../../practice/table/faults.ts";
import type { WorldName } from "../../practice/table/sample-world.ts";
import type { LoggedWrite } from "../../practice/table/server.ts";
import type { Table } from "../../practice/table/table.ts";
import type { UserKey } from "../../practice/table/users.ts";
import type { SavedWorld } from "../../practice/world/kinds.ts";
import type { Quirk } from "../../practice/world/quirks.ts";

export { USERS } from "../../practice/table/users.ts";

/** The top frame's global, for the functions below that run there. */
declare const table: Table;

export interface TableOptions {
  world?: WorldName;
  foundry?: 13 | 14;
  /** Naming a user again opens a second window, whose seat is called `gm#2` and so on. */
  seats?: UserKey[];
}

/** Drives the practice table. Any error in the page or in a seat fails the running test. */
export class TableDriver {
  readonly page: Page;
  readonly #allowedErrors: RegExp[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.#onError(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.#onError(`${message.text()} (${message.location().url})`);
    });
  }

  get gm(): Frame {
    return this.seat("gm");
  }

  get player(): Frame {
    return this.seat("player");
  }

  /** A seat keeps its Frame when it is reloaded. */
  seat(name: string): Frame {
    const frame = this.page.frame({ name });
    if (!frame) throw new Error(`There is no seat "${name}".`);
    return frame;
  }

  /** For a test that provokes an error on purpose. */
  allowErrors(pattern: RegExp): void {
    this.#allowedErrors.push(pattern);
  }

  async idle(): Promise<void> {
    await this.page.waitForFunction(() => "table" in globalThis);
    await this.page.evaluate(() => table.idle());
  }

  async addSeat(user: UserKey): Promise<Frame> {
    const name = await this.page.evaluate((key) => table.addSeat(key), user);
    await this.idle();
    return this.seat(name);
  }

  async closeSeat(seat: Frame): Promise<void> {
    await this.page.evaluate((name) => table.closeSeat(name), seat.name());
    await this.idle();
  }

  async reloadSeat(seat: Frame): Promise<void> {
    await this.page.evaluate((name) => table.reloadSeat(name), seat.name());
    await this.idle();
  }

  /** The next dice rolled on that seat show these faces. */
  scriptDice(seat: Frame, faces: number[], sides = 10): Promise<void> {
    return this.page.evaluate((script) => table.scriptDice(...script), [seat.name(), faces, sides] as [
      string,
      number[],
      number,
    ]);
  }

  /** The writes accepted since the last call. */
  async takeWrites(): Promise<LoggedWrite[]> {
    await this.idle();
    return this.page.evaluate(() => table.writes.splice(0));
  }

  /** `make` runs in the page and returns the filter, so it can keep count but sees nothing of the test except `data`. */
  async setFilter<D>(make: (data: D) => Filter, data?: D): Promise<void> {
    await this.page.evaluate(`table.setFilter((${make.toString()})(${JSON.stringify(data)}))`);
  }

  clearFilter(): Promise<void> {
    return this.page.evaluate(() => table.setFilter(null));
  }

  async setQuirks(...quirks: Quirk[]): Promise<void> {
    await this.page.evaluate((names) => table.setQuirks(names), quirks);
    await this.idle();
  }

  async exportWorld(): Promise<SavedWorld> {
    await this.idle();
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(table.exportWorld())));
  }

  async loadWorld(world: SavedWorld): Promise<void> {
    await this.page.evaluate((json) => table.loadWorld(JSON.parse(json)), JSON.stringify(world));
    await this.idle();
  }

  #onError(text: string): void {
    if (!this.#allowedErrors.some((pattern) => pattern.test(text))) expect.soft(text, "An error at the table").toBe("");
  }
}

/** The stand-in's dice come from `Math.random`, and its ids do not, so every run of a test rolls the same. */
function seedDiceBySeat(): void {
  let state = Array.from(window.name).reduce(
    (hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 2147483647,
    987654321,
  );
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export async function openTable(page: Page, options: TableOptions = {}): Promise<TableDriver> {
  const { world = "keep", foundry = 14, seats = ["gm", "player"] } = options;
  const driver = new TableDriver(page);
  await page.addInitScript(seedDiceBySeat);
  await page.goto(`/?world=${world}&foundry=${foundry}&seats=${seats.join()}`);
  await driver.idle();
  return driver;
}
