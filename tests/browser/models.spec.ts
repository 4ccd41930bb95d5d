import { expect, test } from "@playwright/test";
import { notices } from "../support/seats.ts";
import { createActor, stored, update } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";

const addItem = (seat, uuid, data) =>
  seat.evaluate(
    async ([uuid, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0]?.uuid,
    [uuid, { name: "Thing", ...data }],
  );

for (const foundry of [13, 14] as const) {
  test.describe(`actors and items on v${foundry}`, () => {
    let table;
    test.beforeEach(async ({ page }) => {
      table = await openTable(page, { foundry, seats: ["gm"] });
    });

    test("a track starts full, and stays full when its maximum changes", async () => {
      const ada = await createActor(table, { type: "keep", system: { ratings: { toughness: 3 } } });
      const healthAfter = async (changes) => {
        await update(table.gm, ada, changes);
        return (await stored(table, ada)).system.health.value;
      };
      expect((await stored(table, ada)).system.health).toEqual({ value: 15 });
      expect(await healthAfter({ "system.ratings.toughness": 4 })).toBe(20);
      expect(await healthAfter({ "system.bonuses.health": 2 })).toBe(22);
      expect(await healthAfter({ "system.health.value": 9 })).toBe(9);
      expect(await healthAfter({ "system.ratings.toughness": 5 })).toBe(9);
      expect(await healthAfter({ "system.ratings.toughness": 1 })).toBe(7);
      expect(await healthAfter({ "system.health.value": 99 })).toBe(7);
      expect(await healthAfter({ "system.health.value": -4 })).toBe(0);
      for (const junk of ["", "lots", null]) expect(await healthAfter({ "system.health.value": junk })).toBe(0);
      // v14 rounds a fraction before the model sees it.
      expect(await healthAfter({ "system.health.value": 2.5 })).toBe(foundry === 13 ? 0 : 3);
    });

    test("a new actor has its game's art, token bars and roll data", async () => {
      const ada = await createActor(table, { type: "pin", system: { ratings: { mentalEndurance: 4 } } });
      const img = "systems/pin-keep-pool/assets/actors/pin.svg";
      expect(await stored(table, ada)).toMatchObject({
        img,
        prototypeToken: { texture: { src: img }, bar1: { attribute: "physical" }, bar2: { attribute: "mental" } },
      });
      const total = await table.gm.evaluate(async (uuid) => {
        return (await Roll.create("@mentalEndurance + @mental", fromUuidSync(uuid).getRollData()).evaluate()).total;
      }, ada);
      expect(total).toBe(4 + 12);
    });

    test("a talent never exceeds its trait", async () => {
      const ada = await createActor(table, { type: "pool", system: { ratings: { stature: 3, power: 5 } } });
      expect((await stored(table, ada)).system.ratings.power).toBe(3);
      await update(table.gm, ada, { "system.ratings.agility": 4 });
      expect((await stored(table, ada)).system.ratings.agility).toBe(3);
      await update(table.gm, ada, { "system.ratings.stature": 1 });
      expect((await stored(table, ada)).system).toMatchObject({
        ratings: { agility: 1, power: 1, stamina: 1, will: 2 },
        health: { value: 1 + 2 },
      });
      await expect(table.gm.locator(".notification").last()).toContainText(/lowered too: Agility, Power,? and Stamina/);
    });

    test("an exported actor imports unchanged, as a new actor or over an old one", async () => {
      const copies = await table.gm.evaluate(async () => {
        const wounded = game.actors.getName("Maren Holt");
        await wounded.update({ "system.health.value": 12, "prototypeToken.bar1.attribute": null });
        const kept = ({ name, img, system, items, prototypeToken }) => ({ name, img, system, items, prototypeToken });
        const json = JSON.stringify(kept(wounded.toObject()));
        const created = await Actor.create({ type: "keep", ...JSON.parse(json) });
        const old = await Actor.create({ type: "keep", name: "Old" });
        await old.update(JSON.parse(json), { diff: false, recursive: false });
        return [wounded, created, old].map((actor) => kept(actor.toObject()));
      });
      expect(copies[0].system.health.value).toBe(12);
      expect(copies[1]).toEqual(copies[0]);
      expect(copies[2]).toEqual(copies[0]);
    });

    test("an item of another game, or of a type that the game lacks, is refused with the reason", async () => {
      const ada = await createActor(table, { type: "pool" });
      const foreign = { name: "Sword", type: "weapon", system: { ruleset: "keep" } };
      expect(await addItem(table.gm, ada, foreign)).toBeUndefined();
      await expect(notices(table.gm)).toContainText("Sword is made for Keep, and this character plays Pool");
      expect(await addItem(table.gm, ada, { type: "shield" })).toBeUndefined();
      await expect(notices(table.gm)).toContainText("Pool has no rules for Shields");
      expect(await createActor(table, { type: "pool", items: [foreign] })).toBeUndefined();
      await update(table.gm, ada, { items: [foreign] });
      const club = await addItem(table.gm, ada, { type: "weapon" });
      await update(table.gm, club, { "system.ruleset": "pin" });
      await addItem(table.gm, ada, { type: "gear" });
      const { items } = await stored(table, ada);
      expect(items.map(({ type, system }) => [type, system.ruleset])).toEqual([
        ["weapon", "pool"],
        ["gear", undefined],
      ]);
    });

    test("an item's numbers stay within its game's ranges", async () => {
      const ada = await createActor(table, { type: "keep" });
      const axe = await addItem(table.gm, ada, { type: "weapon", system: { rating: 9, trait: " Dexterity " } });
      expect((await stored(table, axe)).system).toMatchObject({ rating: 2, damage: 1, trait: "dexterity" });
      await update(table.gm, axe, { "system.damage": 7 });
      await update(table.gm, axe, { "system.trait": "wisdom" });
      await expect(notices(table.gm)).toContainText("“wisdom” is not one of the choices");
      expect((await stored(table, axe)).system).toMatchObject({ damage: 3, trait: "dexterity" });
    });

    test("data from a newer version is never rewritten", async () => {
      const ada = await createActor(table, { type: "keep", items: [{ name: "Rope", type: "gear" }] });
      await update(table.gm, ada, { "system.format": 2 });
      const before = await stored(table, ada);
      await update(table.gm, ada, { name: "Bea" });
      await expect(notices(table.gm)).toContainText("saved by a newer version");
      await update(table.gm, `${ada}.Item.${before.items[0]._id}`, { "system.quantity": 3 });
      await addItem(table.gm, ada, { type: "gear" });
      await table.gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].delete(), ada);
      expect(await stored(table, ada)).toEqual(before);
    });
  });
}
