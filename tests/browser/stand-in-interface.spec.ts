import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { openTable } from "../support/table.ts";

async function say(seat, text) {
  await seat.getByRole("textbox", { name: "Chat message" }).fill(text);
  await seat.getByRole("textbox", { name: "Chat message" }).press("Enter");
}

for (const { foundry, entry } of [
  { foundry: 13, entry: { label: "New" } },
  { foundry: 14, entry: { name: "Old" } },
]) {
  test(`v${foundry} has its own menu entries and roll modes`, async ({ page }) => {
    const { gm, player } = await openTable(page, { foundry });
    const build = gm.evaluate(
      (given) => new foundry.applications.ux.ContextMenu(document.body, "p", [given], { jQuery: false }),
      entry,
    );
    await expect(build).rejects.toThrow(`Foundry v${foundry}`);

    const rows = gm.locator("#combat .combatant");
    const before = await rows.count();
    await rows.last().click({ button: "right" });
    await gm.getByRole("menuitem", { name: "Remove combatant" }).click();
    await expect(rows).toHaveCount(before - 1);

    await say(gm, "/gmr 40 + 2 # The secret");
    await expect(gm.locator(".dice-total")).toHaveText("42");
    await expect(player.locator(".dice-total")).toHaveText("?");
    await expect(player.locator("#chat")).not.toContainText("The secret");
    await player.getByLabel("Roll mode").selectOption({ label: "Blind GM roll" });
    await say(player, "/R 7");
    await expect(gm.locator(".dice-total")).toHaveText(["42", "7"]);
    await expect(player.locator(".dice-total")).toHaveText(["?", "?"]);
  });
}

test("typed chat stays text, rolls inline, and is kept when it is refused", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await say(gm, "<b>Bold</b> [[2 + 3]] [[/r 4 + 5]]");
  await expect(gm.locator(".message-content").last()).toHaveText("<b>Bold</b> 5 4 + 5");
  await gm.getByRole("button", { name: "4 + 5" }).press("Enter");
  await expect(gm.locator(".dice-total")).toHaveText("9");
  await say(gm, "/dance");
  await expect(gm.locator(".notification")).toContainText("is not a command");
  await expect(gm.getByRole("textbox", { name: "Chat message" })).toHaveValue("/dance");
});

test("notifications and data-tooltip are HTML, while formatted values and data-tooltip-text are not", async ({
  page,
}) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await gm.evaluate(() => {
    game.i18n.add({ "TEST.Hello": "Hello {name}" });
    ui.notifications.info("<b>Raw</b>", { permanent: true });
    ui.notifications.info("TEST.Hello", { format: { name: "<b>Safe</b>" }, permanent: true });
    const [html, text] = document.querySelectorAll("#hotbar .slot");
    html.dataset.tooltip = "<b>One</b>";
    text.dataset.tooltipText = "<b>Two</b>";
  });
  await expect(gm.locator(".notification")).toHaveText(["Raw", "Hello <b>Safe</b>"]);
  for (const [index, shown] of ["One", "<b>Two</b>"].entries()) {
    await gm.locator("#hotbar .slot").nth(index).hover();
    await expect(gm.getByRole("tooltip")).toHaveText(shown);
  }
});

test("a player sees no hidden token and no actor of the GM's, and can target a foe", async ({ page }) => {
  const table = await openTable(page);
  const { gm, player } = table;
  const [first, second] = await gm.evaluate(() =>
    game.combat.combatants.filter((c) => !c.hasPlayerOwner).map((c) => c.name),
  );
  await player.getByRole("button", { name: `Target ${first}` }).click();
  expect(await player.evaluate(() => [...game.user.targets].map((token) => token.name))).toEqual([first]);
  await gm.evaluate(
    async (names) => {
      await game.combat.combatants.getName(names[0]).token.update({ hidden: true });
      await game.combat.combatants.getName(names[1]).token.update({ hidden: true });
    },
    [first, second],
  );
  await player.getByRole("button", { name: "Actors" }).click();
  await expect(player.locator("#actors .directory-item").first()).toBeVisible();
  for (const name of [first, second]) {
    await expect(gm.locator("#tokens")).toContainText(name);
    await expect(player.locator("#tokens")).not.toContainText(name);
    await expect(player.locator("#actors")).not.toContainText(name);
  }
  expect(await player.evaluate(() => game.user.targets.size)).toBe(0);
});

test("a GM makes an actor, seats it, and drags it an item from a compendium", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await gm.getByRole("button", { name: "Actors" }).click();
  await gm.getByRole("button", { name: "Create actor" }).click();
  await gm.locator("dialog").getByLabel("Name").fill("Newcomer");
  await gm.locator("dialog").getByLabel("Type").selectOption("keep");
  await gm.getByRole("button", { name: "Confirm" }).click();
  await gm.getByRole("button", { name: "Add Newcomer to the encounter" }).click();
  await expect(gm.locator("#tokens")).toContainText("Newcomer");
  await expect(gm.locator("#combat")).toContainText("Newcomer");

  await gm.getByRole("button", { name: "Compendia" }).click();
  const title = await gm.evaluate(() => game.packs.get("pin-keep-pool.keep-items").title);
  await gm.getByRole("button", { name: title }).click();
  const entry = gm.locator(".application.directory .entry-name").first();
  await entry.dragTo(gm.locator("form.sheet .window-content"));
  const owned = () => gm.evaluate(() => game.actors.getName("Newcomer").items.map((item) => item.name));
  await expect.poll(owned).toEqual([await entry.innerText()]);
});

test("the hotbar takes a dropped macro, runs it and gives it up", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await gm.evaluate(async () => {
    const macro = await Macro.create({ name: "Wave", type: "script", command: "ui.notifications.info('Waved')" });
    await ChatMessage.create({ content: macro.link });
  });
  await gm.getByRole("link", { name: "Wave" }).dragTo(gm.getByRole("button", { name: "Slot 3: empty" }));
  await gm.getByRole("button", { name: "Slot 3: Wave" }).click();
  await expect(gm.locator(".notification")).toHaveText("Waved");
  await gm.getByRole("button", { name: "Slot 3: Wave" }).click({ button: "right" });
  await page.keyboard.press("Enter");
  await expect(gm.getByRole("button", { name: "Slot 3: empty" })).toBeVisible();
});

test("the tracker pops out, and the pop-out follows the encounter", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await gm.locator("#sidebar-tabs").getByRole("button", { name: "Combat" }).click({ button: "right" });
  await expect(gm.locator("#combat-popout .combatant").first()).toBeVisible();
  await gm.evaluate(() => game.combat.combatants.contents[0].update({ name: "Renamed" }).then(() => {}));
  await expect(gm.locator("#combat-popout")).toContainText("Renamed");
});

test("the settings window saves a change", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await gm.evaluate(() =>
    game.settings.register("test", "size", { name: "Size", scope: "world", config: true, type: Number, default: 1 }),
  );
  await gm.getByRole("button", { name: "Settings", exact: true }).click();
  await gm.getByRole("button", { name: "Game settings" }).click();
  await gm.getByLabel("Size", { exact: true }).fill("5");
  await gm.getByRole("button", { name: "Save changes" }).click();
  await expect.poll(() => gm.evaluate(() => game.settings.get("test", "size"))).toBe(5);
});

test("with 120 tokens, a change redraws only the token that changed", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await gm.evaluate(async () => {
    const { tokens } = game.scenes.active;
    const extras = Array.from({ length: 120 - tokens.size }, () => tokens.contents.at(-1).toObject());
    await game.scenes.active.createEmbeddedDocuments("Token", extras);
  });
  await expect(gm.locator("#tokens .token")).toHaveCount(120);
  await gm.evaluate(async () => {
    globalThis.portraits = [...document.querySelectorAll("#tokens .portrait")];
    await game.scenes.active.tokens.contents[50].update({ name: "Renamed" });
  });
  await expect(gm.locator("#tokens")).toContainText("Renamed");
  expect(await gm.evaluate(() => portraits.filter((portrait) => !portrait.isConnected).length)).toBe(1);
});

test("a sheet is refused without permission, and is read-only for an observer", async ({ page }) => {
  const table = await openTable(page);
  const { gm, player } = table;
  const foe = player.locator("#tokens .select").last();
  await foe.dblclick();
  await expect(player.locator(".notification")).toContainText("permission");
  await gm.evaluate(async () => {
    await game.scenes.active.tokens.contents.at(-1).baseActor.update({ "ownership.default": 2 });
  });
  await table.idle();
  await foe.dblclick();
  await expect(player.locator("form.sheet .window-content button:disabled").first()).toBeVisible();
  await expect(player.locator("form.sheet .window-content input:enabled")).toHaveCount(0);
});

test("a long chat log is drawn in batches", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm"] });
  const { gm } = table;
  await gm.evaluate(async () => {
    await ChatMessage.createDocuments(Array.from({ length: 1000 }, (_, index) => ({ content: `Line ${index + 1}` })));
  });
  const lines = gm.locator(".message-content");
  await expect(lines.last()).toHaveText("Line 1000");
  await expect(lines).toHaveCount(80);
  await gm.getByRole("button", { name: "Show earlier messages" }).click();
  await expect(lines.first()).toHaveText("Line 881");
});

for (const colorScheme of ["light", "dark"]) {
  test(`the seat's own interface passes axe in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const { gm } = await openTable(page, { seats: ["gm"] });
    await expect(gm.locator("body")).toHaveClass(`theme-${colorScheme}`);
    const violations = async () =>
      (await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]).analyze()).violations;
    await say(gm, "/gmr 4d6k3");
    await gm.getByRole("button", { name: "Actors" }).click();
    await gm.getByRole("button", { name: "Create actor" }).click();
    expect(await violations()).toEqual([]);
    await page.keyboard.press("Escape");
    await gm.evaluate(async () => {
      const [rules] = await game.packs.get("pin-keep-pool.rules").getDocuments();
      await rules.sheet.render(true);
    });
    expect(await violations()).toEqual([]);
    await page.keyboard.press("Escape");
    await gm.getByRole("button", { name: "Settings", exact: true }).click();
    await gm.getByRole("button", { name: "Game settings" }).click();
    expect(await violations()).toEqual([]);
  });
}
