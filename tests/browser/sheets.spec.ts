import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button, GAMES } from "../support/clicks.ts";
import { notices } from "../support/seats.ts";
import { createActor, openSheet, pip, shown, stored, type, update } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";

const MARKUP = `<img src=x onerror="console.error('ran')"> "Ada" \`\${1}\``;
const KNIGHT = {
  type: "keep",
  system: { ratings: { strength: 4, toughness: 3 } },
  items: [
    { name: "Climb", type: "skill", sort: 1, system: { trait: "strength", rating: 2 } },
    { name: "Swim", type: "skill", sort: 2, system: { trait: "toughness", rating: 1 } },
    { name: "Mail", type: "armour", system: { rating: 2 } },
  ],
};

for (const foundry of [13, 14] as const) {
  test.describe(`sheets on v${foundry}`, () => {
    let table;
    test.beforeEach(async ({ page }) => {
      table = await openTable(page, { foundry });
    });

    test("a blank character opens in edit mode, where pips set ratings and budgets warn", async () => {
      const ada = await createActor(table, { type: "keep" });
      const sheet = await openSheet(table.player, ada);
      await pip(sheet, "Toughness", 5).click();
      await expect(sheet.locator("[data-budget]")).toHaveText(/15 of 15\s*$/);
      await pip(sheet, "Style", 2).press("ArrowRight");
      await expect(sheet.locator("[data-budget]")).toContainText("1 over");
      await expect(pip(sheet, "Style", 3)).toBeFocused();
      await type(sheet.getByLabel("Bonus to Health"), " + 2 ");
      await expect(sheet.getByLabel("Health", { exact: true })).toHaveValue("27");
      await type(sheet.getByLabel("Bonus to Health"), "1 000");
      await expect(notices(table.player)).toContainText("1000 is out of range");
      await expect(sheet.getByLabel("Bonus to Health")).toHaveValue("+2");
      await type(sheet.getByLabel("Bonus to Health"), "");
      await expect(sheet.getByLabel("Health", { exact: true })).toHaveValue("25");
      await sheet.getByLabel("Side").selectOption("Party");
      await sheet.getByLabel("Linked").check();
      expect(await stored(table, ada)).toMatchObject({
        system: { ratings: { toughness: 5, style: 3 } },
        prototypeToken: { disposition: 1, actorLink: true },
      });
      await button(sheet, "Done").click();
      await expect(button(sheet, "Roll Toughness, rated 5")).toBeVisible();
    });

    test("a track takes numbers as people type them, and is never overwritten with junk", async () => {
      const ada = await createActor(table, KNIGHT);
      const sheet = await openSheet(table.player, ada);
      const health = sheet.getByLabel("Health", { exact: true });
      const cases = [
        [" 1 2 ", 15, "is not a whole number"],
        [" 12 ", 12],
        ["-3", 9],
        ["+1", 10],
        ["", 10, "Health was left empty"],
        ["2.5", 10, "“2.5” is not a whole number"],
        ["lots", 10, "“lots” is not a whole number"],
      ];
      for (const [typed, value, notice] of cases) {
        await type(health, typed);
        await expect(health).toHaveValue(String(value));
        if (notice) await expect(notices(table.player)).toContainText(notice);
        expect((await stored(table, ada)).system.health.value).toBe(value);
      }
      await button(sheet, "Lower Health by 1").evaluate((minus) => [1, 2, 3].forEach(() => minus.click()));
      await expect(health).toHaveValue("7");
      await button(sheet, "Rest").click();
      await expect(health).toHaveValue("15");
    });

    test("Shift-clicking a rating or a skill rolls it", async () => {
      const sheet = await openSheet(table.player, await createActor(table, KNIGHT));
      const cards = table.gm.locator(".chat-message");
      await button(sheet, "Roll Strength, rated 4").click({ modifiers: ["Shift"] });
      await expect(cards.last()).toContainText("4k4");
      await button(sheet, /^Roll Climb/).click({ modifiers: ["Shift"] });
      await expect(cards.last()).toContainText("6k4");
    });

    test("items are equipped, sorted, added, edited and deleted", async () => {
      const ada = await createActor(table, KNIGHT);
      const sheet = await openSheet(table.player, ada);
      await sheet.getByLabel("Equip Mail").check();
      await expect(sheet.locator("[data-derived=defence] dd").first()).toHaveText(String(5 + 1 + 2));
      const skills = sheet.locator("[data-list=skill] li");
      await skills.last().dragTo(skills.first());
      await expect(skills).toContainText(["Swim", "Climb"]);

      await button(sheet, "Edit").click();
      await pip(sheet, "Swim", 0).click();
      await button(sheet, "Add to Weapons").click();
      const item = table.player.locator(".pkp-item-sheet");
      await type(item.getByLabel("Name"), MARKUP);
      await expect(sheet.locator("[data-list=weapon]")).toContainText(MARKUP);
      await pip(item, "Damage", 3).click();
      // Strength 4 adds 1.
      await expect(sheet.locator("[data-list=weapon]")).toContainText("Damage 4");
      await button(sheet, `Delete ${MARKUP}`).press("Enter");
      await expect(table.player.locator("dialog")).toContainText(MARKUP);
      await button(table.player, "Yes").click();
      await expect(item).toHaveCount(0);
      const { items } = await stored(table, ada);
      expect(items.map(({ name, system }) => `${name} ${system.rating}`)).toEqual(["Climb 2", "Swim 0", "Mail 2"]);
    });

    test("an unowned item chooses its game, and shows only that game's properties", async () => {
      const data = { name: "Pike", type: "weapon", system: { ruleset: "keep", rating: 2, damage: 3 } };
      const pike = await table.gm.evaluate(async (data) => (await Item.create(data)).uuid, data);
      const sheet = await openSheet(table.gm, pike);
      const properties = sheet.locator(".pkp-property > :first-child");
      const common = ["Ranged", "Reach or range In cells, on a map", "Price"];
      await expect(properties).toHaveText(["Game", "Uses", "Attack bonus", "Damage", "Cost to attack", ...common]);
      await sheet.getByLabel("Game").selectOption("Pool");
      await expect(properties).toHaveText(["Game", "Damage", ...common]);
      expect(await shown(table, pike, "gear")).toMatchObject({ trait: "", rating: 0, damage: 3 });
    });

    test("notes being written survive a wound, and saving them does not heal it", async () => {
      const ada = await createActor(table, KNIGHT);
      const sheet = await openSheet(table.player, ada);
      await sheet.getByRole("tab", { name: "Notes" }).press("Enter");
      await button(sheet, "Edit text").click();
      await sheet.getByRole("textbox", { name: "Text" }).fill("Owes the ferryman.");
      await update(table.gm, ada, { "system.health.value": 4 });
      await expect(sheet.getByLabel("Health", { exact: true })).toHaveValue("4");
      await button(sheet, "Save text").click();
      expect((await stored(table, ada)).system).toMatchObject({ notes: "Owes the ferryman.", health: { value: 4 } });
    });

    test("half-typed text survives another's update, and is saved once, when it is finished", async () => {
      const ada = await createActor(table, KNIGHT);
      const sheet = await openSheet(table.player, ada);
      const health = sheet.getByLabel("Health", { exact: true });
      const { keyboard } = table.page;
      const wound = async (value) => {
        await update(table.gm, ada, { "system.health.value": value });
        await expect(sheet.locator(".pkp-track .pkp-bar")).toHaveAttribute("style", new RegExp(`--value: ${value};`));
      };
      const endings = [
        { typed: "-3", keys: ["Enter"], left: 14 - 3 },
        { typed: "-4", keys: ["Tab"], left: 14 - 4 },
        { typed: "-1", keys: ["2", "Enter"], left: 14 - 12 },
        { typed: "-", keys: ["5", "Tab"], left: 14 - 5 },
      ];
      for (const { typed, keys, left } of endings) {
        await health.fill(typed);
        await wound(13);
        await wound(14);
        await expect(health).toHaveValue(typed);
        expect((await stored(table, ada)).system.health.value).toBe(14);
        for (const key of keys) await keyboard.press(key);
        await expect(health).toHaveValue(String(left));
        expect((await stored(table, ada)).system.health.value).toBe(left);
      }
    });

    test("an item's half-typed name keeps its caret through another's update", async () => {
      const ada = await createActor(table, KNIGHT);
      const mail = await table.gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Mail").uuid, ada);
      const sheet = await openSheet(table.player, mail);
      const name = sheet.getByLabel("Name");
      await name.fill("Rng mail");
      for (const key of ["Home", "ArrowRight"]) await name.press(key);
      await update(table.gm, mail, { "system.rating": 3 });
      await expect(pip(sheet, "Rating", 3)).toBeChecked();
      await table.page.keyboard.type("i\n");
      expect(await stored(table, mail)).toMatchObject({ name: "Ring mail", system: { rating: 3 } });
    });

    test("an item dragged from a compendium is added if it is of the actor's game, and refused if not", async () => {
      const ada = await createActor(table, { type: "keep" });
      const sheet = await openSheet(table.player, ada, { left: 320, width: 380 });
      const drag = async (pack, name) => {
        await button(table.player, pack).press("Enter");
        await button(table.player, name).dragTo(sheet.locator("[data-application-part=header]"));
      };
      await button(table.player, "Compendia").press("Enter");
      await drag("Keep: Skills and Equipment", "Rapier");
      await expect(sheet.locator("[data-list=weapon]")).toContainText("Rapier");
      await drag("Pool: Skills and Equipment", "Sabre");
      await expect(notices(table.player)).toContainText("Sabre is made for Pool, and this character plays Keep.");
      expect((await stored(table, ada)).items).toMatchObject([
        { name: "Rapier", system: { ruleset: "keep", trait: "dexterity", rating: 1, damage: 2 } },
      ]);
    });

    test("an unlinked token's sheet changes that token alone", async () => {
      const [token, own, base] = await table.gm.evaluate(() => {
        const { uuid, actor, actorId } = game.scenes.active.tokens.find(({ actorLink }) => !actorLink);
        return [uuid, actor.uuid, game.actors.get(actorId).uuid];
      });
      const before = await stored(table, base);
      const sheet = await openSheet(table.gm, own);
      await type(sheet.getByLabel("Health", { exact: true }), "1");
      await expect(sheet.locator(".pkp-track .pkp-bar")).toHaveAttribute("style", /--value: 1;/);
      await button(sheet, "Edit").click();
      await sheet.getByLabel("Side").selectOption("Bystanders");
      expect((await stored(table, token)).disposition).toBe(0);
      expect((await stored(table, own)).system.health.value).toBe(1);
      expect(await stored(table, base)).toEqual(before);
    });

    test("the picture is changed from the keyboard", async () => {
      const ada = await createActor(table, { type: "pool" });
      const img = "systems/pin-keep-pool/assets/items/shield.svg";
      await button(await openSheet(table.player, ada), "Change the picture").press("Enter");
      await type(table.player.getByLabel("Path to the image"), img);
      await expect.poll(async () => (await stored(table, ada)).img).toBe(img);
    });

    test("a limited viewer gets only name and picture, and an observer cannot roll", async () => {
      const secret = { ...KNIGHT, system: { notes: "A traitor." } };
      const limited = await openSheet(table.player, await createActor(table, secret, 1));
      await expect(limited.locator(".window-content")).toHaveText("Ada");
      expect(await limited.innerHTML()).not.toMatch(/traitor|Climb|Health|Strength/);
      const observed = await openSheet(table.player, await createActor(table, secret, 2));
      await expect(button(observed, /^Roll Strength/)).toBeDisabled();
      await expect(button(observed, /^Roll Climb/)).toBeDisabled();
      await expect(button(observed, "Edit")).toHaveCount(0);
      await observed.getByRole("tab", { name: "Notes" }).click();
      await expect(observed.getByText("A traitor.")).toBeVisible();
    });

    test("a rating or a skill dragged to the hotbar makes one macro, which rolls it", async () => {
      const ada = await createActor(table, { ...KNIGHT, name: MARKUP });
      const sheet = await openSheet(table.player, ada, { top: 0, height: 520 });
      const slot = (number) => table.player.locator(`#hotbar [data-slot="${number}"]`);
      for (const number of [1, 2]) {
        await sheet.locator("[data-rating=strength]").dragTo(slot(number));
        await expect(slot(number)).toHaveAccessibleName(`Slot ${number}: ${MARKUP}: Strength`);
      }
      await sheet.locator("[data-item-id]", { hasText: "Climb" }).dragTo(slot(3));
      await expect(slot(3)).toHaveAccessibleName(/Climb/);
      expect(await table.player.evaluate(() => game.macros.size)).toBe(2);
      await slot(3).click();
      await expect(table.player.getByText("6k4").first()).toBeVisible();
      await table.page.keyboard.press("Escape");
      await table.gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Climb").delete(), ada);
      await table.idle();
      await slot(3).click();
      await expect(notices(table.player).locator(".notification")).toHaveCount(1);
      await expect(table.player.locator(".pkp-dialog")).toHaveCount(0);
    });
  });
}

for (const world of GAMES) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`${world}'s sheets pass axe and fit a narrow window in ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      const table = await openTable(page, { world, seats: ["gm"] });
      const [actor, item, npc] = await table.gm.evaluate(async () => {
        const armed = game.actors.find(
          ({ items, hasPlayerOwner }) => hasPlayerOwner && items.some(({ type }) => type === "weapon"),
        );
        const weapon = armed.items.find(({ type }) => type === "weapon");
        const foe = game.actors.find(({ hasPlayerOwner }) => !hasPlayerOwner);
        const changes = [{ key: `system.ratings.${Object.keys(armed.system.ratings)[1]}`, mode: 2, value: "-1" }];
        const curses = [armed, foe, weapon].map((parent) =>
          ActiveEffect.create({ name: "Curse", changes }, { parent }),
        );
        await weapon.update({ "system.use": { enabled: true, damage: "2d6", limit: "rest", removes: ["prone"] } });
        for (const named of [armed, weapon, foe, ...(await Promise.all(curses))])
          await named.update({ name: "Wolfeschlegelsteinhausenbergerdorff".repeat(3) });
        return [armed.uuid, weapon.uuid, foe.uuid];
      });
      const check = async (sheet) => {
        const axe = new AxeBuilder({ page }).include(["iframe[name=gm]", ".pkp-sheet"]);
        expect((await axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]).analyze()).violations).toEqual([]);
        const spilling = await sheet
          .locator("[data-application-part], .pkp-panel")
          .evaluateAll((parts) =>
            parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
          );
        expect(spilling).toEqual([]);
        const shadowing = await sheet
          .locator("[name]")
          .evaluateAll((controls) =>
            controls.map(({ name }) => name).filter((name) => name in HTMLFormElement.prototype),
          );
        expect(shadowing, "Controls whose names hide a member of their form").toEqual([]);
      };
      const sheet = await openSheet(table.gm, actor, { width: 380, left: 0 });
      await check(sheet);
      await button(sheet, "Edit").click();
      await expect(button(sheet, "Done")).toBeVisible();
      await check(sheet);
      await sheet.getByRole("tab", { name: "Notes" }).click();
      await openSheet(table.gm, npc, { width: 380, left: 800 });
      const details = await openSheet(table.gm, item, { width: 380, left: 400 });
      await details.locator("[data-action=openEffect]").press("Enter");
      await expect(table.gm.locator(".pkp-effect-editor")).toBeVisible();
      await check(table.gm.locator(".pkp-sheet"));
    });
  }
}
