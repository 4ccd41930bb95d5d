import { expect, test } from "@playwright/test";
import { notices } from "../support/seats.ts";
import { createActor, shown, stored, update } from "../support/sheets.ts";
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
        return (await shown(table, ada, "health")).value;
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

    test("a maximum that is lowered and raised again neither heals nor hurts", async () => {
      const ada = await createActor(table, {
        type: "keep",
        system: { ratings: { toughness: 3 }, health: { value: 10 } },
      });
      for (const toughness of [1, 3, 2, 1, 2, 3]) {
        await update(table.gm, ada, { "system.ratings.toughness": toughness });
        expect(await shown(table, ada, "health")).toEqual({ value: Math.min(10, 5 * toughness), max: 5 * toughness });
      }
    });

    test("a talent counts for no more than its trait, and comes back with it", async () => {
      const ada = await createActor(table, { type: "pool", system: { ratings: { stature: 4, power: 4, agility: 3 } } });
      await update(table.gm, ada, { "system.ratings.stature": 1 });
      expect(await shown(table, ada, "ratings")).toMatchObject({ agility: 1, power: 1, stamina: 1, will: 2 });
      expect(await shown(table, ada, "health")).toEqual({ value: 1 + 2, max: 1 + 2 });
      await expect(table.gm.locator(".notification").last()).toContainText(/held down.*Agility, Power,? and Stamina/);
      await update(table.gm, ada, { "system.ratings.stature": 4 });
      expect(await shown(table, ada, "ratings")).toMatchObject({ agility: 3, power: 4, stamina: 2 });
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
        ["gear", ""],
      ]);
    });

    test("a player's character keeps to our limits, an NPC may pass them, and neither is clamped", async () => {
      const ada = await createActor(table, { type: "keep" });
      const axe = await addItem(table.gm, ada, { type: "weapon", system: { rating: 2, trait: " Dexterity " } });
      await update(table.gm, axe, { "system.damage": 17 });
      await expect(notices(table.gm)).toContainText("17 is out of range");
      await update(table.gm, axe, { "system.trait": "wisdom" });
      await expect(notices(table.gm)).toContainText("“wisdom” is not one of the choices");
      expect((await stored(table, axe)).system).toMatchObject({ rating: 2, damage: 1, trait: "dexterity" });
      await update(table.gm, ada, { "system.ratings.strength": 9 });
      await expect(notices(table.gm)).toContainText("9 is out of range");
      expect((await shown(table, ada, "ratings")).strength).toBe(2);

      expect(
        await createActor(
          table,
          { type: "keep", items: [{ name: "Doom", type: "weapon", system: { damage: 99 } }] },
          0,
        ),
      ).toBeUndefined();
      const dragon = await createActor(table, { type: "keep", system: { ratings: { toughness: 12 } } }, 0);
      const jaws = await addItem(table.gm, dragon, { type: "weapon", system: { damage: 17 } });
      expect((await shown(table, jaws, "gear")).damage).toBe(17);
      await update(table.gm, dragon, { "system.ratings.toughness": 51 });
      await expect(notices(table.gm)).toContainText("51 is out of range");
      expect(await shown(table, dragon, "health")).toEqual({ value: 60, max: 60 });
    });

    test("a stored weapon reaches 1 in melee, further at range, and any distance in Pin", async () => {
      const reach = async (type, system) =>
        (
          await shown(
            table,
            await addItem(table.gm, await createActor(table, { type }), { type: "weapon", system }),
            "gear",
          )
        ).range;
      expect(await reach("keep", { format: 1 })).toBe(1);
      expect(await reach("pool", { format: 1, ranged: true })).toBe(12);
      expect(await reach("pin", { format: 1 })).toBe(null);
      expect(await reach("pin", {})).toBe(1);
    });

    test("another module's effects count, in whole numbers, and never move a track", async () => {
      const ada = await createActor(table, { type: "keep", system: { ratings: { strength: 3, toughness: 3 } } });
      const change = (key, mode, value) => ({ key: `system.${key}`, mode, value });
      const give = (uuid, changes) =>
        table.gm.evaluate(
          async ([uuid, changes]) =>
            (await ActiveEffect.create({ name: "Spell", changes }, { parent: fromUuidSync(uuid) })).uuid,
          [uuid, changes],
        );
      const [MULTIPLY, ADD] = [1, 2];
      const curse = await give(ada, [
        change("ratings.strength", MULTIPLY, "1.5"),
        change("ratings.style", ADD, "-9"),
        change("ratings.toughness", ADD, "-1"),
        change("health.value", ADD, "-4"),
      ]);
      if (foundry === 14) {
        const { changes } = (await stored(table, curse)).system;
        await update(table.gm, curse, { "system.changes": changes.map((each) => ({ ...each, phase: "final" })) });
      }
      expect(await shown(table, ada, "ratings")).toMatchObject({ strength: 5, style: 1, toughness: 2 });
      expect(await shown(table, ada, "health")).toEqual({ value: 10, max: 10 });
      await update(table.gm, ada, { "system.health.value": 9 });
      expect(await shown(table, ada, "health")).toEqual({ value: 9, max: 10 });
      await update(table.gm, curse, { disabled: true });
      expect(await shown(table, ada, "health")).toEqual({ value: 14, max: 15 });
      expect((await stored(table, ada)).system.ratings).toMatchObject({ strength: 3, style: 2, toughness: 3 });

      const goblin = await table.gm.evaluate(
        () => game.scenes.active.tokens.find(({ actorLink }) => !actorLink).actor.uuid,
      );
      const before = await shown(table, goblin, "health");
      const ring = await addItem(table.gm, goblin, { type: "gear" });
      await give(ring, [change("bonuses.health", ADD, "5")]);
      expect(await shown(table, goblin, "health")).toEqual(before);
      await update(table.gm, ring, { "system.equipped": true });
      expect(await shown(table, goblin, "health")).toEqual({ value: before.value, max: before.max + 5 });
    });

    test("data from a newer version is never rewritten", async () => {
      const ada = await createActor(table, { type: "keep", items: [{ name: "Rope", type: "gear" }] });
      await update(table.gm, ada, { "system.format": 99 });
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
