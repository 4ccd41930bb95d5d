import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button, cards, dialog } from "../support/clicks.ts";
import { ANN, BEA, editCombatant, GOG, HOB, lastCard, notices, openFight, play } from "../support/seats.ts";

const roll = (seat, name, input) =>
  seat.evaluate(
    ([who, given]) => game.system.api.roll(game.actors.getName(who), given, { skipDialog: true }),
    [name, input],
  );
const select = (seat, id) => seat.evaluate((key) => void game.combat.combatants.get(key).token.object.control(), id);
const lost = (seat, id) =>
  seat.evaluate((key) => {
    const { value, max } = game.combat.combatants.get(key).actor.system.tracks.health;
    return max - value;
  }, id);
const clearChat = (gm) =>
  gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean));
const newest = (seat) => seat.evaluate(() => game.messages.contents.at(-1).export());

test("those left out of a private check learn no more than of a private roll, and someone learns who won", async ({
  page,
}) => {
  const table = await openFight(page, "keep", { seats: ["gm", "player", "player2"] });
  const { gm, player } = table;
  const other = table.seat("player2");
  await gm.evaluate(() => Actor.create({ name: "Hedge Knight", type: "keep" }).then(Boolean));
  for (const rollMode of ["self", "gm", "blind"]) {
    await roll(gm, "Hedge Knight", { rating: "strength", rollMode });
    await expect(lastCard(gm)).toContainText("Hedge Knight rolls");
    await table.idle();
    await expect(lastCard(player).locator(".dice-total")).toHaveText("?");
    expect(await player.locator("#chat").innerHTML()).not.toMatch(/Hedge|Strength/);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).content)).not.toMatch(/Hedge|\d/);
  }

  await table.scriptDice(player, [9, 8]);
  await roll(player, "Ann", { rating: "style", target: "Gog", rollMode: "self" });
  await table.scriptDice(gm, [1, 2]);
  await button(gm, "Answer as Gog").click();
  await dialog(gm).getByLabel("GM and me").check();
  await button(dialog(gm), "Roll").click();
  for (const [seat, total] of [
    [gm, "3"],
    [player, "17"],
  ]) {
    await expect(lastCard(seat)).toContainText("Ann wins");
    await expect(lastCard(seat).locator(".total")).toHaveText([total]);
  }
  await expect(cards(other)).toHaveCount(0);
});

test("a private attack leaves the defender's own dice public", async ({ page }) => {
  const table = await openFight(page, "pin");
  const { gm, player } = table;
  await table.lead(GOG, ANN);
  await gm.evaluate((actor) => void game.system.api.ask({ move: "act", actor, input: { rollMode: "gm" } }), GOG);
  await button(dialog(gm), "Roll").click();
  await expect(cards(player).locator(".pkp-call")).toHaveCount(1);
  await play(player, table.answer(ANN));
  const contest = cards(player).filter({ has: player.locator(".roll") });
  await expect(contest.locator(".total")).toHaveCount(1);
  await expect(contest.locator(".private")).toHaveCount(1);
  expect(await cards(player).allTextContents()).not.toContainEqual(expect.stringContaining("?"));
  expect(await player.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(1);
});

test("a card goes by the token's name and picture, stores its words, and keeps what a module adds", async ({
  page,
}) => {
  const table = await openFight(page, "keep");
  const { gm, player } = table;
  await player.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_, element) =>
      element.querySelector(".message-content").insertAdjacentHTML("beforeend", "<p>Added</p>"),
    );
  });
  await gm.evaluate(async (id) => {
    const { token, actor } = game.combat.combatants.get(id);
    await game.combat.delete();
    await token.update({ name: "\u202eStranger [[1d6]]", "texture.src": "icons/svg/skull.svg" });
    await actor.createEmbeddedDocuments("Item", [
      { name: "Axe", type: "weapon", system: { ruleset: "keep", damage: 3, equipped: true } },
    ]);
  }, ANN);
  await roll(gm, "Ann", { weapon: "Axe", modifier: 20 });
  await expect(lastCard(player)).toContainText(/Stranger \[\[1d6]] rolls \d\d\.[^]*Added/);
  expect(await lastCard(player).innerHTML()).not.toMatch(/Ann|\u202e/);
  await expect(lastCard(player).locator("img.portrait")).toHaveAttribute("src", "icons/svg/skull.svg");
  await expect(lastCard(player).getByAltText("Axe")).toBeVisible();
  expect(await newest(gm)).toMatch(/Stranger \[\[1d6]] rolls \d\d\./);
  const offered = JSON.parse(await lastCard(gm).locator("[data-harm]").getAttribute("data-harm"));
  expect(offered.amount).toBeLessThan(10);
});

test("damage links, healing links and plain rolls are applied, each with a card", async ({ page }) => {
  const table = await openFight(page, "keep");
  const { gm, player } = table;
  await player.evaluate(() =>
    ChatMessage.create({ content: "@Damage[2d6 + 1] @heal[ 3 ]{Bandage} @Damage[lots]" }).then(Boolean),
  );
  await expect(lastCard(gm)).toContainText("@Damage[lots]");
  await select(gm, GOG);
  await table.scriptDice(gm, [3, 4], 6);
  await gm.getByRole("button", { name: /2d6.* damage/ }).click();
  await button(dialog(gm), "Roll").click();
  await expect(cards(player).last()).toContainText("Gog loses 8 Health");
  await button(gm, "Bandage").press("Shift+Enter");
  await expect(cards(player).last()).toContainText("Gog regains 3 Health");
  expect(await lost(gm, GOG)).toBe(5);

  await player.evaluate((id) => game.combat.combatants.get(id).token.object.setTarget(), GOG);
  await button(player, "Bandage").click();
  await expect(notices(player)).toContainText("Only a GM can apply that");

  await table.lead(ANN, HOB);
  await player.evaluate(() => ui.chat.processMessage("/r 4").then(Boolean));
  await expect(lastCard(player).locator(".pkp-apply")).toHaveCount(0);
  await lastCard(gm)
    .locator(".pkp-apply button")
    .click({ modifiers: ["Shift"] });
  await expect.poll(() => lost(gm, GOG)).toBe(9);
  await play(gm, { move: "undo" });
  expect(await lost(gm, GOG)).toBe(5);
});

test("a request names a talent and a skill, keeps its label, and is refused if nobody could roll it", async ({
  page,
}) => {
  const table = await openFight(page, "pool", { seats: ["gm", "player", "player2"] });
  const { gm, player } = table;
  await clearChat(gm);
  await gm.evaluate(async () => {
    const running = { name: "Running", type: "skill", system: { ruleset: "pool", trait: "stature", rating: 1 } };
    await game.actors.getName("Ann").createEmbeddedDocuments("Item", [running]);
    for (const name of ["Xylophone", "Wisdom", "Agility + Power", "Agility +", 7])
      await game.system.api.request(name, 10);
    const content = "@Check[agility+running 10]{Outrun the boulder}";
    const entry = await JournalEntry.create({
      name: "Trap",
      ownership: { default: 2 },
      pages: [{ name: "Trap", type: "text", text: { content } }],
    });
    await entry.sheet.render({ force: true });
  });
  await expect(notices(gm)).toContainText("Nobody could roll “Xylophone”");
  await expect(cards(gm)).toHaveCount(0);
  await button(gm, "Ask everyone for this roll").click();
  await button(cards(player), "Outrun the boulder").click({ modifiers: ["Shift"] });
  await expect(cards(gm).last()).toContainText(/Outrun the boulder[^]*Agility \+ Running/);
  await button(cards(table.seat("player2")), "Outrun the boulder").click({ modifiers: ["Shift"] });
  await expect(cards(gm).last()).toContainText("running, untrained");
  await expect(cards(player).first().locator(".tally b")).toHaveText(["Ann", "Bea"]);

  await player.evaluate(() => game.journal.getName("Trap").sheet.render({ force: true }).then(Boolean));
  await button(player.locator(".journal-sheet"), "Outrun the boulder").click();
  await expect(dialog(player).getByLabel("Target number")).toHaveValue("10");
});

test("the GM asks for a roll, openly or in secret, and the card tallies the answers", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm", "player", "player2"] });
  const { gm, player } = table;
  const other = table.seat("player2");
  await expect(button(player, "Ask for a roll")).toHaveCount(0);
  const askFor = async (more) => {
    await button(gm, "Ask for a roll").click();
    await dialog(gm).getByLabel("Rating").selectOption("wisdom");
    await dialog(gm).getByLabel("Target number").fill("13");
    await more();
    await button(dialog(gm), "Ask").click();
  };
  await askFor(() => dialog(gm).getByLabel("What for").fill("Spot the snare"));
  await expect(button(player, "Roll for Bea")).toHaveCount(0);
  for (const [seat, name, faces] of [
    [player, "Ann", [9, 4]],
    [other, "Bea", [9, 3]],
  ]) {
    await table.scriptDice(seat, faces);
    await button(seat, `Roll for ${name as string}`).click({ modifiers: ["Shift"] });
  }
  await expect(cards(player).first()).toContainText(
    /Spot the snare[^]*Ann[^]*Success\s+13[^]*Bea[^]*Failure\s+12[^]*1 of 2 succeeded/,
  );
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).include(["iframe[name=gm]", ".pkp-card"]).analyze();
    expect(violations).toEqual([]);
  }

  await clearChat(gm);
  await askFor(async () => {
    await dialog(gm).getByLabel("Bea").uncheck();
    await dialog(gm).getByLabel("In secret").check();
  });
  await table.scriptDice(player, [9, 8]);
  await button(player, "Roll for Ann").click();
  await expect(dialog(player)).not.toContainText(/Seen by|Target number/);
  await button(dialog(player), "Roll").click();
  await expect(cards(gm).first()).toContainText(/Success\s+17/);
  await expect(cards(player)).toContainText("Rolled");
  await expect(cards(player)).not.toContainText(/13|17|Success/);
  await expect(cards(other)).toHaveCount(0);
});

test("a long run of NPC moves is one short card that opens to the rolls, and the fight ends in a summary", async ({
  page,
}) => {
  const table = await openFight(page, "keep", { goblins: 12 });
  const { gm, player } = table;
  await table.lead(GOG, ANN);
  await clearChat(gm);
  for (const actor of [ANN, BEA]) await play(gm, { move: "standingAnswer", actor, input: { answer: "readied" } });
  await play(gm, { move: "playNpcs" });
  await expect(cards(player).first().locator(".run")).toContainText(/others: \d\d rolls/);
  await expect(cards(player).first().locator(".line")).toHaveCount(0);
  const { stored, lines } = await gm.evaluate(() => {
    const [message] = game.messages.contents;
    return { stored: JSON.stringify(message.toObject()).length, lines: message.system.card.lines.length };
  });
  expect(stored).toBeLessThan(20_000);
  await cards(player).first().getByText("Show the dice").click();
  await expect(cards(player).first().locator(".line")).toHaveCount(lines);

  await editCombatant(gm, GOG, { defeated: true });
  await gm.evaluate(() => game.combat.delete().then(Boolean));
  await expect(cards(player).last()).toContainText(/The fight is over[^]*Fallen[^]*Gog/);
  await expect(button(player, "Award experience")).toHaveCount(0);
  await button(gm, "Award experience").click();
  await dialog(gm).getByLabel("Experience each").fill("2");
  await button(dialog(gm), "Award experience").click();
  await expect(cards(player).last()).toContainText("Bea gains 2 experience");
  await expect(button(gm, "Award experience")).toHaveCount(0);
  expect(await gm.evaluate(() => game.actors.getName("Ann").system.experience)).toBe(2);
});
