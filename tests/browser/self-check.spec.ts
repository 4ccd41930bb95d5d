import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

const BY_HAND = [
  "A player’s move reaches the GM",
  "A player sees a roll",
  "Physical dice explode",
  "The keyboard keeps its place",
  "A round advances world time",
  "A drag is coloured, charged and undone",
  "A turn is played from the token",
  "A region hears of a turn",
  "Unsaved notes survive",
];

test.describe.configure({ timeout: 180_000 });
const patiently = expect.configure({ timeout: 150_000 });

const titles = (report, status) => report.locator(`li[data-status=${status}] .name`).allInnerTexts();
const row = (report, title) => report.getByRole("listitem").filter({ hasText: title });

async function openSettings(seat) {
  await seat.evaluate(() => ui.settings.activate());
  await button(seat, "Game settings").click();
}

async function begin(seat) {
  await openSettings(seat);
  await button(seat, "Check this installation").click();
  return seat.locator(".pkp-self-check");
}

async function finished(report) {
  await patiently(report.getByRole("status")).toContainText("passed");
  return report;
}

/** A table in the middle of a fight whose rounds take world time. */
async function busyTable(page, foundry) {
  const table = await openTable(page, { world: "pin", foundry });
  await table.gm.evaluate(async () => {
    while (game.combat.round < 2) await game.system.api.playNext();
  });
  return table;
}

/** Notes whatever would catch the eye or ear of the person in that seat. */
function watch(seat) {
  return seat.evaluate(() => {
    const noticed = (globalThis.noticed = []);
    const showing = () => JSON.stringify([ui.combat.viewed?.id, ui.combat.combats.length, game.time.worldTime]);
    const atFirst = showing();
    Hooks.on("createChatMessage", (message) => {
      if (message.sound || (message.visible && !game.user.isGM)) noticed.push("message");
    });
    for (const hook of ["createCombat", "updateCombat", "renderCombatTracker"]) {
      Hooks.on(hook, () => showing() === atFirst || noticed.push(hook));
    }
    const banner = () => document.querySelector("#pkp-banner")?.textContent ?? "";
    const bannerAtFirst = banner();
    Hooks.on("renderApplicationV2", () => game.user.isGM || banner() === bannerAtFirst || noticed.push("banner"));
    new MutationObserver(([{ addedNodes }]) => addedNodes.length && noticed.push("notification")).observe(
      document.querySelector("#notifications"),
      {
        childList: true,
      },
    );
  });
}

const noticed = (seat) => seat.evaluate(() => globalThis.noticed);

/** Holds up the first card of a fight, just after it is stored, until `release()` is called in that seat. */
async function holdAtFirstCard(seat) {
  await seat.evaluate(() => {
    const Message = ChatMessage.implementation;
    const { create } = Message;
    Message.create = async (data, options) => {
      const message = await create.call(Message, data, options);
      if (!message.system.card?.combat) return message;
      Message.create = create;
      await new Promise((resolve) => (globalThis.release = resolve));
      return message;
    };
  });
  return () => seat.waitForFunction(() => "release" in globalThis, null, { timeout: 60_000 });
}

/** A reload makes a new window the referee. */
function besidesReferee({ time, documents }) {
  return { time, ...documents, Setting: documents.Setting.filter(({ key }) => !key.endsWith(".referee")) };
}

for (const [foundry, colorScheme] of [
  [13, "light"],
  [14, "dark"],
] as const) {
  test.describe(`on v${foundry}`, () => {
    test(`passes in mid-fight, unnoticed and leaving no trace, accessibly in ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      const table = await busyTable(page, foundry);
      const before = await table.exportWorld();
      expect(before.time).toBeGreaterThan(0);
      const local = () => table.gm.evaluate(() => [JSON.stringify(localStorage), game.combats.apps.length]);
      const localBefore = await local();
      // A roll that asked for physical dice would wait for ever.
      await table.gm.evaluate(() => (CONFIG.Dice.fulfillment.defaultMethod = "manual"));
      await Promise.all([watch(table.gm), watch(table.player)]);

      const report = await finished(await begin(table.gm));
      const text = await report.getByLabel("Text for a bug report").inputValue();
      expect(await titles(report, "fail"), text).toEqual([]);
      expect(await titles(report, "notTried")).toEqual(BY_HAND);
      await expect(row(report, "A round is played").filter({ hasText: "Pass" })).toHaveCount(3);
      expect(text).toMatch(
        new RegExp(`Foundry: ${foundry}\\.\\d+\nSystem: pin-keep-pool \\d.*\nBrowser: Mozilla.*\nActive modules: none`),
      );
      expect(text).not.toContain("PKP.");

      expect(await table.exportWorld()).toEqual(before);
      expect(await local()).toEqual(localBefore);
      // The GM gets the one warning that a check provokes.
      expect([await noticed(table.gm), await noticed(table.player)]).toEqual([["notification"], []]);
      await expect(table.gm.locator(".pkp-unseen")).toHaveCount(0);
      await expect.poll(() => page.workers()).toEqual([]);
      const audit = new AxeBuilder({ page }).include(["iframe[name=gm]", ".pkp-self-check .window-content"]);
      expect((await audit.analyze()).violations).toEqual([]);
    });

    test("names each check that a different Foundry breaks, goes on, and leaves no trace", async ({ page }) => {
      const table = await busyTable(page, foundry);
      const before = await table.exportWorld();
      table.allowErrors(/A turn event failed|No workers/);
      await table.setQuirks("emptyUpdatesWrite", "numbersNotClamped", "duplicateIdsOverwrite");
      await table.gm.evaluate(() => {
        // Saved dice come back as core's own, the tracker has no rows, and workers cannot start.
        const { Die } = foundry.dice.terms;
        const { fromData } = foundry.dice.terms.RollTerm;
        foundry.dice.terms.RollTerm.fromData = (data) =>
          data.class === "KeepDie" ? new Die(data) : fromData.call(foundry.dice.terms.RollTerm, data);
        const { prototype } = foundry.applications.sidebar.tabs.CombatTracker;
        prototype._prepareTrackerContext = async () => {};
        globalThis.Worker = function () {
          throw new Error(`<b>No workers</b> at ${location.href}`);
        };
        // Nobody awaits a turn event, so its error reaches no caller.
        Combat.prototype._onExit = () => Promise.reject(new Error("A turn event failed"));
        game.modules.set("on", { id: "on", version: "1.2", active: true });
        game.modules.set("off", { id: "off", version: "3.4", active: false });
      });

      const report = await finished(await begin(table.gm));
      const text = await report.getByLabel("Text for a bug report").inputValue();
      expect(await titles(report, "fail"), text).toEqual([
        "A saved roll is rebuilt",
        "A chat message draws its roll",
        "The turn survives edits by hand",
        "The tracker redraws when Foundry asks",
        ...Array(3).fill(["The forecast runs", "The tracker is drawn"]).flat(),
      ]);
      await expect(report.getByRole("status")).toContainText("10 failed");
      await expect(row(report, "A saved roll is rebuilt")).toBeInViewport();
      await expect(row(report, "The forecast runs").first()).toContainText("<b>No workers</b>");
      await expect(row(report, "An update may change nothing")).toContainText("writes it anyway");
      await expect(row(report, "out of range")).toContainText("leaves it to be refused");
      await expect(row(report, "two cards")).toContainText("replaces the first");
      expect(text).toContain("[Fail] The forecast runs\n    Error: <b>No workers</b>");
      expect(text).toContain("Active modules: on 1.2\n");
      expect(text).not.toContain(new URL(page.url()).host);
      expect(await table.exportWorld()).toEqual(before);
    });

    test("fails on a server that ignores chosen ids, and still finds its cards to remove", async ({ page }) => {
      const table = await busyTable(page, foundry);
      const before = await table.exportWorld();
      await table.setQuirks("keepIdIgnored");
      const report = await finished(await begin(table.gm));
      expect(await titles(report, "fail")).toEqual([
        "Statuses go on and off",
        "An effect is given, changed and ended, on a token too",
        "A new card keeps its chosen id",
        "One id never makes two cards",
        ...Array(3).fill("Commands are undone"),
      ]);
      expect(await table.exportWorld()).toEqual(before);
    });

    test("tidies up when its window is closed in mid-run, or the page is reloaded", async ({ page }) => {
      const table = await busyTable(page, foundry);
      const before = await table.exportWorld();

      const held = await holdAtFirstCard(table.gm);
      const report = await begin(table.gm);
      await held();
      expect(await table.exportWorld()).not.toEqual(before);
      await report.press("Escape");
      await expect(report).toHaveCount(0);
      await table.gm.evaluate(() => release());
      await expect.poll(() => table.exportWorld()).toEqual(before);

      await table.reloadSeat(table.gm);
      const heldAgain = await holdAtFirstCard(table.gm);
      await begin(table.gm);
      await heldAgain();
      await table.reloadSeat(table.gm);
      await expect.poll(async () => besidesReferee(await table.exportWorld())).toEqual(besidesReferee(before));
    });

    test("is the GM's alone, and loads only when asked for", async ({ page }) => {
      const scripts = [];
      page.on("response", (response) => {
        if (/\/systems\/.*\.js$/.test(response.url())) scripts.push(response.text());
      });
      const loaded = async () => (await Promise.all(scripts)).some((script) => script.includes("self-check/results"));
      const table = await openTable(page, { foundry });
      await openSettings(table.player);
      await expect(table.player.locator("#settings-config")).toBeVisible();
      await expect(button(table.player, "Check this installation")).toHaveCount(0);
      expect(await loaded()).toBe(false);
      await expect(await begin(table.gm)).toBeVisible();
      expect(await loaded()).toBe(true);
    });
  });
}

test("shows no encounter to a table that has none, and runs again and copies by keyboard", async ({ page }) => {
  const table = await openTable(page, { world: "empty" });
  const before = await table.exportWorld();
  await watch(table.player);
  const report = await finished(await begin(table.gm));
  expect(await titles(report, "fail")).toEqual([]);

  await button(report, "Run again").focus();
  await page.keyboard.press("Enter");
  await expect(report.getByRole("status")).toHaveText("Checking…");
  await finished(report);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(table.gm.locator("#notifications")).toContainText("on the clipboard");
  const chat = table.gm.locator("#chat-message");
  await chat.press("ControlOrMeta+v");
  await expect(chat).toHaveValue(/^Nothing failed[^]*\[Pass] Nothing temporary is left$/);
  expect(await noticed(table.player)).toEqual([]);
  expect(await table.exportWorld()).toEqual(before);
});

test("gives up on a check that hangs, and removes what it makes afterwards", async ({ page }) => {
  const table = await openTable(page);
  const before = await table.exportWorld();
  await table.gm.evaluate(() => {
    const clocks = [];
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => {
      clocks.push(new AbortController());
      return AbortSignal.any([timeout(ms), clocks.at(-1).signal]);
    };
    const { create } = Scene;
    Scene.create = async (data) => {
      Scene.create = create;
      clocks.at(-1).abort(new DOMException("", "TimeoutError"));
      await new Promise((resolve) => (globalThis.release = resolve));
      return (globalThis.late = await Scene.create(data));
    };
  });
  const report = await finished(await begin(table.gm));
  expect(await titles(report, "fail")).toEqual(["An unlinked token has its own health"]);
  await expect(row(report, "An unlinked token")).toContainText("No answer in 30 seconds.");
  await table.gm.evaluate(() => release());
  await table.gm.waitForFunction(() => globalThis.late);
  await expect.poll(() => table.exportWorld()).toEqual(before);
});

test("owns up to what it could not remove, and removes it at the next start", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm"] });
  const before = await table.exportWorld();
  await table.gm.evaluate(() => Hooks.on("preDeleteScene", () => false));
  const report = await finished(await begin(table.gm));
  expect(await titles(report, "fail")).toEqual(["Nothing temporary is left"]);
  await expect(row(report, "Nothing temporary is left")).toContainText("Scene.");
  await table.reloadSeat(table.gm);
  await expect.poll(async () => besidesReferee(await table.exportWorld())).toEqual(besidesReferee(before));
});

test("plays no fight from a window that is not the referee, which could not keep the clock still", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm"] });
  await table.addSeat("gm");
  const before = await table.exportWorld();
  const report = await finished(await begin(table.gm));
  expect(await titles(report, "fail")).toEqual([]);
  await expect(row(report, "A round is played").first()).toContainText("Another GM’s window");
  expect(await table.exportWorld()).toEqual(before);
});
