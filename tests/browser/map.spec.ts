import { expect, test } from "@playwright/test";
import { button, cards, command, dialog, GAMES, tracker } from "../support/clicks.ts";
import { cellOf, drag, hud, openHud, pointAt, stageMap, token } from "../support/map.ts";
import { notices } from "../support/seats.ts";
import { openTable, USERS } from "../support/table.ts";

const [GREEN, BLUE, RED] = ["#2fbf5a", "#3fb0e8", "#e3262b"];

/** 16 by 9 cells. A wall comes down between columns 3 and 4, and ends below row 3. */
const YARD = { width: 1600, height: 900, walls: [{ c: [400, 0, 400, 400] }] };

/** Unarmed, and with a move of 4. The player's are Ann and Bea, who outlast the others. */
async function openYard(page, type, places, { foundry = 14, scene = {} } = {}) {
  const table = await openTable(page, { world: "empty", foundry });
  await table.gm.evaluate(
    async ([game, names, owner]) => {
      for (const name of names) {
        const ours = ["Ann", "Bea"].includes(name);
        const actor = await Actor.create({
          name,
          type: game,
          ownership: { default: 0, ...(ours && { [owner]: 3 }) },
          prototypeToken: { actorLink: true, disposition: ours ? 1 : -1 },
        });
        const { tracks, ratings, stats } = actor.system;
        const strong = Object.fromEntries(Object.keys(ratings).map((id) => [id, 5]));
        const tough = Object.fromEntries(Object.keys(tracks).map((id) => [id, 50]));
        if (ours) await actor.update({ system: { ratings: strong, bonuses: tough } });
        await actor.update({ "system.bonuses.move": 4 - (ours ? actor.system.stats : stats).derived.move });
      }
    },
    [type, Object.keys(places), USERS.player._id],
  );
  await stageMap(table, places, { ...YARD, ...scene });
  return table;
}

const rulerColours = (seat) =>
  seat.locator(".ruler polyline").evaluateAll((lines) => lines.map((line) => line.getAttribute("stroke")));
const marked = (seat) => seat.locator("#tokens .acting .name");
const submit = (seat) => dialog(seat).locator("[type=submit]").click();

async function annFirst(table, type) {
  if (type !== "pool") await command(table.gm, "setInitiative", "Ann", { value: 90 });
  await button(tracker(table.gm), "Begin Combat").click();
  await table.idle();
  if (type === "pool") await command(table.gm, "setInitiative", "Ann", { value: 20 });
  await table.idle();
}

/** The player plays from Ann's token alone, and the GM has the NPCs play. */
async function fightOn(table) {
  const { gm, player } = table;
  for (let presses = 0; presses < 80; presses++) {
    await table.idle();
    if (await gm.evaluate(() => game.combat.reading.view.over)) return;
    const awaited = await gm.evaluate(() =>
      game.combat.reading.view.groups.some(({ rows }) => rows.some(({ name, awaited }) => name === "Ann" && awaited)),
    );
    if (await dialog(player).count()) await submit(player);
    else if (!awaited) await gm.evaluate(() => game.system.api.playNext());
    else {
      await openHud(player, "Ann");
      await hud(player).locator(".pkp-choice").first().waitFor();
      const primary = hud(player).locator(".pkp-choice.primary");
      const control = ((await primary.count()) ? primary : hud(player).locator(".pkp-choice")).first();
      const opensDialog = !JSON.parse(await control.getAttribute("data-order")).instant;
      await control.click();
      if (opensDialog) await dialog(player).waitFor();
    }
  }
  throw new Error("The fight did not end.");
}

for (const foundry of [13, 14] as const) {
  for (const type of GAMES) {
    test(`${type} on v${foundry}: a fight is played by dragging and from the token`, async ({ page }) => {
      test.slow();
      const table = await openYard(page, type, { Ann: [2, 3], Gog: [6, 3] }, { foundry });
      const { gm, player } = table;
      await annFirst(table, type);
      await button(player, "Target Gog").click();

      if (type === "pin") {
        await drag(table, player, "Ann", [2, 4], async () => expect(await rulerColours(player)).toEqual([RED]));
        expect(await cellOf(gm, "Ann")).toEqual([2, 3]);
        await openHud(player, "Ann");
        await button(hud(player), "Declare").click();
        await submit(player);
        await table.idle();
        await command(gm, "close");
      }
      await expect(marked(player)).toHaveText(["Ann"]);

      await drag(table, player, "Ann", [15, 8], async () => expect((await rulerColours(player)).at(-1)).toBe(RED));
      await expect(notices(player)).toContainText(`That is 13 sq, and Ann has ${type === "keep" ? 12 : 4} sq`);
      expect(await cellOf(gm, "Ann")).toEqual([2, 3]);

      // Two cells as the crow flies, and three round the wall.
      const colours = Array(3).fill(type === "keep" ? BLUE : GREEN);
      await drag(table, player, "Ann", [4, 3], async () => expect(await rulerColours(player)).toEqual(colours));
      expect(await cellOf(player, "Ann")).toEqual([4, 3]);
      await command(gm, "undo");
      await expect.poll(() => cellOf(player, "Ann")).toEqual([2, 3]);
      await drag(table, player, "Ann", [4, 3]);

      // Keep's other two points would buy 8 more.
      await openHud(player, "Ann");
      await expect(hud(player)).toContainText(`Can move up to ${type === "keep" ? 9 : 1} sq`);
      await hud(player)
        .locator(".pkp-choice.primary")
        .click({ modifiers: ["Shift"] });
      await expect.poll(async () => (await cellOf(gm, "Ann"))[0]).toBe(5);

      await fightOn(table);
      expect(await gm.evaluate(() => game.combat.combatants.getName("Gog").isDefeated)).toBe(true);
    });
  }
}

test("Keep: a side is marked, a player waits their turn, and the GM moves anyone", async ({ page }) => {
  const table = await openYard(page, "keep", { Ann: [1, 6], Bea: [1, 8], Gog: [9, 6], Hob: [3, 6] });
  const { gm, player } = table;
  const left = async (seat, name) => {
    await openHud(seat, name);
    return hud(seat).locator(".left");
  };
  await gm.evaluate(() => canvas.scene.tokens.getName("Hob").update({ hidden: true }).then(Boolean));
  await annFirst(table, "keep");
  await expect(marked(player)).toHaveText(["Ann", "Bea"]);

  // The hidden one stands on this line, and neither bends it nor is told of.
  await drag(table, player, "Ann", [4, 6], async () => {
    const points = await player.locator(".ruler polyline").evaluateAll((all) => all.map(({ points }) => points[1].y));
    expect(points).toEqual([650, 650, 650]);
  });
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await token(player, "Ann").press(key);
  await expect.poll(() => cellOf(gm, "Ann")).toEqual([6, 5]);
  await expect(await left(player, "Ann")).toContainText("Can move up to 6 sq");
  await expect(cards(player).filter({ hasText: "Ann moves" })).toHaveCount(1);
  await expect(player.locator("body")).not.toContainText("Hob");

  const before = await cards(gm).count();
  await drag(table, gm, "Gog", [15, 0]);
  expect([await cellOf(player, "Gog"), await cards(gm).count()]).toEqual([[15, 0], before]);
  await drag(table, gm, "Ann", [15, 8]);
  await expect(notices(gm)).toContainText("Unconstrained Movement");
  await button(gm, "Unconstrained movement").click();
  await drag(table, gm, "Ann", [15, 8]);
  expect(await cellOf(player, "Ann")).toEqual([15, 8]);
  await expect(await left(player, "Ann")).toContainText("Can move up to 6 sq");

  await command(gm, "done", "Bea");
  await expect(marked(player)).toHaveText(["Ann"]);
  await drag(table, player, "Bea", [2, 8]);
  await expect(notices(player)).toContainText("Bea");
  await player.evaluate(() => canvas.scene.tokens.getName("Bea").update({ x: 300 }).then(Boolean));
  await table.idle();
  expect(await cellOf(gm, "Bea")).toEqual([1, 8]);

  await command(gm, "useMap", undefined, { on: false });
  await drag(table, player, "Bea", [2, 8]);
  expect(await cellOf(gm, "Bea")).toEqual([2, 8]);
});

test("a door changes what can be reached at once, and the GM is told when the map is lost", async ({ page }) => {
  const walls = [{ c: [400, 0, 400, 300] }, { c: [400, 300, 400, 400], door: 1 }, { c: [400, 400, 400, 900] }];
  const table = await openYard(page, "keep", { Ann: [2, 3], Gog: [6, 3] }, { scene: { walls } });
  const { gm, player } = table;
  await annFirst(table, "keep");
  await button(player, "Target Gog").click();
  await openHud(player, "Ann");
  await button(hud(player), "Attack").click();
  await expect(dialog(player)).toContainText("Gog is 4 sq away");
  await button(gm, "Open door 1").click();
  await expect(dialog(player)).toContainText("Ann moves 3 sq first");

  await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Ick", type: "keep" });
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
  });
  await expect(notices(gm)).toContainText("played without the map");
});

test("on each hex grid, a drag and its undo land on cells, also for a large token", async ({ page }) => {
  const table = await openYard(page, "keep", { Ann: [2, 6], Gog: [9, 6] });
  const { gm, player } = table;
  const cells = () => gm.evaluate(() => canvas.scene.tokens.getName("Ann").getOccupiedGridSpaceOffsets());
  for (const type of [2, 3, 4, 5]) {
    await stageMap(table, { Ann: [2, 6], Gog: [9, 6] }, { ...YARD, grid: { type, size: 100 } });
    await annFirst(table, "keep");
    await drag(table, player, "Ann", [5, 6]);
    expect(await cellOf(gm, "Ann")).toEqual([5, 6]);
    await gm.evaluate(async () => {
      const ann = canvas.scene.tokens.getName("Ann");
      await ann.update({ width: 2, height: 2 });
      await ann.update(ann.getSnappedPosition());
    });
    const before = await cells();
    await token(player, "Ann").press("ArrowLeft");
    await expect.poll(cells).not.toEqual(before);
    await command(gm, "undo");
    await expect.poll(cells).toEqual(before);
  }
});

test("a burst is aimed by a click on the map, and names whom it catches", async ({ page }) => {
  const table = await openYard(page, "keep", { Ann: [5, 6], Bea: [8, 7], Gog: [9, 6], Hob: [14, 1] });
  const { gm, player } = table;
  await gm.evaluate(async () => {
    const pack = await game.packs.get("pin-keep-pool.keep-items").getDocuments();
    const special = pack.find(({ name }) => name === "Fire Breath").toObject();
    Object.assign(special.system.use, { targets: "burst", radius: 1, range: 6 });
    await game.actors.getName("Ann").createEmbeddedDocuments("Item", [special]);
  });
  await annFirst(table, "keep");
  await openHud(player, "Ann");
  await button(hud(player), /^Fire Breath/).click();
  await button(dialog(player), "Pick on the map").click();
  await page.keyboard.press("Escape");
  await button(dialog(player), "Pick on the map").click();
  await page.mouse.click(...(await pointAt(player, [8, 6])));
  await expect(dialog(player)).toContainText("It catches Bea and Gog");
  await expect(dialog(player).locator(".pkp-outlook")).not.toContainText("Hob");
});

for (const foundry of [13, 14] as const) {
  test(`v${foundry}: a walk is seen through its checkpoints, and one that is paused holds nothing up`, async ({
    page,
  }) => {
    const table = await openYard(page, "keep", { Ann: [2, 3], Gog: [9, 3] }, { foundry });
    const { gm, player } = table;
    await annFirst(table, "keep");
    // Core puts a checkpoint wherever a path crosses a region's edge.
    await gm.evaluate(() => {
      const { move } = TokenDocument.prototype;
      TokenDocument.prototype.move = function (waypoints, options) {
        return move.call(
          this,
          waypoints.map((point) => ({ ...point, checkpoint: true })),
          options,
        );
      };
    });
    await drag(table, player, "Ann", [4, 3]);
    await expect.poll(() => cellOf(player, "Ann")).toEqual([4, 3]);
    await command(gm, "undo");
    expect(await cellOf(gm, "Ann")).toEqual([2, 3]);
    await expect(notices(gm)).not.toContainText("not saved");

    await gm.evaluate(() => Hooks.once("moveToken", (moving) => moving.pauseMovement()));
    await drag(table, player, "Ann", [4, 3]);
    await expect(notices(gm)).toContainText("A change to Ann was not saved");
    await command(gm, "undo");
    expect(await cellOf(gm, "Ann")).toEqual([2, 3]);
  });
}
