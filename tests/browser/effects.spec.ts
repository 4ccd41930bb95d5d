import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { button, dialog, GAMES } from "../support/clicks.ts";
import { notices } from "../support/seats.ts";
import { createActor, openSheet, pip, shown, stored, type } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";

for (const foundry of [13, 14] as const) {
  test(`a player adds, edits, switches off and removes an effect on v${foundry}`, async ({ page }) => {
    const table = await openTable(page, { foundry });
    const changes = [{ key: "system.health.value", mode: 2, value: "5" }];
    const salve = { name: "Salve", type: "gear", system: { use: { enabled: true, healing: "2" } } };
    const ada = await createActor(table, { type: "keep", items: [salve], effects: [{ name: "Blessing", changes }] });
    const sheet = await openSheet(table.player, ada, { top: 0, height: 520 });
    await expect(sheet).toContainText("Its change to the value of Health is ignored");

    await button(sheet, "Add an effect").click();
    const editor = table.player.locator(".pkp-effect-editor");
    await editor.getByLabel("Prone").check();
    await expect(editor.getByLabel("Name")).toHaveValue("Prone");
    await button(editor, "Add a change").click();
    await editor.getByLabel("Change 1: how").selectOption("Multiply by");
    await type(editor.getByLabel("Change 1: by"), "twice");
    await expect(notices(table.player)).toContainText("“twice” is not a number to multiply by");
    await editor.getByLabel("Change 1: by").fill(" 1,5");
    await button(editor, /^Close/).click();
    await expect(button(sheet, "Roll Strength, rated 3")).toContainText("+1 from Prone");

    await button(sheet, "Edit").click();
    await expect(pip(sheet, "Strength", 2)).toBeChecked();
    await pip(sheet, "Strength", 4).click();
    await expect.poll(async () => (await shown(table, ada, "ratings")).strength).toBe(6);
    await button(sheet, "Done").click();
    await sheet.getByLabel("Prone is on").uncheck();
    await expect(button(sheet, "Roll Strength, rated 4")).toBeVisible();
    await button(sheet, "Remove Prone").click();
    await button(table.player, "Yes").click();
    await expect.poll(async () => (await stored(table, ada)).effects.length).toBe(1);

    const slot = table.player.locator('#hotbar [data-slot="1"]');
    await button(sheet, "Use Salve").dragTo(slot);
    await expect(slot).toHaveAccessibleName(/Salve/);
    await slot.click();
    await expect(dialog(table.player)).toContainText("Salve");
  });
}

test("format 1's actors, unlinked tokens and items keep every stored value, and open", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm"] });
  for (const world of GAMES) {
    const saved = JSON.parse(
      readFileSync(new URL(`../fixtures/worlds/format-1-${world}.json`, import.meta.url), "utf8"),
    );
    await table.loadWorld(saved);
    const kept = ({ name, system }) => ({ name, system });
    for (const actor of saved.documents.Actor) {
      expect(await stored(table, `Actor.${actor._id}`)).toMatchObject({ ...kept(actor), items: actor.items.map(kept) });
    }
    const [scene] = saved.documents.Scene;
    const token = scene.tokens.find(({ actorLink, delta }) => !actorLink && delta?.system);
    const own = `Scene.${scene._id}.Token.${token._id}.Actor.${token.actorId}`;
    expect((await stored(table, own)).system).toMatchObject(token.delta.system);
    await expect(await openSheet(table.gm, own)).toContainText(
      saved.documents.Actor.find(({ _id }) => _id === token.actorId).name,
    );
  }
});
