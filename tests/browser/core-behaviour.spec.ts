import { expect, test } from "@playwright/test";
import { openTable } from "../support/table.ts";

test("v14: a condition outlasts the clock's move, and an effect that core times does not", async ({ page }) => {
  const table = await openTable(page, { world: "pin", foundry: 14, seats: ["gm"] });
  const { gm } = table;
  await gm.evaluate(async () => {
    const actor = (globalThis.bystander = await Actor.create({ name: "Bystander", type: "pin" }));
    await actor.toggleStatusEffect("poisoned");
    await actor.createEmbeddedDocuments("ActiveEffect", [
      { name: "Blessed", flags: { "pin-keep-pool": { lasts: "rest" } } },
      { name: "A module's", duration: { expiry: "roundEnd" } },
    ]);
    while (!game.time.worldTime) await game.system.api.playNext();
  });
  await table.idle();
  const applied = () => gm.evaluate(() => bystander.appliedEffects.map(({ name }) => name));
  await expect.poll(applied).toEqual(["Poisoned", "Blessed"]);
});

test("v13: gear stacks though core has noted when its effect started", async ({ page }) => {
  const { gm } = await openTable(page, { world: "empty", foundry: 13, seats: ["gm"] });
  const held = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Ada", type: "keep" });
    const charm = await Item.create({ name: "Charm", type: "gear", effects: [{ name: "Luck", transfer: true }] });
    for (let drops = 0; drops < 2; drops++) await actor.sheet._onDropItem(new DragEvent("drop"), charm);
    return actor.items.map(({ system, effects }) => [system.quantity, effects.contents[0].duration.startTime]);
  });
  expect(held).toEqual([[2, 0]]);
});
