import { expect, test } from "@playwright/test";
import { RULE_SETS } from "../../src/rules/registry.ts";
import {
  button,
  cards,
  command,
  dialog,
  GAMES,
  namesInTracker,
  row,
  stageFight,
  standings,
  tracker,
} from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

const ADA = { id: "Ada", side: "friendly", ratings: { strength: 3, dexterity: 2, toughness: 2 } };
const ORC = { id: "Orc", side: "hostile", ratings: { strength: 3, dexterity: 1, toughness: 2 } };

/** Ada and an orc, each with 10 Health and bare hands. Ada acts first. */
async function keepDuel(page) {
  const table = await openTable(page, { world: "empty" });
  await stageFight(table, "keep", [ADA, ORC]);
  await command(table.gm, "ambush", undefined, { ambusher: "friendly" });
  await command(table.gm, "start");
  return table;
}

const health = async (seat, name) => (await standings(seat))[name].health;
const editHealth = (seat, name, value) =>
  seat.evaluate(
    async ([who, left]) => {
      await game.actors.getName(who).update({ "system.health.value": left });
    },
    [name, value],
  );

test("undo names what it takes back, and spares a hand edit made since", async ({ page }) => {
  const { gm, player } = await keepDuel(page);
  await command(player, "attack", "Ada", {}, [4]);
  expect(await health(gm, "Orc")).toBe(9);
  await editHealth(gm, "Orc", 4);

  const undo = button(tracker(gm), "Previous Turn");
  await expect(undo).toHaveAttribute("data-tooltip-text", "Undo: Attack (Ada)");
  await undo.click();
  await expect(cards(player).last()).toContainText("Undone");
  expect(await health(player, "Orc")).toBe(5);
  await expect(row(player, "Ada").locator(".pkp-pip.on")).toHaveCount(3);
});

test("statuses follow play, a hand edit and the end of the encounter", async ({ page }) => {
  const { gm, player } = await keepDuel(page);
  const statuses = (name) => player.evaluate((who) => [...game.actors.getName(who).statuses], name);
  await button(row(player, "Ada"), "Parry").click();
  await expect.poll(() => statuses("Ada")).toEqual(["readied"]);

  await editHealth(gm, "Orc", 0);
  await expect.poll(() => statuses("Orc")).toEqual(["down"]);
  await expect(tracker(gm)).toContainText("One side remains: Party");
  await editHealth(gm, "Orc", 3);
  await expect.poll(() => statuses("Orc")).toEqual([]);

  await gm.evaluate(async () => {
    await game.combat.delete();
  });
  await expect.poll(() => statuses("Ada")).toEqual([]);
});

test("Next Round, Previous Round, Reset and Roll All do what they say", async ({ page }) => {
  const { gm, player } = await keepDuel(page);
  const roundAfter = (control) => gm.evaluate(async (name) => (await game.combat[name]()).round, control);
  await command(gm, "setOrder", undefined, { side: "friendly", place: 1 });
  expect(await roundAfter("nextRound")).toBe(2);
  await command(player, "attack", "Ada", {}, [4]);
  expect([await roundAfter("previousRound"), await health(gm, "Orc")]).toEqual([1, 10]);
  expect(await roundAfter("resetAll")).toBe(0);
  expect(await roundAfter("rollNPC")).toBe(0);
  expect(await roundAfter("rollAll")).toBe(1);
});

test("a player's End Turn ends their own turn, and their Next Round is refused", async ({ page }) => {
  const { player } = await keepDuel(page);
  await player.evaluate(async () => {
    await game.combat.nextRound();
  });
  await expect(player.locator(".notification")).toContainText("Only a GM");
  expect(await player.evaluate(async () => (await game.combat.nextTurn()).combatant.name)).toBe("Orc");
});

test("the GM renames sides, moves, withdraws and rests people by clicking", async ({ page }) => {
  const { gm, player } = await keepDuel(page);
  await button(tracker(gm), "More for Orc").click();
  await button(row(gm, "Orc"), "Change side").click();
  await dialog(gm).getByLabel("A new side").check();
  await dialog(gm).getByLabel("Name").fill(" <i>Wolves</i> ");
  await button(dialog(gm), "Apply").click();
  await expect(tracker(player).getByRole("heading", { name: "<i>Wolves</i>" })).toBeVisible();

  await button(row(gm, "Orc"), "Withdraw").click();
  await expect(row(player, "Orc")).toContainText("Withdrawn");
  await button(row(gm, "Orc"), "Rejoin").click();
  await expect(row(player, "Orc")).not.toContainText("Withdrawn");

  await editHealth(gm, "Ada", 2);
  await editHealth(gm, "Orc", 2);
  await button(tracker(gm), "GM’s tools").click();
  await button(tracker(gm), "Rest the party").click();
  await expect.poll(() => standings(player)).toMatchObject({ Ada: { health: 10 }, Orc: { health: 2 } });
});

test("NPCs answer by themselves until the GM turns that off", async ({ page }) => {
  const { gm, player } = await keepDuel(page);
  await command(player, "manoeuvre", "Ada");
  await expect(tracker(gm).locator(".pkp-call")).toHaveCount(0);
  await button(tracker(gm), "GM’s tools").click();
  await button(tracker(gm), "Answer NPCs’ prompts myself").click();
  await expect(button(tracker(gm), "Let NPCs answer prompts")).toBeVisible();
  await command(player, "manoeuvre", "Ada");
  await expect(tracker(gm).locator(".pkp-call")).toContainText("Orc");
  await expect(tracker(player).locator(".pkp-call")).toHaveCount(0);
});

test("damage from a card reaches the selected token, and in a fight can be undone", async ({ page }) => {
  const table = await openTable(page, { world: "keep" });
  const { gm } = table;
  const start = await health(gm, "Bandit");
  const applyFromCard = async (effect, amount) => {
    await button(cards(gm).filter({ hasText: "Strength" }), /^Apply damage/).click();
    await dialog(gm).getByLabel(effect).check();
    await dialog(gm).getByLabel("Amount").fill(amount);
    await dialog(gm).locator("[type=submit]").click();
    await expect(dialog(gm)).toHaveCount(0);
  };
  await gm.evaluate(() =>
    game.system.api.roll(game.actors.getName("Maren Holt"), { rating: "strength" }, { skipDialog: true }),
  );
  await expect(button(cards(table.player).last(), /^Apply damage/)).toHaveCount(0);
  await gm.locator("#tokens .select", { hasText: "Bandit" }).click();
  await applyFromCard("Damage", " 4 ");
  expect(await health(gm, "Bandit")).toBe(start - 4);

  await command(gm, "start");
  await applyFromCard("Healing", "3");
  expect(await health(gm, "Bandit")).toBe(start - 1);
  await button(tracker(gm), "Previous Turn").click();
  await expect.poll(() => health(gm, "Bandit")).toBe(start - 4);
});

test("Pin: a round that lasts hours moves world time, and undo moves it back", async ({ page }) => {
  const { gm } = await openTable(page, { world: "pin" });
  const now = () => gm.evaluate(() => game.time.worldTime);
  const start = await now();
  await button(tracker(gm), "GM’s tools").click();
  await button(tracker(gm), "Length of a round").click();
  await dialog(gm).getByLabel("A round lasts").fill("2");
  await dialog(gm).getByLabel("Hours").check();
  await dialog(gm).locator("[type=submit]").click();
  await button(tracker(gm), "Begin Combat").click();
  await button(tracker(gm), "Next Round").click();
  await expect.poll(now).toBe(start + 7200);
  await button(tracker(gm), "Previous Turn").click();
  await expect.poll(now).toBe(start);
});

test("Pool: Dodge Points refill when the encounter ends, and Health does not", async ({ page }) => {
  const { gm } = await openTable(page, { world: "pool" });
  await command(gm, "start");
  const tracks = await gm.evaluate(async () => {
    const { actor } = game.combat.combatant;
    await actor.update({ "system.health.value": 1, "system.dodge.value": 0 });
    await game.combat.delete();
    return actor.system.tracks;
  });
  expect([tracks.health.value, tracks.dodge.value]).toEqual([1, tracks.dodge.max]);
});

test("the games' settings are in the settings window, and an encounter keeps those it began with", async ({ page }) => {
  const { gm } = await keepDuel(page);
  const keys = await gm.evaluate(() =>
    [...game.settings.settings.values()]
      .filter((one) => one.namespace === "pin-keep-pool" && one.config && one.scope === "world")
      .map(({ key }) => key),
  );
  expect(keys).toEqual(expect.arrayContaining(RULE_SETS.flatMap(({ settings }) => Object.keys(settings))));
  await gm.evaluate(() => void game.settings.set("pin-keep-pool", "keepTiesHit", false));
  // 3 + 3 ties with a Defence of 6.
  await command(gm, "attack", "Ada", {}, [3]);
  expect(await health(gm, "Orc")).toBe(9);

  for (const move of ["reset", "start"]) await command(gm, move);
  if (await gm.evaluate(() => game.combat.combatant.name === "Orc")) await command(gm, "nextTurn");
  await command(gm, "attack", "Ada", {}, [3]);
  expect(await health(gm, "Orc")).toBe(9);
});

test("the first launch greets the GM once, and its card sets up each game's sample fight", async ({ page }) => {
  const table = await openTable(page, { world: "empty" });
  const { gm, player } = table;
  await expect(cards(gm)).toHaveCount(1);
  await table.idle();
  await table.reloadSeat(gm);
  await expect(cards(gm)).toHaveCount(1);
  await expect(cards(player)).toHaveCount(0);
  for (const id of GAMES) {
    await cards(gm).locator(`[data-sample=${id}]`).click();
    await expect(tracker(player).locator(".pkp-tracker")).toHaveAttribute("data-game", id);
    expect((await namesInTracker(player)).length).toBeGreaterThan(3);
    await button(tracker(gm), "Begin Combat").click();
    await expect(tracker(player)).toContainText("Round 1");
  }
  await button(tracker(player), /Read the rules/).click();
  await expect(player.getByRole("heading", { name: "Pool at a glance" })).toBeVisible();
});

test("rows keep Foundry's hide, defeat, context menu and pop-out", async ({ page }) => {
  const { gm, player } = await keepDuel(page);
  await button(tracker(gm), "More for Orc").click();
  await button(row(gm, "Orc"), "Hide").click();
  await expect.poll(() => namesInTracker(player)).toEqual(["Ada"]);
  await button(row(gm, "Orc"), "Defeated").click();
  await expect(tracker(gm)).toContainText("One side remains");

  await gm.evaluate(async () => {
    await ui.combat.renderPopout();
  });
  await gm.locator("#combat-popout .pkp-row .name", { hasText: "Orc" }).click({ button: "right" });
  await expect(gm.getByRole("menuitem", { name: /initiative/i })).toHaveCount(0);
  await gm.getByRole("menuitem", { name: /Remove/ }).click();
  await expect.poll(() => namesInTracker(gm)).toEqual(["Ada"]);
});

test("undoing an answer puts the buttons back on the prompt's card", async ({ page }) => {
  const { gm, player } = await keepDuel(page);
  await command(player, "parry", "Ada");
  await command(gm, "nextTurn");
  await command(gm, "attack", "Orc", {}, [5]);
  await button(cards(player), /^Parry/).click();
  await expect(button(cards(player), /^Parry/)).toHaveCount(0);
  await button(tracker(gm), "Previous Turn").click();
  await expect(button(cards(player).first(), /^Parry/)).toBeVisible();
});

test("players are told when the fight is won, but a scene with no foes plays on", async ({ page }) => {
  const { gm, player } = await keepDuel(page);
  await editHealth(gm, "Orc", 0);
  await expect(tracker(player).locator(".headline")).toHaveText("One side remains: Party.");
  await gm.evaluate(async () => {
    await game.combat.combatants.find(({ name }) => name === "Orc").delete();
  });
  await expect(tracker(player).locator(".pkp-status.mine .headline")).toHaveText("Party to act, in any order.");
  await expect(tracker(gm).locator("[name=end].primary")).toBeVisible();
});

test("a big side's rows fold, and its whole turn fits on one short card", async ({ page }) => {
  const table = await openTable(page, { world: "empty" });
  const { gm, player } = table;
  const orcs = [1, 2, 3, 4].map((number) => ({ ...ORC, id: `Orc ${number}` }));
  await stageFight(table, "keep", [{ ...ADA, ratings: { toughness: 5 } }, ...orcs]);
  await command(gm, "ambush", undefined, { ambusher: "hostile" });
  await command(gm, "start");
  for (const seat of [gm, player]) await tracker(seat).locator(".pkp-squad").click();
  await expect(row(gm, "Orc 2").locator(".pkp-choice")).toHaveText(["Attack", "Auto"]);
  await button(gm, "More for Orc 2").click();
  await button(row(gm, "Orc 2"), "Ready").click();
  await dialog(gm).getByLabel("Attack when").fill("the door opens");
  await button(dialog(gm), "Ready").click();
  await expect(row(gm, "Orc 2").getByText("the door opens")).toHaveCount(1);
  await expect(row(player, "Orc 2").locator(".badges")).toHaveText("Attack readied");

  await button(tracker(gm), "Play NPCs").click();
  await expect(cards(player)).toHaveCount(1);
  await expect(cards(player).locator(".roll").first()).toBeHidden();
  await cards(player).getByText("Show the dice").first().click();
  await expect(cards(player).locator(".roll").first()).toBeVisible();
});

test("Pool: a race shows its goal and each runner's progress", async ({ page }) => {
  const { gm, player } = await openTable(page, { world: "pool" });
  await command(gm, "setContest", undefined, { kind: "race", goal: 10 });
  await command(gm, "start");
  await expect(tracker(player)).toContainText("Race to 10 steps");
  await expect(row(player, "Cutpurse").locator(".track")).toHaveAccessibleName("Steps towards the goal 0/10");
});

test("a macro on an unlinked actor acts for its only token in the fight", async ({ page }) => {
  const { gm } = await openTable(page, { world: "keep" });
  await command(gm, "useMap", undefined, { on: false });
  await command(gm, "ambush", undefined, { ambusher: "hostile" });
  await command(gm, "start");
  const input = { weapon: "Sword", target: "Maren Holt" };
  await gm.evaluate((sword) => game.system.api.roll(game.actors.getName("Bandit"), sword, { skipDialog: true }), input);
  await expect(row(gm, "Bandit").locator(".pkp-pip.on")).toHaveCount(2);
});

test("damage from a card goes to whoever is selected now, though an older dialog is open", async ({ page }) => {
  const { gm } = await openTable(page, { world: "keep", seats: ["gm"] });
  await gm.evaluate(() =>
    game.system.api.roll(game.actors.getName("Maren Holt"), { rating: "strength" }, { skipDialog: true }),
  );
  for (const name of ["Bandit", "Maren Holt"]) {
    await gm.locator("#tokens .select", { hasText: name }).press("Enter");
    await button(cards(gm).last(), /^Apply damage/).press("Enter");
    await expect(dialog(gm).last()).toContainText(name);
  }
});

test("a card with two private rolls carries only the dice that all its readers may see", async ({ page }) => {
  const table = await keepDuel(page);
  const { gm, player } = table;
  await command(gm, "npcsAnswer", undefined, { on: false });
  await button(row(player, "Ada"), "Manoeuvre").click();
  await dialog(player).getByLabel("GM and me").check();
  await button(dialog(player), "Roll").click();
  await expect(tracker(gm).locator(".pkp-call")).toContainText("Orc");
  const resistance = { rating: "strength", rollMode: "gm" };
  await gm.evaluate((roll) => game.system.api.roll(game.actors.getName("Orc"), roll, { skipDialog: true }), resistance);
  await table.idle();
  await expect(cards(gm).last().locator(".total")).toHaveText([/\d/, /\d/]);
  // Dice So Nice shows all of a message's rolls to whoever can read it.
  const shown = await player.evaluate(() => {
    const { isContentVisible, rolls } = game.messages.contents.at(-1);
    return isContentVisible ? rolls.length : 0;
  });
  expect(shown).toBeLessThan(2);
});
