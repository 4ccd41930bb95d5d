import { expect, test } from "@playwright/test";
import { button, cards, command, dialog, row, standings, tracker } from "../support/clicks.ts";
import { cellOf, drag, stageMap } from "../support/map.ts";
import { openTable } from "../support/table.ts";

const [KESH, LIO, BRUISER, CUTPURSE] = ["Kesh the Wall", "Lio Vantry", "Dock Bruiser", "Cutpurse"];

test("Pool on a map: a special strikes two foes, and a locked fighter leaves only by escaping", async ({ page }) => {
  test.slow();
  const table = await openTable(page, { world: "pool" });
  const { gm, player } = table;
  const roll = async (name, move) => {
    await button(row(player, name), move).click();
    await dialog(player).locator("[type=submit]").click();
    await dialog(player).waitFor({ state: "detached" });
    await table.idle();
  };
  await stageMap(table, { [KESH]: [1, 3], [LIO]: [1, 5], [BRUISER]: [5, 3], [CUTPURSE]: [5, 4] });
  await command(gm, "setInitiative", KESH, { value: 30 });
  await command(gm, "start");
  // The player's dice all show 2, and the GM's all 1.
  await player.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.85));
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.95));

  // 10 beats the Bruiser's 4 and the Cutpurse's 3: a step from each, and the blow's 1 damage.
  await roll(KESH, /^Sweeping Blow/);
  expect(await standings(gm)).toMatchObject({
    [BRUISER]: { health: 10, dodge: 2 },
    [CUTPURSE]: { health: 2, dodge: 8 },
  });
  await expect(cards(player).last()).toContainText(`It works on ${CUTPURSE}.`);

  await roll(KESH, "Attack");
  const locked = await cellOf(gm, KESH);
  await drag(table, player, KESH, [2, 1]);
  await expect(player.getByText("can leave only by escaping")).toBeVisible();
  expect(await cellOf(gm, KESH)).toEqual(locked);

  await roll(KESH, "Escape");
  await expect(tracker(player)).toContainText(`${KESH} has broken away, and may walk.`);
  await drag(table, player, KESH, [2, 1]);
  expect(await cellOf(gm, KESH)).toEqual([2, 1]);
  await expect(button(row(player, KESH), "Attack")).toBeVisible();
});
