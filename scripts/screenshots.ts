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
  await gm.locator("#combat").screenshot(image("pool-tracker"));
  await attack.click();
  await player.locator(".pkp-dialog").screenshot(image("pool-dialog"));
  await page.mouse.move(0, 0);
  await page.screenshot(image("table"));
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
  await player.locator("#combat").screenshot(image("pin-tracker"));
});

await shoot("keep", "light", 192_837_465, async (table, player) => {
  await playUntil(table, button(player.locator("#combat"), "Attack"));
  await player.locator("#combat").screenshot(image("keep-tracker"));
  await player.evaluate("game.combat.combatant.actor.sheet.render({ force: true }).then(() => 0)");
  await player.locator(".pkp-sheet").screenshot(image("sheet"));
});

await shoot("pin", "dark", 1, async ({ gm }) => {
  await button(gm, "Forecast").click();
  await gm.locator(".pkp-forecast progress").waitFor();
  await gm.waitForFunction("document.querySelector('.pkp-forecast progress').position === 1");
  await gm.locator(".pkp-forecast").first().screenshot(image("forecast"));
});
