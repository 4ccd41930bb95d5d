import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { openTable } from "../support/table.ts";

const SPECIMEN = {
  "one.hbs": `<div style="height: 40px; overflow: auto"><p style="height: 400px"><input name="word" aria-label="Word"></p></div>`,
  "two-roots.hbs": "<p>One</p><p>Two</p>",
  "shadow.hbs": `<input name="style">`,
  "form.hbs": `<div>
    <input name="a.count" type="number" value="3"><input name="a.blank" type="number"><input name="off" value="x" disabled>
    <input name="tick" type="checkbox" checked><input name="pick" type="radio" value="1" data-dtype="Number" checked>
    <input name="pick" type="radio" value="2"><prose-mirror name="notes" value="<p>Old</p>" toggled></prose-mirror>
  </div>`,
};

/** Opens a GM's seat in which `specimen(template, options)` makes a Handlebars application that logs its lifecycle. */
async function seatWithSpecimen(page, foundry = 14) {
  await page.route("**/specimen/*", (route) =>
    route.fulfill({ body: SPECIMEN[route.request().url().split("/").pop()] }),
  );
  const { gm } = await openTable(page, { foundry, seats: ["gm"] });
  await gm.evaluate(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    globalThis.calls = [];
    globalThis.specimen = (template, options = {}) => {
      const Specimen = class extends HandlebarsApplicationMixin(ApplicationV2) {};
      Specimen.DEFAULT_OPTIONS = { id: "specimen", classes: ["first"], window: { title: "Specimen", resizable: true } };
      Specimen.PARTS = { body: { template: `specimen/${template}`, scrollable: [""] } };
      for (const name of [
        "_prepareContext",
        "_preFirstRender",
        "_preRender",
        "_replaceHTML",
        "_onFirstRender",
        "_onRender",
      ]) {
        const inherited = Specimen.prototype[name];
        Specimen.prototype[name] = function (...args) {
          calls.push(name);
          return inherited.apply(this, args);
        };
      }
      return (globalThis.app = new Specimen(options));
    };
  });
  return gm;
}

async function say(seat, text) {
  await seat.getByRole("textbox", { name: "Chat message" }).fill(text);
  await seat.getByRole("textbox", { name: "Chat message" }).press("Enter");
}

test("an application opens only when forced, merges its options and renders in order", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await gm.evaluate(() =>
    specimen("one.hbs", { classes: ["second"] })
      .render()
      .then(() => {}),
  );
  await expect(gm.locator("#specimen")).toHaveCount(0);
  await gm.evaluate(() => Promise.all([app.render(true), app.render()]).then(() => {}));
  await expect(gm.locator("#specimen")).toHaveClass("first second application");
  expect(await gm.evaluate(() => calls.join(" "))).toBe(
    "_prepareContext _preFirstRender _preRender _replaceHTML _onFirstRender _onRender " +
      "_prepareContext _preRender _replaceHTML _onRender",
  );
  await expect(gm.evaluate(() => app.minimized)).rejects.toThrow("not part of the practice table");
  await page.keyboard.press("Escape");
  await expect(gm.locator("#specimen")).toHaveCount(0);
  expect(await gm.evaluate(() => foundry.applications.instances.has("specimen"))).toBe(false);
});

test("a part keeps its focus and scroll across renders, and must have one root", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await gm.evaluate(() =>
    specimen("one.hbs")
      .render(true)
      .then(() => {}),
  );
  await gm.getByLabel("Word").focus();
  const scroll = await gm.evaluate(async () => {
    app.parts.body.scrollTop = 100;
    return (await app.render()).parts.body.scrollTop;
  });
  expect(scroll).toBe(100);
  await expect(gm.getByLabel("Word")).toBeFocused();
  await expect(gm.evaluate(() => specimen("two-roots.hbs").render(true))).rejects.toThrow("single HTML element");
});

test("a window can be dragged, but not out of the seat", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await gm.evaluate(() =>
    specimen("one.hbs")
      .render(true)
      .then(() => {}),
  );
  await gm.locator("#specimen .window-title").hover();
  await page.mouse.down();
  await page.mouse.move(0, 0, { steps: 20 });
  await page.mouse.up();
  expect(await gm.evaluate(() => app.position)).toMatchObject({ left: 0, top: 0 });
});

test("a form submits typed values, with the editor's text and without disabled fields", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await gm.evaluate(async () => {
    const handler = (_event, _form, data) => (globalThis.submitted = data.object);
    await specimen("form.hbs", { tag: "form", form: { handler, submitOnChange: true } }).render(true);
  });
  await gm.getByRole("button", { name: "Edit text" }).click();
  await gm.locator("#specimen .editor-content p").selectText();
  await page.keyboard.type("New");
  await gm.getByRole("button", { name: "Save text" }).click();
  expect(await gm.evaluate(() => submitted)).toEqual({
    "a.count": 3,
    "a.blank": null,
    tick: true,
    pick: 1,
    notes: "<p>New</p>",
  });
});

test("a control may not hide a member of its form", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await expect(gm.evaluate(() => specimen("shadow.hbs", { tag: "form" }).render(true))).rejects.toThrow(
    'named "style"',
  );
});

test("a dialog gives its form's data on Enter, and null when dismissed", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  const ask = () =>
    gm.evaluate(() =>
      foundry.applications.api.DialogV2.input({
        content: `<input name="n" type="number" aria-label="Number" autofocus>`,
      }),
    );
  for (const [key, expected] of [
    ["Enter", { n: 7 }],
    ["Escape", null],
  ]) {
    const answer = ask();
    await gm.getByLabel("Number").fill("7");
    await page.keyboard.press(key);
    expect(await answer).toEqual(expected);
    await expect(gm.locator("dialog")).toHaveCount(0);
  }
});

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
      await game.combat.combatants.getName(names[0]).update({ hidden: true });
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
