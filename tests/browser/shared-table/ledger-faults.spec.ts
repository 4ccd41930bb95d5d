import { expect, test } from "@playwright/test";
import { button, tracker } from "../../support/clicks.ts";
import {
  agreed,
  ANN,
  BEA,
  editCombatant,
  everySeat,
  GOG,
  HOB,
  notices,
  openFight,
  play,
  send,
} from "../../support/seats.ts";

const harm = (amount, fighters = ANN, track?) => ({ move: "harm", input: { fighters, amount, track } });

/** What a track lacks, which every seat's sheet and tracker must agree on. */
async function lost(table, id = ANN, track = "health") {
  await table.idle();
  const read = ([key, name]) => {
    const { actor } = game.combat.combatants.get(key);
    return [actor.system.tracks, game.combat.reading.fight.byId.get(key).tracks].map(
      (all) => all[name].max - all[name].value,
    );
  };
  const seen = (await Promise.all(everySeat(table).map((seat) => seat.evaluate(read, [id, track])))).flat();
  expect(new Set(seen).size, `sheets and trackers: ${seen.join()}`).toBe(1);
  return seen[0];
}

const delayFirst = (type) => {
  let struck = false;
  return (traffic) =>
    traffic.kind === "write" && traffic.write.type === type && !struck && (struck = true) ? { delay: 3000 } : undefined;
};

test("a restored backup, a veto and a duplicated encounter neither repeat a wound nor heal one twice", async ({
  page,
}) => {
  const table = await openFight(page, "keep");
  const { gm } = table;
  await table.lead(ANN);
  await gm.evaluate(async () => {
    const ann = game.actors.getName("Ann");
    await ann.update({ "system.health.value": ann.system.health.value - 5 });
    const unstamped = ann.toObject();
    await game.system.api.send({
      move: "harm",
      input: { fighters: game.combat.combatants.getName("Ann").id, amount: 4 },
    });
    await ann.update(unstamped);
    await game.combat.previousTurn();
  });
  expect(await lost(table)).toBe(5);

  await play(gm, harm(1), { move: "undo" });
  const copy = await gm.evaluate(() => game.actors.getName("Ann").toObject());
  await play(gm, harm(4));
  await gm.evaluate(
    (saved) => game.actors.getName("Ann").update(saved, { diff: false, recursive: false }).then(Boolean),
    copy,
  );
  expect(await lost(table)).toBe(5);
  await table.reloadSeat(gm);
  expect(await lost(table)).toBe(5);
  await play(gm, { move: "undo" });
  expect(await lost(table)).toBe(5);

  await gm.evaluate(() => Hooks.once("preUpdateActor", () => false));
  await play(gm, harm(4));
  await expect(notices(gm)).toContainText("A change to Ann was not saved");
  expect(await lost(table)).toBe(5);
  await play(gm, { move: "undo" });
  expect(await lost(table)).toBe(5);

  await play(gm, harm(4));
  const [round, { reason }] = await gm.evaluate(async () => {
    const twin = await Combat.create({ ...game.combat.toObject(), active: false });
    return [twin.round, await game.system.api.send({ move: "undo" }, twin)];
  });
  expect([round, reason]).toEqual([1, expect.stringContaining("nothing to take back")]);
  await play(gm, { move: "undo" });
  expect(await lost(table)).toBe(5);

  await play(gm, harm(1), harm(1), harm(1));
  await gm.evaluate(() => Promise.all([1, 2, 3].map(() => game.combat.previousTurn())).then(Boolean));
  expect(await lost(table)).toBe(5);
});

test("with two GM windows, a late wound is not the last word, and a late round moves the clock once", async ({
  page,
}) => {
  const table = await openFight(page, "pin", { seats: ["gm", "gm", "gm2"] });
  const gm2 = table.seat("gm2");
  await table.lead(ANN, HOB);
  await table.setFilter(delayFirst, "Actor");
  await play(gm2, harm(2), harm(5));
  expect(await lost(table, ANN, "physical")).toBe(7);

  const time = () => gm2.evaluate(() => game.time.worldTime);
  const before = await time();
  await table.setFilter(delayFirst, "Combat");
  await play(gm2, { move: "nextRound" });
  expect([(await agreed(table)).round, (await time()) - before]).toEqual([2, 6]);
});

test("a round that a hand edit ends takes its time at once, and undo gets past it", async ({ page }) => {
  const table = await openFight(page, "pin", { seats: ["gm"], goblins: 1 });
  const { gm } = table;
  await table.lead(ANN, GOG);
  await play(gm, { move: "nextTurn" });
  let last = await agreed(table);
  for (let next = last; next.round === 1; next = await agreed(table)) {
    last = next;
    await play(gm, { move: "nextTurn" });
  }
  await play(gm, { move: "undo" });
  const clock = async () => [(await agreed(table)).round, await gm.evaluate(() => game.time.worldTime)];
  await editCombatant(gm, last.current, { defeated: true });
  await expect.poll(clock).toEqual([2, 6]);
  await editCombatant(gm, last.current, { defeated: false });
  await play(gm, { move: "undo" });
  expect([await clock(), (await agreed(table)).state]).toEqual([[1, 0], last.state]);

  // While the edit stands, the command before it goes too.
  await editCombatant(gm, last.current, { defeated: true });
  await expect.poll(clock).toEqual([2, 6]);
  await play(gm, { move: "undo" });
  expect(await clock()).toEqual([1, 0]);
});

test("a damaged encounter is shown with the reason, and only Reset writes to it", async ({ page }) => {
  const table = await openFight(page, "keep");
  await table.lead(ANN);
  const sound = await table.exportWorld();
  for (const [field, damage, reason] of [
    ["state", '{"format":2,"ruleset":"keep","round":"x"}', /saved state cannot be read \(round/],
    ["head", "{oops", /saved record of commands cannot be read/],
  ]) {
    const world = structuredClone(sound);
    world.documents.Combat[0].system[field] = damage;
    await table.loadWorld(world);
    await expect(tracker(table.gm)).toContainText(reason);
    for (const move of ["start", "undo"]) expect((await send(table.gm, { move })).reason).toMatch(reason);
    expect((await send(table.player, { move: "reset" })).ok).toBe(false);
    expect((await table.exportWorld()).documents.Combat).toEqual(world.documents.Combat);
    await button(tracker(table.gm), "Reset to before the start").click();
    await expect(tracker(table.gm)).not.toContainText(reason);
    await play(table.gm, { move: "start" });
    expect((await agreed(table)).round).toBe(1);
  }
});

test("Dodge Points come back after Reset, removal and End Combat, but not to someone in another fight", async ({
  page,
}) => {
  const table = await openFight(page, "pool", { seats: ["gm"] });
  const { gm } = table;
  const spent = async () => {
    await table.idle();
    return gm.evaluate(() =>
      ["Ann", "Bea"].map((name) => game.actors.getName(name).system.tracks.dodge).map(({ value, max }) => max - value),
    );
  };
  const begin = () => play(gm, { move: "start" }, harm(2, `${ANN},${BEA}`, "dodge"));
  await begin();
  await play(gm, { move: "reset" });
  expect(await spent()).toEqual([0, 0]);

  await begin();
  await gm.evaluate(async () => {
    const other = await Combat.create({ combatants: [{ actorId: game.actors.getName("Ann").id }] });
    await other.startCombat();
    await other.resetAll();
    await other.startCombat();
    await other.delete();
  });
  expect(await spent()).toEqual([2, 2]);
  await gm.evaluate((id) => game.combat.combatants.get(id).delete().then(Boolean), BEA);
  expect(await spent()).toEqual([2, 0]);
  await gm.evaluate(() => game.combat.delete().then(Boolean));
  expect(await spent()).toEqual([0, 0]);
});

for (const foundry of [13, 14] as const) {
  test(`v${foundry}: a use's effect and charge are written, undone, and given back at End Combat`, async ({ page }) => {
    const table = await openFight(page, "keep", { foundry });
    const { gm, player } = table;
    const item = await gm.evaluate(async () => {
      const flags = { "pin-keep-pool": { lasts: "fight" } };
      const effects = [{ _id: "effectCurse00000", name: "Curse", transfer: false, statuses: ["prone"], flags }];
      const use = { enabled: true, cost: 1, limit: "fight", charges: 2, targets: "one", damage: "3" };
      const data = { name: "Hex", type: "special", system: { use }, effects };
      await game.actors.getName("Goblin").createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
      return (await game.actors.getName("Ann").createEmbeddedDocuments("Item", [data]))[0].id;
    });
    const hob = await gm.evaluate((id) => game.combat.combatants.get(id).actor.uuid, HOB);
    const state = async () => {
      await table.idle();
      const read = (uuid) => [
        fromUuidSync(uuid).statuses.has("prone"),
        game.actors.getName("Ann").items.getName("Hex").system.use.spent,
      ];
      return player.evaluate(read, hob);
    };
    await table.lead(ANN);
    const hex = { move: "use", actor: ANN, input: { item, targets: [HOB] } };
    await play(player, hex, hex);
    expect([await state(), await lost(table, HOB)]).toEqual([[true, 2], 6]);
    await play(gm, { move: "undo" });
    expect(await state()).toEqual([true, 1]);
    await play(gm, { move: "undo" });
    expect([await state(), await lost(table, HOB)]).toEqual([[false, 0], 0]);

    await play(gm, hex, harm(999, GOG));
    await gm.evaluate(() => game.combat.delete().then(Boolean));
    expect(await state()).toEqual([false, 0]);
    await expect(player.locator("#chat .chat-message").last()).toContainText(/Gog[^]*Rope[^]*Hex/);
  });
}
