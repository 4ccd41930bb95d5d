import { expect, test } from "@playwright/test";
import { ANN, BEA, GAMES, GOG, HOB, OK } from "../../support/seats.ts";
import { agreed, expectOneWound, notices, openFight, play, send } from "../../support/seats.ts";

for (const game of GAMES) {
  test(`${game}: the referee refuses what is not the sender's, or not well formed, and writes nothing`, async ({
    page,
  }) => {
    const table = await openFight(page, game);
    await table.lead(ANN, HOB);
    const before = await agreed(table);
    const blow = table.blow(ANN, HOB);
    const refused = [
      [table.blow(BEA, HOB), /characters you own/],
      [table.blow(GOG, ANN), /characters you own/],
      ...["undo", "nextTurn", "nextRound", "playNext", "reset", "rest"].map((move) => [{ move }, /Only a GM/]),
      [{ move: "undo", actor: ANN }, /Only a GM/],
      [{ move: "setInitiative", actor: ANN, input: { value: 99 } }, /Only a GM/],
      [{ move: "constructor", actor: ANN }, /no move called/],
      [{ ...blow, actor: "nobody" }, /no longer in the encounter/],
      [{ ...blow, input: { ...blow.input, damage: 99 } }, /does not take/],
      [{ ...blow, input: { ...blow.input, modifier: "lots" } }, /not a whole number/],
      ...[
        null,
        {},
        { move: 7 },
        { ...blow, faces: "6" },
        { ...blow, input: { target: {} } },
        { ...blow, gm: true },
      ].map((command) => [command, /not well formed/]),
      ...[[], [3, 3], [0], [11], [2.5]].map((faces) => [{ ...blow, faces }, /di(c)?e|d6|d10/]),
    ];
    for (const [command, reason] of refused) {
      expect.soft((await send(table.player, command)).reason, JSON.stringify(command)).toMatch(reason);
    }
    expect((await send(table.gm, table.blow(GOG, ANN))).ok, "out of turn").toBe(false);
    expect(await table.takeWrites()).toEqual([]);
    expect(await agreed(table)).toEqual(before);
  });
}

test("stray socket messages are ignored, and so is a verdict that is not a GM's", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm", "player", "player2"] });
  await table.lead(ANN, HOB);
  const before = await agreed(table);
  await table.seat("player2").evaluate(() => {
    const channel = "system.pin-keep-pool";
    for (const stray of [null, 3, "request", { kind: "request" }, { kind: "verdict" }])
      game.socket.emit(channel, stray);
    game.socket.on(channel, ({ kind, id, referee }) => {
      if (kind === "request") game.socket.emit(channel, { kind: "verdict", id, referee, refusal: { key: "unseen" } });
    });
  });
  await table.setFilter(() => (traffic) => (traffic.to === "gm" ? { delay: 300 } : undefined));
  expect(await send(table.player, table.blow(ANN, HOB))).toEqual(OK);
  await expectOneWound(table, before, HOB);
});

test("limits refuse at once: 2,001 characters, a die that always shows 10, and combatant 501", async ({ page }) => {
  const table = await openFight(page, "pin", { seats: ["gm"] });
  const { gm } = table;
  await play(gm, { move: "start" });
  const declare = (length) => send(gm, { move: "declare", actor: ANN, input: { words: "é".repeat(length) } });
  expect(await declare(2000)).toEqual(OK);
  await table.takeWrites();
  expect((await declare(2001)).reason).toContain("2001 characters is over the limit of 2000");
  const add = (count) =>
    gm.evaluate(async (length) => {
      const crowd = Array.from({ length }, () => ({ actorId: game.actors.getName("Goblin").id }));
      return (await game.combat.createEmbeddedDocuments("Combatant", crowd)).length;
    }, count);
  expect(await add(496)).toBe(0);
  await expect(notices(gm)).toContainText("at most 500 combatants");
  expect(await table.takeWrites()).toEqual([]);
  expect(await add(495)).toBe(495);
  await play(gm, { move: "nextRound" });
  expect(await add(1)).toBe(0);
});

for (const game of GAMES) {
  test(`${game}: dice that always show their highest face never hang the referee`, async ({ page }) => {
    const table = await openFight(page, game, { seats: ["gm"] });
    await table.gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.001));
    // Every tie-break ties again. Each command may be refused, but is answered.
    for (const move of ["start", "nextRound", "playNext"]) {
      expect(await send(table.gm, { move })).toHaveProperty("ok");
    }
    if (game !== "keep") return;
    await table.gm.evaluate(() => game.combat.delete().then(Boolean));
    await table.takeWrites();
    await table.gm.evaluate(async () => {
      await game.system.api.roll(game.actors.getName("Ann"), { rating: "wisdom" }, { skipDialog: true });
    });
    await expect(notices(table.gm)).toContainText(/10/);
    expect((await table.takeWrites()).filter(({ type }) => type === "ChatMessage")).toEqual([]);
  });
}

test("a mixed encounter is refused by name, before the start and after", async ({ page }) => {
  const { gm } = await openFight(page, "keep", { seats: ["gm"] });
  const addStranger = (name) =>
    gm.evaluate(async (called) => {
      const { id } = await Actor.create({ name: called, type: "pool" });
      return (await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: id }])).length;
    }, name);
  await addStranger("Zed");
  expect((await send(gm, { move: "start" })).reason).toContain("This is a Keep encounter, and Zed belongs to another");
  await gm.evaluate(() => game.combat.combatants.getName("Zed").delete().then(Boolean));
  await play(gm, { move: "start" });
  expect(await addStranger("Yan")).toBe(0);
  await expect(notices(gm)).toContainText("Yan belongs to another game");
});
