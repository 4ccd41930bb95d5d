import { expect, test } from "@playwright/test";
import { button, cards, command, dialog, row, standings, tracker } from "../support/clicks.ts";
import { cellOf, drag, stageMap } from "../support/map.ts";
import { openTable } from "../support/table.ts";

test("Keep on a map: a walk is paid for, a special hits two foes, and Play NPCs stops for a readied attack", async ({
  page,
}) => {
  const table = await openTable(page, { world: "keep" });
  const { gm, player } = table;
  const pips = (name) => row(player, name).locator(".pkp-pip.on");
  await stageMap(table, { "Maren Holt": [0, 1], "Tamsin Reed": [0, 5], Bandit: [8, 2], Poacher: [9, 6] });
  await command(gm, "ambush", undefined, { ambusher: "friendly" });
  await command(gm, "start");

  await drag(table, player, "Maren Holt", [2, 1]);
  await expect(pips("Maren Holt")).toHaveCount(2);
  await expect(row(player, "Maren Holt")).toContainText("of movement left");
  await button(row(player, "Maren Holt"), "Ready").click();
  await expect(dialog(player).getByLabel("When a foe comes within reach")).toBeChecked();
  await button(dialog(player), "Ready").click();
  await button(row(player, "Maren Holt"), "Parry").click();
  await button(row(player, "Maren Holt"), "Done").click();

  await command(gm, "use", "Tamsin Reed", { item: "Volley", targets: ["Bandit", "Poacher"] }, [5]);
  // 5 + 5 beats Defence 8 by 2, so 3 + 1 damage.
  expect(await standings(gm)).toMatchObject({ Bandit: { health: 11 }, Poacher: { health: 11 } });
  await command(gm, "done", "Tamsin Reed");
  await command(gm, "done", "Poacher");

  await button(tracker(gm), "Play NPCs").click();
  await expect(cards(player).last()).toContainText("Bandit comes within reach");
  expect((await cellOf(player, "Bandit"))[0]).toBe(3);
  await table.scriptDice(player, [5], 6);
  await button(tracker(player), "Fire").click();
  await button(dialog(player), "Roll").click();
  await expect.poll(() => standings(gm)).toMatchObject({ Bandit: { health: 7 } });
});
