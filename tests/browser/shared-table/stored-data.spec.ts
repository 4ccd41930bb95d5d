import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { agreed, ANN, editCombatant, GAMES, GOG, HOB, lastCard, notices, play, send } from "../../support/seats.ts";
import { cellOf } from "../../support/map.ts";
import { openTable } from "../../support/table.ts";

/** Each format as it was released: never regenerate these. Hob is wounded, and Ann has to answer Gog's blow. */
const savedWorld = (game, format = 1) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/worlds/format-${format}-${game}.json`, import.meta.url), "utf8"));

async function openSaved(page, world, foundry = 14) {
  const table = await openTable(page, { world: "empty", foundry, seats: [] });
  await table.loadWorld(world);
  await table.addSeat("gm");
  await table.addSeat("player");
  // Even a refusal comes only after the new referee has caught up.
  await send(table.gm, { move: "none" });
  return table;
}

const documentWrites = async (table) => (await table.takeWrites()).filter(({ type }) => type !== "Setting");

for (const [index, game] of GAMES.entries()) {
  test(`${game}: a saved world of format 1 opens whole, plays on and undoes to its start`, async ({ page }) => {
    const world = savedWorld(game);
    const table = await openSaved(page, world, index ? 14 : 13);
    expect(await documentWrites(table)).toEqual([]);
    const { Actor, Combat, ChatMessage } = world.documents;
    const loaded = await table.player.evaluate(() =>
      [game.actors, game.combats, game.messages].map((all) => all.map((document) => document.toObject())),
    );
    expect(loaded).toMatchObject([Actor, Combat, ChatMessage]);
    const opened = await agreed(table);
    expect(opened.prompted).toBe(ANN);
    expect(opened.left[HOB]).toBeLessThan(opened.left[GOG]);
    await expect(table.gm.locator("#chat .pkp-card")).toHaveCount(ChatMessage.length);

    await lastCard(table.player).locator(".pkp-card-buttons .primary").click();
    await expect(table.gm.locator("#chat .pkp-card")).toHaveCount(ChatMessage.length + 1);
    await play(table.gm, { move: "nextRound" }, { move: "playNext" });
    expect((await agreed(table)).round).toBeGreaterThan(opened.round);

    while ((await send(table.gm, { move: "undo" })).ok);
    const start = await agreed(table);
    expect(start).toMatchObject({ round: 0, cards: 0 });
    expect(start.left[HOB]).toBe(start.left[GOG]);

    const [exported, imported] = await table.gm.evaluate(async () => {
      const kept = ({ name, type, img, system, items, prototypeToken }) =>
        JSON.parse(JSON.stringify({ name, type, img, system, items, prototypeToken }));
      const file = kept(game.actors.getName("Ann").toObject());
      return [file, kept((await Actor.create(structuredClone(file))).toObject())];
    });
    expect(exported.items.length).toBeGreaterThan(0);
    expect(imported).toEqual(exported);
  });
}

/** What format 2 added. Ann has used one of two charges to hex Hob, and Gog has walked two cells to strike her. */
function belongings(seat) {
  return seat.evaluate(() => {
    const [ann, hob] = ["Ann", "Hob"].map((name) => game.combat.combatants.getName(name).actor);
    const { money, experience, character, played } = ann.system;
    return {
      money,
      experience,
      spent: ann.items.getName("Hex").system.use.spent,
      raisedByRing: Object.keys(character.ratings).filter((id) => played.ratings[id] > character.ratings[id]).length,
      hexed: hob.statuses.has("poisoned"),
    };
  });
}

for (const game of GAMES) {
  test(`${game}: a saved world of format 2 opens whole, plays on and undoes to its start`, async ({ page }) => {
    const world = savedWorld(game, 2);
    // Each opens on the Foundry that saved it, since v13 cannot read v14's effects.
    const table = await openSaved(page, world, game === "pin" ? 13 : 14);
    const { gm, player } = table;
    expect(await documentWrites(table)).toEqual([]);
    expect((await table.exportWorld()).documents).toMatchObject({ ...world.documents, Setting: expect.anything() });
    expect((await agreed(table)).prompted).toBe(ANN);
    const kept = { money: 17, experience: 4, raisedByRing: 1 };
    expect(await belongings(gm)).toEqual({ ...kept, spent: 1, hexed: true });
    expect((await cellOf(player, "Gog"))[0]).toBe(3);

    // Ann's check was for her and the GM, and Bea's for the GM alone.
    await expect(gm.locator("#chat")).toContainText(/Ann (succeeds|fails)[^]*Bea (succeeds|fails)/);
    await expect(player.locator("#chat")).toContainText(/Ann (succeeds|fails)/);
    await expect(player.locator("#chat")).not.toContainText("Bea");

    const before = (await agreed(table)).left[HOB];
    await play(gm, { move: "nextRound" });
    expect((await agreed(table)).left[HOB]).toBe(before - 2);

    while ((await send(gm, { move: "undo" })).ok);
    const start = await agreed(table);
    expect(start).toMatchObject({ round: 0, cards: 0 });
    expect(start.left[HOB]).toBe(start.left[GOG]);
    expect(await belongings(gm)).toEqual({ ...kept, spent: 0, hexed: false });
    expect(await cellOf(player, "Gog")).toEqual([5, 2]);
  });
}

const asNewer = ({ system }) => Object.assign(system, { format: 3, fromTheFuture: true });

test("a newer encounter and its cards are shown as such, and never rewritten", async ({ page }) => {
  const world = savedWorld("pool");
  const { Combat, ChatMessage, Actor } = world.documents;
  [...Combat, ...ChatMessage].forEach(asNewer);
  const table = await openSaved(page, world);
  const { gm } = table;
  await expect(gm.locator("#combat")).toContainText("A newer version of the system saved this encounter");
  await expect(lastCard(gm)).toContainText("A newer version of the system wrote this card");
  for (const move of ["start", "nextTurn", "undo"])
    expect((await send(gm, { move })).reason).toContain("newer version");
  await gm.evaluate(async () => {
    await game.combat.update({ round: 9 });
    await game.messages.contents.at(-1).update({ "system.undone": true });
  });
  // Core corrects `turn` on any write to a combatant.
  await editCombatant(gm, HOB, { initiative: 5 });
  const { documents } = await table.exportWorld();
  const { round, turn, system } = Combat[0];
  expect(documents.Combat[0]).toMatchObject({ round, turn, system });
  expect(documents.ChatMessage).toEqual(ChatMessage);
  // Its statuses are not ours to judge either.
  expect(documents.Actor).toEqual(Actor);
  expect(documents.Scene).toEqual(world.documents.Scene);
});

test("a newer actor, item and card are rewritten by no command, undo, status or End Combat", async ({ page }) => {
  const world = savedWorld("pool");
  const [ann, bea] = ["Ann", "Bea"].map((name) => world.documents.Actor.find((actor) => actor.name === name));
  const card = world.documents.ChatMessage.at(-1);
  [ann, ...bea.items, card].forEach(asNewer);
  ann.system.dodge.value = 1;
  bea.system.dodge.value = 1;
  const table = await openSaved(page, world);
  const { gm } = table;

  const before = await agreed(table);
  expect((await send(gm, { move: "harm", input: { fighters: ANN, amount: 3 } })).reason).toContain("newer version");
  expect(await agreed(table)).toEqual(before);
  await play(gm, { move: "undo" });
  await gm.evaluate(async () => {
    await game.actors.getName("Bea").items.contents[0].update({ name: "Renamed" });
    await game.combat.delete();
  });
  await expect(notices(gm)).toContainText("saved by a newer version");

  const { documents } = await table.exportWorld();
  const stored = ({ _id }) => [...documents.Actor, ...documents.ChatMessage].find((source) => source._id === _id);
  expect(stored(ann)).toEqual(ann);
  expect(stored(card)).toEqual(card);
  expect(stored(bea).items).toEqual(bea.items);
  expect(stored(bea).system.dodge.value).toBeGreaterThan(1);
});
