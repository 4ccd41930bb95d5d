import { expect, test } from "@playwright/test";
import { ratingIds } from "../../src/rules/character.ts";
import { findRuleSet } from "../../src/rules/registry.ts";
import { button, cards, command, dialog, row, stageFight, standings } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

/** The player's Ada and the GM's orc, with every rating 2. No fight is running. */
async function ordinaryPair(page, id, adasItems = [{ type: "weapon", id: "Stick", damage: 1 }]) {
  const ratings = Object.fromEntries(ratingIds(findRuleSet(id).sheet.groups).map((rating) => [rating, 2]));
  const table = await openTable(page, { world: "empty" });
  await stageFight(table, id, [
    { id: "Ada", side: "friendly", ratings, items: adasItems },
    { id: "Orc", side: "hostile", ratings },
  ]);
  await table.player.evaluate(async () => {
    await game.actors.getName("Ada").sheet.render({ force: true });
  });
  return table;
}

const onSheet = (seat, name) =>
  seat.locator(".pkp-sheet").getByRole("button", { name: new RegExp(`^(Roll )?${name}`) });
const STEALTH = { type: "skill", id: "Stealth", trait: "dexterity", rating: 2 };

// Each rolls 4 on every die. The chances are of meeting the target number with a modifier of +1.
const CHECKS = [
  {
    id: "pin",
    rating: "Physical Agility",
    sides: 6,
    dice: 1,
    total: 6,
    targetNumber: 7,
    chance: "50%",
    tie: "Nobody wins",
  },
  { id: "keep", rating: "Dexterity", sides: 10, dice: 2, total: 8, targetNumber: 9, chance: "79%", tie: "Ada wins" },
  { id: "pool", rating: "Agility", sides: 10, dice: 2, total: 8, targetNumber: 9, chance: "79%", tie: "Nobody wins" },
];

for (const { id, rating, sides, dice, total, targetNumber, chance, tie } of CHECKS) {
  test(`${id}: a check against a target number, then an opposed roll between two owners`, async ({ page }) => {
    const table = await ordinaryPair(page, id);
    const { gm, player } = table;
    const fours = (seat) => table.scriptDice(seat, Array(dice).fill(4), sides);

    await onSheet(player, rating).click();
    await dialog(player).getByLabel("Target number").fill(` ${targetNumber} `);
    await dialog(player).getByLabel("Modifier").fill("one");
    await expect(dialog(player).getByRole("alert")).toContainText("“one” is not a whole number");
    await button(dialog(player), "Roll").click();
    await dialog(player).getByLabel("Modifier").fill("+1");
    await expect(dialog(player).locator(".chance")).toContainText(chance);
    await fours(player);
    await button(dialog(player), "Roll").click();
    await expect(cards(player)).toHaveCount(1);
    await expect(cards(gm).last()).toContainText(`${total + 1} meets the target number of ${targetNumber}`);

    await onSheet(player, rating).click();
    await dialog(player).getByLabel("Orc").check();
    await fours(player);
    await button(dialog(player), "Roll").click();
    await expect(cards(player).last()).toContainText("Ada challenges Orc");
    await expect(button(player, "Answer as Orc")).toHaveCount(0);
    await fours(gm);
    await button(gm, "Answer as Orc").click({ modifiers: ["Shift"] });
    await expect(cards(player).last()).toContainText(tie);
    await expect(cards(player).last().locator(".total")).toHaveText([`${total}`, `${total}`]);
    await expect(button(gm, "Answer as Orc")).toHaveCount(0);
  });
}

test("only the earliest answer to an opposed roll counts", async ({ page }) => {
  const table = await ordinaryPair(page, "keep");
  const { gm, player } = table;
  const gm2 = await table.addSeat("gm2");
  await player.evaluate(() =>
    game.system.api.roll(game.actors.getName("Ada"), { rating: "style", target: "orc" }, { skipDialog: true }),
  );
  for (const seat of [gm, gm2]) await button(seat, "Answer as Orc").click();
  await button(dialog(gm2), "Roll").click();
  await expect(cards(gm).last()).toContainText("wins");
  await button(dialog(gm), "Roll").press("Enter");
  await expect(cards(player).filter({ hasText: "wins" })).toHaveCount(2);
  await expect(cards(player).filter({ hasText: "Does not count" })).toHaveCount(1);
  await expect(cards(player).last()).toContainText("Does not count");
});

test("the picker offers the dice that are not 10s, and closing it keeps the highest", async ({ page }) => {
  const table = await ordinaryPair(page, "keep", [STEALTH]);
  const { player } = table;
  const picker = player.locator(".pkp-picker");
  const rollAndChoose = async () => {
    await table.scriptDice(player, [10, 10, 5, 2, 10, 9, 4]);
    await onSheet(player, "Stealth").click();
    await dialog(player).getByLabel("Choose").check();
    await button(dialog(player), "Roll").click();
    await expect(picker.locator(".dice button")).toHaveText(["9", "5", "4", "2"]);
  };

  await rollAndChoose();
  await expect(cards(player)).toHaveCount(0);
  for (const face of ["4", "2"]) await button(picker, face).click();
  await button(picker, "Keep these for 36").click();
  await expect(cards(player).locator(".total")).toHaveText(["36"]);

  await rollAndChoose();
  await page.keyboard.press("Escape");
  await expect(cards(player).locator(".total")).toHaveText(["36", "44"]);
});

test("in a fight, a click on a weapon attacks and a click on a trait costs a point", async ({ page }) => {
  const table = await ordinaryPair(page, "keep", [{ type: "weapon", id: "Axe", trait: "strength", damage: 3 }]);
  const { gm, player } = table;
  await command(gm, "ambush", undefined, { ambusher: "friendly" });
  await command(gm, "start");
  await table.scriptDice(player, [4], 6);
  await onSheet(player, "Axe").click({ modifiers: ["Shift"] });
  // 4 + 2 just reaches Defence 6, for the axe's 3.
  await expect.poll(() => standings(gm)).toMatchObject({ Orc: { health: 7 } });
  await onSheet(player, "Wisdom").click({ modifiers: ["Shift"] });
  await expect(row(gm, "Ada").locator(".pkp-pip.on")).toHaveCount(1);
});

test("a check in text rolls for the reader, and the GM can post it as a request", async ({ page }) => {
  const table = await ordinaryPair(page, "keep", [STEALTH]);
  const { gm, player } = table;
  await player.evaluate(async () => {
    await game.actors.getName("Ada").sheet.close();
  });
  await gm.evaluate(async () => {
    await ChatMessage.create({
      content: "@Check[ stealth  15 ] or @Check[DEXTERITY]{Leap} or @Check[Juggling 10]",
    });
  });

  await button(player, "Juggling check against 10").click();
  await expect(dialog(player)).toContainText("Ada lacks Juggling. Choose what to roll untrained.");
  await page.keyboard.press("Escape");
  await button(player, "Leap").click({ modifiers: ["Shift"] });
  await expect(cards(gm).last()).toContainText("2k2");

  await button(gm, "Ask everyone for this roll").first().click();
  await table.scriptDice(player, [1, 7, 8, 2]);
  await button(cards(player), "stealth check against 15").click({ modifiers: ["Shift"] });
  await expect(cards(gm).last()).toContainText("15 meets the target number of 15");
});

test("a player can answer the GM's private challenge, and learns nothing of its dice", async ({ page }) => {
  const table = await ordinaryPair(page, "keep");
  const { gm, player } = table;
  await player.evaluate(() =>
    game.actors
      .getName("Ada")
      .sheet.close()
      .then(() => {}),
  );
  await table.scriptDice(gm, [9, 8]);
  const input = { rating: "style", target: "Ada", rollMode: "gm" };
  await gm.evaluate((roll) => game.system.api.roll(game.actors.getName("Orc"), roll, { skipDialog: true }), input);
  await table.scriptDice(player, [1, 2]);
  await button(player, "Answer as Ada").click({ modifiers: ["Shift"] });

  await expect(cards(gm).last()).toContainText("17 beats 3");
  await expect(cards(player).last()).toContainText("The result is hidden");
  await expect(cards(player).last().locator(".total")).toHaveText(["3"]);
  // Dice So Nice shows a message's rolls, and has already dealt with the challenger's.
  expect(await player.evaluate(() => game.messages.contents.at(-1).rolls.map(({ total }) => total))).toEqual([3]);
});

const challenge = (seat, name, input) =>
  seat.evaluate(([who, roll]) => game.system.api.roll(game.actors.getName(who), roll, { skipDialog: true }), [
    name,
    { rating: "style", ...input },
  ] as const);

test("a player who challenges in private reads the result", async ({ page }) => {
  const table = await ordinaryPair(page, "keep");
  const { gm, player } = table;
  await table.scriptDice(player, [9, 8]);
  await challenge(player, "Ada", { target: "Orc", rollMode: "gm" });
  await table.scriptDice(gm, [1, 2]);
  await button(gm, "Answer as Orc").click({ modifiers: ["Shift"] });
  await expect(cards(player).last()).toContainText("17 beats 3");
});

test("a private answer's dice are not handed to a private challenger", async ({ page }) => {
  const table = await ordinaryPair(page, "keep");
  const { gm, player } = table;
  await challenge(player, "Ada", { target: "Orc", rollMode: "self" });
  await button(gm, "Answer as Orc").click();
  await dialog(gm).getByLabel("GM and me").check();
  await button(dialog(gm), "Roll").click();
  await expect(cards(player)).toHaveCount(2);
  const readable = (seat) => seat.evaluate(() => game.messages.contents.at(-1).isContentVisible);
  expect([await readable(gm), await readable(player)]).toEqual([true, false]);
});

test("a check calls a linked actor what the tracker calls it", async ({ page }) => {
  const table = await ordinaryPair(page, "keep");
  const { gm, player } = table;
  await gm.evaluate(async () => {
    await game.combat.combatants.find(({ name }) => name === "Orc").update({ name: "Stranger" });
  });
  await table.idle();
  await onSheet(player, "Wisdom").click();
  await expect(dialog(player)).toContainText("Stranger");
  await expect(dialog(player)).not.toContainText("Orc");
});

test("a check from the sidebar does not name an actor whose only token is hidden", async ({ page }) => {
  const table = await openTable(page);
  const { gm, player } = table;
  await gm.evaluate(async () => {
    await game.combat.combatants.find(({ name }) => name === "Bandit").update({ hidden: true });
  });
  await challenge(gm, "Bandit", {});
  await table.idle();
  await expect(cards(gm)).toContainText("Bandit");
  await expect(cards(player).filter({ hasText: "Bandit" })).toHaveCount(0);
});

test("a double click on a check in text posts one request, which those without the skill roll untrained", async ({
  page,
}) => {
  const table = await openTable(page, { seats: ["gm"] });
  const { gm } = table;
  await gm.evaluate(async () => {
    const [lacking, skilled] = game.combat.combatants.contents;
    const system = { ruleset: "keep", trait: "style", rating: 1 };
    await skilled.actor.createEmbeddedDocuments("Item", [{ type: "skill", name: "Juggling", system }]);
    for (const { token } of [lacking, skilled]) token.object.control({ releaseOthers: false });
    await ChatMessage.create({ content: "@Check[Juggling 10]" });
  });
  await button(gm, "Ask everyone for this roll").dblclick();
  await table.idle();
  await expect.soft(cards(gm)).toHaveCount(1);
  await button(cards(gm).last(), "Juggling check against 10").click({ modifiers: ["Shift"] });
  await expect(cards(gm)).toHaveCount(3);
  await expect(cards(gm).nth(1)).toContainText("Juggling, untrained");
  await expect(cards(gm).nth(1).locator(".caption")).toContainText("Style");
  await expect(cards(gm).last()).toContainText("target number of 10");
});

test("a usual target number replaces a mistyped one, even if it is the default", async ({ page }) => {
  const { gm, player } = await ordinaryPair(page, "keep");
  await command(gm, "ambush", undefined, { ambusher: "friendly" });
  await command(gm, "start");
  await onSheet(player, "Wisdom").click();
  const field = dialog(player).getByLabel("Target number");
  const usual = await field.inputValue();
  await field.fill("hard");
  await button(dialog(player), new RegExp(`^${usual}:`)).click();
  await expect(field).toHaveValue(usual);
});

test("a check does not name a linked actor whose token is hidden on the map", async ({ page }) => {
  const table = await openTable(page);
  const { gm, player } = table;
  await gm.evaluate(async () => {
    const { token } = game.combat.combatants.find(({ name }) => name === "Bandit");
    await game.combat.delete();
    await token.update({ hidden: true, actorLink: true });
  });
  await challenge(gm, "Bandit", {});
  await table.idle();
  await expect(cards(gm)).toContainText("Bandit");
  await expect(cards(player).filter({ hasText: "Bandit" })).toHaveCount(0);
});
