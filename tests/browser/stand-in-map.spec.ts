import { expect, test } from "@playwright/test";
import { button } from "../support/clicks.ts";
import { cellOf, drag, hud, openHud, stageMap, token } from "../support/map.ts";
import { openTable, USERS } from "../support/table.ts";

const WALLS = [{ c: [500, 0, 500, 300] }, { c: [500, 300, 500, 400], door: 1 }, { c: [500, 400, 500, 800] }];
const PLACES = { "Maren Holt": [1, 3], "Tamsin Reed": [1, 6], Bandit: [8, 1], Poacher: [8, 6] };

for (const foundry of [13, 14]) {
  test(`v${foundry}: scenes take Foundry's data, and tokens move as core moves them`, async ({ page }) => {
    const { gm } = await openTable(page, { foundry, seats: ["gm"] });
    const found = await gm.evaluate(async () => {
      const scene = await Scene.create({
        name: "Hall",
        active: true,
        width: 1000,
        height: 700,
        padding: 0.25,
        background: { src: "icons/svg/d10.svg" },
        grid: { type: 1, size: 100, distance: 5 },
        tokens: [{ name: "Rat", x: 300, y: 200 }],
        walls: [{ c: [800, 200, 800, 900] }],
      });
      const [rat] = scene.tokens;
      const heard = [];
      Hooks.on("moveToken", (_, { chain, passed, pending }) => heard.push([chain.length, passed.cost, pending.cost]));
      const arrived = await rat.move([{ x: 500, checkpoint: true }, { y: 500 }]);
      const throughWall = [await rat.move({ x: 1000 }), rat.x];
      Hooks.once("preMoveToken", () => false);
      await rat.update({ x: 300, name: "Mouse" });
      const lengths = [];
      for (const rule of [0, 2, 3, 4, 5]) {
        await game.settings.set("core", "gridDiagonals", rule);
        lengths.push(
          scene.grid.measurePath([
            { i: 0, j: 0 },
            { i: 3, j: 4 },
          ]).distance,
        );
      }
      const { sceneX, sceneY, columns, rows } = scene.dimensions;
      const stored = scene.toObject();
      const hexes = [];
      for (const type of [2, 3, 4, 5]) {
        await scene.update({ "grid.type": type });
        hexes.push(
          scene.grid.measurePath([
            { i: 2, j: 2 },
            { i: 3, j: 3 },
          ]).spaces,
        );
      }
      return {
        layout: [sceneX, sceneY, columns, rows],
        picture: (game.release.generation > 13 ? stored.levels[0] : stored).background.src,
        active: game.scenes.filter(({ active }) => active).map(({ name }) => name),
        vetoed: [rat.name, rat.x],
        arrived,
        heard,
        throughWall,
        lengths,
        hexes,
      };
    });
    expect(found).toEqual({
      layout: [300, 200, 16, 11],
      picture: "icons/svg/d10.svg",
      active: ["Hall"],
      arrived: true,
      heard: [
        [0, 10, 15],
        [1, 15, 0],
        [0, 10, 0],
      ],
      throughWall: [false, 700],
      vetoed: ["Mouse", 700],
      // Three diagonal steps and a straight one, of 5 each.
      lengths: [20, 27.5, 35, 25, 30],
      // The cell below and to the right touches only a cell in a line that is shifted.
      hexes: [2, 1, 2, 1],
    });
    await expect(gm.locator("#board image")).toHaveAttribute("href", "icons/svg/d10.svg");
  });
}

test("outside a fight, a player walks by pointer and keyboard, and a shut door stops them", async ({ page }) => {
  const table = await openTable(page);
  const { gm, player } = table;
  await stageMap(table, PLACES, { walls: WALLS });
  await drag(table, player, "Maren Holt", [7, 3]);
  expect(await cellOf(gm, "Maren Holt")).toEqual([4, 3]);
  await button(player, "Open door 1").click();
  await expect(button(gm, "Close door 1")).toBeVisible();
  for (const key of ["ArrowRight", "ArrowRight", "PageDown"]) await token(player, "Maren Holt").press(key);
  await expect.poll(() => cellOf(gm, "Maren Holt")).toEqual([7, 4]);

  await drag(table, player, "Bandit", [7, 1]);
  expect(await cellOf(gm, "Bandit")).toEqual([8, 1]);
  await token(player, "Bandit").press("t");
  await expect(button(player, "Target Bandit")).toHaveAttribute("aria-pressed", "true");

  await button(gm, "Close door 1").click();
  await button(gm, "Open door 1").click({ button: "right" });
  await table.idle();
  await button(player, "Open door 1").click();
  await expect(player.locator("#notifications")).toContainText("The door is locked.");
});

test("the GM gives a character away, places, enlists, marks and removes a token, and switches scenes", async ({
  page,
}) => {
  const table = await openTable(page, { seats: ["gm", "player2"] });
  const { gm } = table;
  const player = table.seat("player2");
  const first = await gm.evaluate(() => canvas.scene.name);
  await stageMap(table, PLACES, { walls: WALLS });
  await button(gm, "Actors").click();
  await button(gm, "Give Tamsin Reed to a player").click();
  await gm.getByLabel(USERS.player2.name).check();
  await button(gm, "Confirm").click();
  await drag(table, player, "Tamsin Reed", [3, 6]);
  expect(await cellOf(gm, "Tamsin Reed")).toEqual([3, 6]);

  const counts = () => gm.evaluate(() => [canvas.scene.tokens.size, game.combat.combatants.size]);
  await button(gm, "Place Poacher on the map").click();
  await expect.poll(counts).toEqual([5, 4]);
  await gm.locator("#tokens .select").last().click({ button: "right" });
  await button(hud(gm), "Add to the encounter").click();
  await expect.poll(counts).toEqual([5, 5]);
  await button(hud(gm), "Remove token").click();
  await button(gm, "Yes").click();
  await expect.poll(counts).toEqual([4, 4]);

  await openHud(gm, "Bandit");
  await button(hud(gm), "Status effects").click();
  await button(hud(gm), "Dead").click();
  await expect(token(player, "Bandit").getByAltText("Dead")).toBeVisible();
  await button(hud(gm), "Hide token").click();
  await expect(token(player, "Bandit")).toHaveCount(0);

  await gm.getByLabel("Scene", { exact: true }).selectOption(first);
  await expect(player.locator("#map h2")).toHaveText(first);
});
