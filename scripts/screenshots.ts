// Regenerates the pictures in docs/images by playing on the practice table.
import type { Frame, Locator } from "@playwright/test";
import path from "node:path";
import { withTable, type OpenTable } from "./open-table.ts";
import { ROOT } from "./paths.ts";

const image = (name: string): { path: string; animations: "disabled" } => ({
  path: path.join(ROOT, "docs/images", `${name}.png`),
  animations: "disabled",
});
const button = (within: Frame | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true }).first();

const MARGIN = 6;

async function boxOf(element: Locator): Promise<Record<"x" | "y" | "width" | "height", number>> {
  const box = await element.boundingBox();
  if (!box) throw new Error("What is to be pictured is not on show.");
  return box;
}

/** The same dice every time, so that a picture changes only when the product does. */
async function seedDice({ gm, seat }: OpenTable, seed: number): Promise<void> {
  const generator = `{ let state = ${seed}; CONFIG.Dice.randomUniform = () => (state = state * 48271 % 2147483647) / 2147483647; }`;
  for (const frame of [gm, seat("player")]) await frame.evaluate(`${generator} 0`);
  await gm.evaluate(
    "ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => game.combat.startCombat()).then(() => 0)",
  );
}

async function playUntil({ gm, idle }: OpenTable, sign: Locator): Promise<void> {
  while (!(await sign.count()) && (await gm.evaluate("game.system.api.playNext()"))) await idle();
}

/** The tracker, without the empty space under its last row. */
async function shootTracker(seat: Frame, name: string): Promise<void> {
  const [whole, last] = [await boxOf(seat.locator("#combat")), await boxOf(seat.locator("#combat .pkp-row").last())];
  const height = Math.min(whole.height, last.y + last.height + MARGIN - whole.y);
  await seat.page().screenshot({ ...image(name), clip: { ...whole, height } });
}

function shoot(
  world: string,
  colorScheme: "light" | "dark",
  seed: number,
  take: (table: OpenTable, player: Frame) => Promise<void>,
): Promise<void> {
  return withTable(`world=${world}`, { colorScheme, viewport: { width: 1600, height: 860 } }, async (table) => {
    await seedDice(table, seed);
    await take(table, table.seat("player"));
  });
}

await shoot("pool", "dark", 987_654_321, async (table, player) => {
  const { page, gm } = table;
  const attack = button(player.locator("#combat"), "Attack");
  await playUntil(table, gm.locator(".pkp-card .total").nth(3));
  await playUntil(table, attack);
  await shootTracker(gm, "pool-tracker");
  await page.getByText("Start here").waitFor({ state: "hidden" });
  await page.screenshot(image("table"));
  await attack.click();
  await player.locator(".pkp-dialog").screenshot(image("pool-dialog"));
});

await shoot("pin", "light", 123_456_789, async (table, player) => {
  const { gm } = table;
  await button(gm, "NPCs attack").click();
  await gm.evaluate(`(async () => {
    for (const { id, hasPlayerOwner } of game.combat.turns) {
      const input = { words: "Leap the chasm", rating: "physicalAgility", difficulty: 6 };
      if (hasPlayerOwner) await game.system.api.send({ move: "declare", actor: id, input });
    }
  })()`);
  await playUntil(table, player.locator("#combat .pkp-call").getByText("Press on"));
  await shootTracker(player, "pin-tracker");
});

await shoot("keep", "light", 192_837_465, async (table, player) => {
  await playUntil(table, button(player.locator("#combat"), "Attack"));
  await shootTracker(player, "keep-tracker");
  await player.evaluate("game.combat.combatant.actor.sheet.render({ force: true }).then(() => 0)");
  await player.locator(".pkp-sheet").screenshot(image("sheet"));

  await table.gm.evaluate(`(async () => {
    const items = await game.packs.get("pin-keep-pool.keep-items").getDocuments();
    const venom = await Item.create(items.find(({ name }) => name === "Venom").toObject());
    await venom.sheet.render({ force: true });
  })()`);
  await table.gm.locator(".pkp-item-sheet").screenshot(image("special"));
});

await shoot("keep", "light", 192_837_465, async (table, player) => {
  const { page } = table;
  await page.setViewportSize({ width: 2400, height: 1300 });
  await playUntil(table, button(player.locator("#combat"), "Attack"));
  await player.locator("#tokens .select", { hasText: "Tamsin Reed" }).hover();
  const board = await boxOf(player.locator("#board"));
  await page.mouse.down();
  // Onto the bridge, which is further than one Move.
  await page.mouse.move(board.x + board.width * 0.9, board.y + board.height * 0.55, { steps: 4 });
  await page.screenshot({ ...image("map"), clip: board });
});

// A forecast stops at its time limit, so this picture needs a machine that is not busy.
await shoot("keep", "dark", 1, async ({ gm }) => {
  await button(gm, "Forecast").click();
  await gm.getByText("Played 10,000 fights.").waitFor();
  await button(gm, "Hard").click();
  await gm.getByText(/the party wins/).waitFor();
  await gm.locator(".pkp-forecast").first().screenshot(image("forecast"));
});
