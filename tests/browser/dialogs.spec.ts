import { expect, test } from "@playwright/test";
import { button, cards, dialog, row } from "../support/clicks.ts";
import { ANN, BEA, editCombatant, GOG, HOB, ICK, notices, openFight, play } from "../support/seats.ts";

const giveAnn = (gm, ...items) =>
  gm.evaluate(async (data) => {
    const ann = game.actors.getName("Ann");
    await ann.createEmbeddedDocuments(
      "Item",
      data.map((item) => ({ ...item, system: { ruleset: ann.type, ...item.system } })),
    );
  }, items);
const target = (seat, ...ids) =>
  seat.evaluate((all) => {
    for (const { id, token } of game.combat.combatants)
      token.object.setTarget(all.includes(id), { releaseOthers: false });
  }, ids);
const rollAnn = (seat, ...args) =>
  seat.evaluate((given) => game.system.api.roll(game.actors.getName("Ann"), ...given), args);
const startRoll = (seat, ...args) =>
  seat.evaluate((given) => void game.system.api.roll(game.actors.getName("Ann"), ...given), args);
const CLIMBING = { name: "Climbing", type: "skill", system: { trait: "strength", rating: 2 } };
const AXE = { name: "Axe", type: "weapon", system: { damage: 3, equipped: true } };

test("a target who leaves is never swapped, and three targeted tokens ask which", async ({ page }) => {
  const table = await openFight(page, "keep", { goblins: 2 });
  const { gm, player } = table;
  await table.lead(ANN, GOG);
  await play(player, table.blow(ANN, GOG));
  await table.idle();
  const posted = await cards(player).count();
  for (const leaving of [{ hidden: true }, { defeated: true }]) {
    await button(row(player, "Ann"), "Attack").click();
    await expect(button(dialog(player), "Roll")).toBeFocused();
    await editCombatant(gm, GOG, leaving);
    await expect(dialog(player).getByRole("alert")).toContainText("That target cannot be chosen now");
    await page.keyboard.press("Enter");
    await editCombatant(gm, GOG, { hidden: false, defeated: false });
    await expect(dialog(player).getByRole("alert")).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expect(dialog(player)).toHaveCount(0);
  }
  await target(player, GOG, HOB, BEA);
  await button(row(player, "Ann"), "Attack").click({ modifiers: ["Shift"] });
  await expect(dialog(player).getByRole("alert")).toContainText("You have targeted 3 tokens");
  await expect(cards(player)).toHaveCount(posted);
});

test("dice seen in the picker outlast an undo and a reload", async ({ page }) => {
  const table = await openFight(page, "keep");
  const { gm, player } = table;
  await giveAnn(gm, CLIMBING);
  await table.lead(ANN, GOG);
  await play(gm, { move: "parry", actor: BEA });
  const dice = dialog(player).locator(".pkp-picker .dice button");
  await table.scriptDice(player, [7, 1, 3, 2]);
  await startRoll(player, { skill: "Climbing", targetNumber: 5, keep: "choose" }, { skipDialog: true });
  await expect(dice).toHaveText(["7", "3", "2", "1"]);
  await expect(dialog(player)).toHaveCount(1);
  await table.reloadSeat(player);
  await expect(dice).toHaveText(["7", "3", "2", "1"]);

  await play(gm, { move: "undo" });
  await play(gm, { move: "done", actor: ANN });
  await table.idle();
  await button(dialog(player), "Keep these for 10").press("Enter");
  await expect(dialog(player).getByRole("alert")).toContainText("Your dice are kept");
  await page.keyboard.press("Escape");
  await play(gm, { move: "undo" });
  await table.idle();
  expect(await rollAnn(player, { skill: "Climbing" }, { skipDialog: true })).toBe(true);
  await expect(cards(gm).last().locator(".total")).toHaveText("10");

  await table.scriptDice(player, [9, 9, 1, 1]);
  await rollAnn(player, { skill: "Climbing" }, { skipDialog: true });
  await expect(cards(gm).last().locator(".total")).toHaveText("18");
});

test("words typed in a dialog outlast the closing of declarations, and of the window", async ({ page }) => {
  const table = await openFight(page, "pin");
  const { gm, player } = table;
  await play(gm, { move: "start" });
  const words = dialog(player).locator("textarea");
  await button(row(player, "Ann"), "Declare").click();
  await expect(words).toBeFocused();
  await page.keyboard.type("I swing across");
  await play(gm, { move: "declare", actor: GOG, input: { target: BEA } }, { move: "close" });
  await table.idle();
  await expect(words).toHaveValue("I swing across");
  await play(gm, { move: "withdraw", actor: ANN });
  await expect(dialog(player).getByRole("alert")).toContainText("What you entered is kept");
  await expect(words).toHaveValue("I swing across");
  await page.keyboard.press("Escape");
  await play(gm, { move: "undo" }, { move: "undo" });
  await button(row(player, "Ann"), "Declare").click();
  await expect(words).toHaveValue("I swing across");
});

test("a click that the fight forbids is offered as a roll outside the turn", async ({ page }) => {
  const table = await openFight(page, "keep");
  const { gm, player } = table;
  await giveAnn(gm, AXE);
  await table.lead(GOG, ANN);
  await target(player, GOG);
  await player.evaluate(() => game.actors.getName("Ann").sheet.render({ force: true }).then(Boolean));
  await player
    .locator(".pkp-sheet")
    .getByRole("button", { name: /^(Roll )?Wisdom/ })
    .click({ modifiers: ["Shift"] });
  await expect(dialog(player)).toContainText("Ann must wait for their side’s turn");
  await button(dialog(player), "Roll outside the turn").click();
  await expect(cards(gm).last()).toContainText("Outside the turn");
  await expect(cards(gm).last()).toContainText("Ann rolls");
  expect(await rollAnn(player, { weapon: "Axe" }, { skipDialog: true })).toBe(false);
  await expect(notices(player)).toContainText("Ann must wait");
});

test("api.roll refuses each bad argument by name, and rolls nothing", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm"] });
  await table.takeWrites();
  const said = await table.gm.evaluate(async () => {
    const warnings = [];
    ui.notifications.warn = (message) => void warnings.push(message);
    const skip = { skipDialog: true };
    const calls = [
      [{ rating: "wisdom", rollmode: "gm" }, skip],
      ["wisdom", skip],
      [null, skip],
      [{ rating: "wisdom", modifier: NaN }, skip],
      [{ rating: "wisdom", targetNumber: Infinity }],
      [{ rating: "wisdon" }],
      [{ weapon: "abcdefghijklmnop" }],
      [{ skill: "Flying" }],
      [{ item: "Wand" }],
      [{ rating: "wisdom", trigger: "now" }, skip],
      [{ rating: "wisdom" }, { skipdialog: true }],
      [{ rating: "wisdom" }, null],
    ];
    const results = [];
    for (const call of calls) results.push(await game.system.api.roll(game.actors.getName("Ann"), ...call));
    results.push(await game.system.api.roll(null));
    return { results: [...new Set(results)], warnings };
  });
  const causes = [
    "rollmode",
    "wisdom",
    "null",
    "modifier: NaN",
    "Infinity",
    "wisdon",
    "abcdefghijklmnop",
    "Flying",
    "Wand",
    "trigger",
    "skipDialog",
    "skipDialog",
    "no longer exists",
  ];
  expect(said).toEqual({ results: [false], warnings: causes.map((cause) => expect.stringContaining(cause)) });
  expect(await table.takeWrites()).toEqual([]);
});

test("a prompt's buttons stay on its card through a GM's calls, and take words along", async ({ page }) => {
  const table = await openFight(page, "pin");
  const { gm, player } = table;
  await table.lead(GOG, ANN);
  await play(gm, table.blow(GOG, ANN));
  const call = cards(player).first().locator(".pkp-call");
  await call.getByRole("textbox").fill("I duck");
  await play(
    gm,
    { move: "harm", input: { fighters: ICK, amount: 1 } },
    { move: "renameSide", input: { sideName: "Us" } },
  );
  await expect(cards(player)).toHaveCount(2);
  await expect(call.getByRole("textbox")).toHaveValue("I duck");
  await call.getByRole("button").first().click();
  await expect(cards(gm).last()).toContainText("I duck");
  await expect(call).toHaveCount(0);
});

test("an item is used in two clicks outside a fight and in one, on the targeted tokens", async ({ page }) => {
  const table = await openFight(page, "keep");
  const { gm, player } = table;
  const use = (name, type, more) => ({
    name,
    type,
    system: { quantity: 2, use: { enabled: true, range: 0, ...more } },
  });
  await giveAnn(
    gm,
    use("Tonic", "gear", { limit: "quantity", healing: "3" }),
    use("Breather", "special", { targets: "self", healing: "1" }),
    use("Sparks", "special", { targets: "several", count: 3, damage: "2" }),
  );
  const lost = (...ids) =>
    gm.evaluate(
      (all) =>
        all.map((id) => game.combat.combatants.get(id).actor.system.tracks.health).map(({ value, max }) => max - value),
      ids,
    );

  await target(player, GOG, ICK);
  await startRoll(player, { item: "sparks" });
  await expect(dialog(player).getByRole("checkbox", { checked: true, name: /Gog|Hob|Ick/ })).toHaveCount(2);
  await dialog(player).locator("[type=submit]").click();
  await expect.poll(() => lost(GOG, HOB, ICK)).toEqual([2, 0, 2]);
  await expect(cards(player)).toHaveCount(1);

  await target(player, GOG);
  expect(await rollAnn(player, { item: "Tonic" }, { skipDialog: true })).toBe(true);
  expect(await lost(GOG)).toEqual([0]);
  expect(await gm.evaluate(() => game.actors.getName("Ann").items.getName("Tonic").system.quantity)).toBe(1);

  await target(player, GOG, HOB);
  expect(await rollAnn(player, { item: "Breather" }, { skipDialog: true })).toBe(true);
  await expect(cards(player).last()).toContainText("Ann uses Breather.");

  await table.lead(ANN, GOG);
  await target(player, HOB, ICK);
  expect(await rollAnn(player, { item: "Sparks" }, { skipDialog: true })).toBe(true);
  await expect.poll(() => lost(GOG, HOB, ICK)).toEqual([0, 2, 4]);
});
