import { expect, test } from "@playwright/test";
import { button, cards, dialog, GAMES, row, tracker } from "../support/clicks.ts";
import { createActor, shown, type } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";

/** Each game's names. The boss is rated 30 in what is `raised`, so that nobody resists it. */
const WORDS = {
  pin: { strength: "Physical Strength", track: "physical", bonus: "Bonus to Physical", raised: ["Physical Strength"] },
  keep: { strength: "Strength", track: "health", bonus: "Bonus to Health", raised: ["Strength"] },
  pool: { strength: "Stature", track: "health", bonus: "Bonus to Health", raised: ["Stature", "Power"] },
};
const GOBLINS = ["Gog", "Hob", "Ick"];

for (const world of GAMES) {
  test(`a GM builds the seven things of ${world} by clicks, and uses them`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 1500, height: 1000 });
    const { strength, track, bonus, raised } = WORDS[world];
    const table = await openTable(page, { world: "empty", seats: ["gm"], foundry: world === "keep" ? 13 : 14 });
    const { gm } = table;
    const [sheet, editor] = [gm.locator(".pkp-actor-sheet"), gm.locator(".pkp-effect-editor")];
    const item = gm.locator(".pkp-item-sheet:not(.pkp-effect-editor)");
    const field = (within, label) => within.getByLabel(label, { exact: true });
    const close = async (window) => {
      await button(window, /^Close/).click();
      await expect(window).toHaveCount(0);
    };
    const make = async (list, name, build) => {
      await button(sheet, `Add to ${list}`).click();
      await type(field(item, "Name"), name);
      await build();
      await close(item);
    };
    const withEffect = async (add, build) => {
      await button(item, add).click();
      await build();
      await close(editor);
    };
    const resisted = async () => {
      await field(item, "Roll").selectOption(raised.at(-1));
      await field(item, "Resisted by").selectOption({ index: 1 });
    };

    const goblins = [];
    for (const name of GOBLINS) {
      const data = { name, type: world, system: { bonuses: { [track]: 90 } }, prototypeToken: { disposition: 1 } };
      goblins.push(await createActor(table, data, 0));
    }
    const left = () => Promise.all(goblins.map(async (uuid) => (await shown(table, uuid, track)).value));

    await test.step("build", async () => {
      await button(gm, "Actors").click();
      await button(gm, "Create actor").click();
      await type(gm.getByLabel("Name"), "Wyrm");
      for (const rating of raised) await type(field(sheet, `${rating}, as a number`), "30");
      await type(field(sheet, bonus), "200");
      await make("Specials", "Breath", async () => {
        await type(field(item, "Damage"), "4");
        await field(item, "Targets").selectOption("All near a point");
        await field(item, "Limit").selectOption("Per fight");
      });
      await make("Specials", "Hold", async () => {
        await resisted();
        await withEffect("Add an effect to give", () => field(editor, "Stunned").check());
      });
      await make("Gear", "Ring", async () => {
        await withEffect("Add an effect for its holder", async () => {
          await button(editor, "Add a change").click();
          await field(editor, "Change 1: what").selectOption(strength);
          await type(field(editor, "Change 1: by"), "+2");
        });
      });
      await make("Specials", "Sting", async () => {
        await withEffect("Add an effect to give", async () => {
          await field(editor, "Poisoned").check();
          await field(editor, "Each round").selectOption("Damage");
          await type(field(editor, "Amount"), "2");
        });
      });
      await make("Gear", "Potion", async () => {
        await field(item, "Can be used").check();
        await type(field(item, "Healing"), "5");
      });
      await make("Specials", "Sweep", async () => {
        await type(field(item, "Damage"), "3");
        await field(item, "Targets").selectOption("Several");
        await resisted();
      });
      await button(sheet, "Done").click();
    });

    const confirm = async (targets) => {
      for (const name of targets) {
        await dialog(gm).getByLabel(name).check();
      }
      await dialog(gm).locator("[type=submit]").click();
      await expect(dialog(gm)).toHaveCount(0);
      await table.idle();
    };
    const use = async (name, ...targets) => {
      await button(sheet, `Use ${name}`).click();
      await confirm(targets);
    };
    const wyrm = await gm.evaluate(() => game.actors.getName("Wyrm").uuid);

    await test.step("use them outside a fight", async () => {
      await expect(sheet.locator(".pkp-character")).toHaveClass(/compact/);
      await field(sheet, "Equip Ring").check();
      await expect(button(sheet, `Roll ${strength}, rated 32`)).toContainText("+2 from Ring");

      const before = await left();
      await use("Breath", ...GOBLINS);
      expect(await left()).toEqual(before.map((value) => value - 4));
      await expect(button(sheet, "Use Breath")).toContainText("0 left");

      await use("Hold", "Hob");
      expect(await gm.evaluate(() => [...game.actors.getName("Hob").statuses])).toEqual(["stunned"]);

      const { max } = await shown(table, wyrm, track);
      await type(sheet.locator(`[data-track=${track}] input`), "-8");
      await use("Potion");
      expect((await shown(table, wyrm, track)).value).toBe(max - 8 + 5);
      await expect(button(sheet, "Use Potion")).toContainText("0 left");
      await use("Sting", "Gog");
    });

    await test.step("and in one", async () => {
      await close(sheet);
      await gm.evaluate(async () => {
        const combatants = game.actors.map(({ id }) => ({ actorId: id }));
        await (await Combat.create({ scene: null, combatants })).activate();
      });
      await button(gm, "Combat").click();
      await button(tracker(gm), "Begin Combat").click();
      const [gog] = await left();
      for (const round of [2, 3, 4, 5]) {
        await gm.evaluate(() => game.combat.nextRound());
        await gm.waitForFunction((round) => game.combat.round === round, round);
      }
      expect((await left())[0]).toBe(gog - 3 * 2);
      expect(await gm.evaluate(() => game.actors.getName("Gog").effects.size)).toBe(0);

      const before = await left();
      await button(tracker(gm), "More for Wyrm").click();
      for (let turns = 0; turns < 20 && !(await button(row(gm, "Wyrm"), /Sweep/).count()); turns++) {
        await gm.evaluate(() => game.combat.nextTurn());
        await table.idle();
      }
      await button(row(gm, "Wyrm"), /Sweep/).click();
      await confirm(GOBLINS);
      await gm.evaluate(() => game.combat.nextRound());
      expect((await left()).map((value, index) => value < before[index])).toEqual([true, true, true]);
      await expect(cards(gm).filter({ hasText: "Sweep" }).filter({ hasText: "Ick" }).last()).toBeVisible();
    });
  });
}
