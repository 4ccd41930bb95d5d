import { expect, test } from "@playwright/test";
import { button } from "../support/clicks.ts";
import { createActor, openSheet, pip, stored, update } from "../support/sheets.ts";
import { openTable, USERS } from "../support/table.ts";

const ARMED = { type: "keep", items: [{ name: "Club", type: "weapon" }] };
const GIVE = { ownership: { [USERS.player._id]: 3 } };

test("a slow click after typing lands, and closing a sheet saves what was being written", async ({ page }) => {
  const table = await openTable(page);
  const ada = await createActor(table, ARMED);
  const club = `${ada}.Item.${(await stored(table, ada)).items[0]._id}`;
  const item = await openSheet(table.player, club);
  await item.getByLabel("Name").fill("Maul");
  await pip(item, "Damage", 3).click({ delay: 150 });
  await item.getByLabel("Name").fill("Great maul");
  await button(item, "Edit text").click({ delay: 150 });
  await item.getByRole("textbox", { name: "Text" }).fill("Heavy.");
  await button(item, /^Close/).click();
  await expect(item).toHaveCount(0);
  expect(await stored(table, club)).toMatchObject({ name: "Great maul", system: { damage: 3, description: "Heavy." } });

  const sheet = await openSheet(table.player, ada);
  await sheet.getByRole("tab", { name: "Notes" }).click();
  await expect(sheet.getByRole("tab", { name: "Notes" })).toHaveAttribute("aria-selected", "true");
  await button(sheet, "Edit text").click();
  await sheet.getByRole("textbox", { name: "Text" }).fill("Owes the ferryman.");
  await sheet.getByLabel("Health", { exact: true }).fill("-3");
  await table.player.evaluate((uuid) => void fromUuidSync(uuid).sheet.close(), ada);
  await expect(sheet).toHaveCount(0);
  expect((await stored(table, ada)).system).toMatchObject({ notes: "Owes the ferryman.", health: { value: 10 - 3 } });
});

test("a character given to a player becomes one with its token, and a band of copies does not", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm"] });
  const place = (uuid, count) =>
    table.gm.evaluate(
      async ([uuid, count]) => {
        const token = (await fromUuidSync(uuid).getTokenDocument()).toObject();
        const placed = await game.scenes.active.createEmbeddedDocuments("Token", Array(count).fill(token));
        return placed.map((each) => ({ token: each.uuid, own: each.actor.uuid }));
      },
      [uuid, count],
    );
  const ada = await createActor(table, ARMED, 0);
  const [{ token, own }] = await place(ada, 1);
  await update(table.gm, own, { "system.health.value": 4 });
  await update(table.gm, ada, GIVE);
  await expect.poll(async () => (await stored(table, token)).actorLink).toBe(true);
  expect(await stored(table, ada)).toMatchObject({
    prototypeToken: { actorLink: true },
    system: { health: { value: 4 } },
  });

  const wolf = await createActor(table, ARMED, 0);
  const pack = await place(wolf, 2);
  await update(table.gm, wolf, GIVE);
  expect((await stored(table, pack[0].token)).actorLink).toBe(false);
});

test("a new actor or item starts in the game that the world last used", async ({ page }) => {
  const table = await openTable(page, { world: "pool", seats: ["gm"] });
  const newWeapon = () =>
    table.gm.evaluate(async () => (await Item.create({ name: "W", type: "weapon" })).system.ruleset);
  expect(await newWeapon()).toBe("pool");
  await createActor(table, { type: "keep" });
  await button(table.gm, "Actors").click();
  await button(table.gm, "Create actor").click();
  await expect(table.gm.getByLabel("Type")).toHaveValue("keep");
  expect(await newWeapon()).toBe("keep");
});
