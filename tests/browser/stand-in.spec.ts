// The stand-in's documents, server and page, apart from anything the system does with them.
import { expect, test } from "@playwright/test";
import { openTable, USERS } from "../support/table.ts";

const CHANNEL = "system.pin-keep-pool";

const journal = (seat) => seat.evaluate(() => game.journal.map(({ name }) => name));
const addEntry = (seat, name) => seat.evaluate((name) => JournalEntry.create({ name }).then(Boolean), name);
const emit = (seat, note) => seat.evaluate(([channel, note]) => game.socket.emit(channel, { note }), [CHANNEL, note]);
const heard = (seat) => seat.evaluate(() => globalThis.heard);

function listen(seat) {
  return seat.evaluate((channel) => {
    globalThis.heard = [];
    game.socket.on(channel, ({ note }, sender) => note && globalThis.heard.push([note, sender]));
  }, CHANNEL);
}

for (const foundry of [13, 14] as const) {
  test(`v${foundry}: a seat has its own generation's members, and throws on others`, async ({ page }) => {
    const { player } = await openTable(page, { foundry });
    const [mode, otherMode] = foundry === 13 ? ["rollMode", "messageMode"] : ["messageMode", "rollMode"];
    const setting = (key) => player.evaluate((key) => game.settings.get("core", key), key);

    expect(await setting(mode)).toMatch(/^public/);
    await expect(setting(otherMode)).rejects.toThrow(/deprecated|not a registered/);
    await expect(player.evaluate(() => game.playlists)).rejects.toThrow("game.playlists is not part");
    await expect(player.evaluate(() => game.combat.groups)).rejects.toThrow("Combat.groups is not part");
    await expect(player.evaluate(() => game.i18n.localize("No.Such.Key"))).rejects.toThrow("no translation");
    const absent = await player.evaluate(() => [
      typeof crypto.randomUUID,
      typeof navigator.locks,
      typeof BroadcastChannel,
    ]);
    expect(absent).toEqual(["undefined", "undefined", "undefined"]);
  });
}

test("an update is cleaned, sent as a difference, and not sent when it changes nothing", async ({ page }) => {
  const table = await openTable(page);
  await table.takeWrites();
  const id = await table.player.evaluate(async () => {
    const actor = game.actors.find(({ isOwner }) => isOwner);
    await actor.update({ "flags.world": { list: [1, 2, 3], kept: true }, "system.ratings.style": 1 });
    await actor.update({ "flags.world.list": [9], "system.ratings.style": 2, "system.unknown": 1 });
    await actor.update({ "flags.world.list": [9] });
    return actor.id;
  });

  expect(await table.takeWrites()).toMatchObject([{ ids: [id] }, { type: "Actor", action: "update", seat: "player" }]);
  const stored = await table.gm.evaluate((id) => game.actors.get(id).toObject(), id);
  expect(stored.flags.world).toEqual({ list: [9], kept: true });
  expect(stored.system.ratings.style).toBe(2);
  expect(stored.system).not.toHaveProperty("unknown");
});

test("a number field casts, rounds and clamps, and refuses a word", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm"] });
  const clean = (value) =>
    table.gm.evaluate((value) => {
      const schema = () => ({ n: new foundry.data.fields.NumberField({ integer: true, min: 1, max: 5 }) });
      const Model = Object.assign(class extends foundry.abstract.DataModel {}, { defineSchema: schema });
      return new Model({ n: value }).n;
    }, value);

  expect([await clean("3"), await clean(2.6), await clean(99), await clean(-1)]).toEqual([3, 3, 5, 1]);
  await expect(clean("many")).rejects.toThrow("finite number");
  await table.setQuirks("numbersNotClamped");
  await expect(clean(99)).rejects.toThrow("out of range");
});

test("the server refuses what a player may not write, and an id already in use", async ({ page }) => {
  const { gm, player } = await openTable(page);
  const refused = [
    () => game.combat.update({ "flags.world.note": 1 }),
    () => game.combat.combatants.find(({ isOwner }) => !isOwner).update({ initiative: 1 }),
    () => game.combat.combatants.find(({ isOwner }) => isOwner).update({ hidden: true }),
    () => game.combat.combatants.find(({ isOwner }) => !isOwner).actor.update({ name: "Mine" }),
    () => game.actors.find(({ isOwner }) => isOwner).update({ "ownership.default": 3 }),
    () => ChatMessage.create({ content: "Forged", author: game.users.activeGM.id }),
    () => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }),
  ];
  for (const write of refused) await expect(player.evaluate(write), String(write)).rejects.toThrow("lacks permission");

  const post = async () => (await ChatMessage.create({ _id: "sameMessageId001" }, { keepId: true })).id;
  expect(await player.evaluate(post)).toBe("sameMessageId001");
  await expect(gm.evaluate(post)).rejects.toThrow("already exists");
});

test("an unlinked token's actor changes alone, and follows its base in all else", async ({ page }) => {
  const table = await openTable(page);
  const uuid = await table.gm.evaluate(async () => {
    const { actor, baseActor } = game.scenes.active.tokens.find((token) => !token.actorLink && token.actor.items.size);
    await actor.update({ "flags.world.own": true });
    await actor.toggleStatusEffect("dead");
    await actor.items.contents[0].delete();
    await baseActor.update({ "flags.world.shared": true });
    return actor.uuid;
  });
  const read = (seat) =>
    seat.evaluate((uuid) => {
      const actor = fromUuidSync(uuid);
      const base = game.actors.get(actor.id);
      const both = [actor, base].map(({ flags, statuses }) => [flags.world, statuses.has("dead")]);
      return [...both, base.items.size - actor.items.size];
    }, uuid);
  const expected = [[{ own: true, shared: true }, true], [{ shared: true }, false], 1];

  await table.idle();
  expect(await read(table.player)).toEqual(expected);
  await table.reloadSeat(table.player);
  expect(await read(table.player)).toEqual(expected);
});

test("a socket message reaches every other window with its sender, unless the filter interferes", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm", "gm", "player"] });
  const { gm, player } = table;
  const secondWindow = table.seat("gm#2");
  await Promise.all([gm, secondWindow, player].map(listen));
  await table.setFilter(() => ({ to, data }) => {
    if (to === "player") return { lost: { drop: true }, twice: { repeat: 1 }, late: { delay: 20 } }[data.note];
  });
  await gm.evaluate((channel) => {
    for (const note of ["late", "lost", "twice"]) game.socket.emit(channel, { note });
  }, CHANNEL);
  await table.idle();
  await table.clearFilter();
  await emit(player, "reply");
  await table.idle();

  const fromGM = (note) => [note, USERS.gm._id];
  const reply = ["reply", USERS.player._id];
  expect(await heard(gm)).toEqual([reply]);
  expect(await heard(secondWindow)).toEqual([...["late", "lost", "twice"].map(fromGM), reply]);
  expect((await heard(player)).sort()).toEqual(["late", "twice", "twice"].map(fromGM));
});

test("a seat cut off between two writes loses the second, and the other GM takes over", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm", "gm2"] });
  const activeGM = () => table.seat("gm2").evaluate(() => game.users.activeGM.name);
  await table.setFilter(() => (traffic) => (traffic.write?.entries[0].name === "Second" ? { cut: "before" } : {}));
  await addEntry(table.gm, "First");
  await table.gm.evaluate(() => void JournalEntry.create({ name: "Second" }));
  await expect.poll(activeGM).toBe("Second GM");

  await table.reloadSeat(table.gm);
  expect(await journal(table.gm)).toEqual(["First"]);
  expect(await activeGM()).toBe("Gamemaster");
});

test("a world survives a reload, Reset restores the sample, and an export loads again", async ({ page }) => {
  const table = await openTable(page, { seats: ["gm"] });
  await addEntry(table.gm, "Kept");
  const saved = await table.exportWorld();
  await page.reload();
  await table.idle();
  expect(await journal(table.gm)).toEqual(["Kept"]);

  await Promise.all([page.waitForEvent("framenavigated"), page.getByRole("button", { name: "Reset" }).click()]);
  await table.idle();
  expect(await journal(table.gm)).toEqual([]);
  await table.loadWorld(saved);
  expect(await journal(table.gm)).toEqual(["Kept"]);
});

test("the header changes the second seat, the theme and the world", async ({ page }) => {
  const table = await openTable(page, { foundry: 13 });
  await page.getByLabel("Second seat").selectOption("Player 2");
  await table.idle();
  const connected = await table.gm.evaluate(() => game.users.filter(({ active }) => active).map(({ name }) => name));
  expect(connected).toEqual(["Gamemaster", "Player 2"]);

  await page.getByRole("button", { name: "Dark" }).click();
  await expect(table.gm.locator("body")).toHaveClass(/theme-dark/);
  await expect(page.getByRole("link", { name: "Pool" })).toHaveAttribute("href", /world=pool&foundry=13/);
});
