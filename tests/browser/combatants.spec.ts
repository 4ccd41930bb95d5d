import { expect, test } from "@playwright/test";
import { button, tracker } from "../support/clicks.ts";
import { ANN, GOG, HOB, lastCard, notices, openFight, play, send } from "../support/seats.ts";
import { USERS } from "../support/table.ts";

const row = (seat, id) => tracker(seat).locator(`[data-combatant-id=${id}]`);
const rowsAt = (seat) => seat.evaluate(() => game.system.api.view().groups.flatMap(({ rows }) => rows));

async function press(gm, id, name) {
  if (!(await button(row(gm, id), name).isVisible())) await row(gm, id).locator(".more").click();
  await button(row(gm, id), name).click();
}

test("copies keep their numbers, a rename reaches rows and cards, and sides are fixed on joining", async ({ page }) => {
  const table = await openFight(page, "keep");
  const { gm, player } = table;
  const addGoblins = (length) =>
    gm.evaluate(async (count) => {
      const crowd = Array.from({ length: count }, () => ({ actorId: game.actors.getName("Goblin").id }));
      await game.combat.createEmbeddedDocuments("Combatant", crowd);
    }, length);
  const goblins = async () => {
    await table.idle();
    const named = (await rowsAt(player)).filter(({ name }) => name.startsWith("Goblin"));
    return Object.fromEntries(named.map(({ name, id }) => [name, id]));
  };
  await addGoblins(3);
  const { "Goblin 2": second, ...others } = await goblins();
  expect(Object.keys(others).sort()).toEqual(["Goblin 1", "Goblin 3"]);
  await gm.evaluate((id) => game.combat.combatants.get(id).delete().then(Boolean), second);
  await table.lead(ANN);
  await addGoblins(1);
  expect(await goblins()).toEqual({ ...others, "Goblin 4": expect.any(String) });
  await expect(row(player, others["Goblin 3"])).toContainText("Goblin 3");

  await gm.evaluate(async (user) => {
    await game.combat.combatants.getName("Hob").token.update({ name: "Hobart" });
    await game.actors.getName("Goblin").update({ ownership: { [user]: 3 } });
  }, USERS.player._id);
  await expect(row(player, HOB)).toContainText("Hobart");
  expect((await rowsAt(gm)).filter(({ side }) => side === "friendly").map(({ name }) => name)).toEqual(["Ann", "Bea"]);
  await play(gm, { move: "harm", input: { fighters: [HOB, others["Goblin 3"]].join(), amount: 1 } });
  await expect(lastCard(player)).toContainText(/Hobart[^]*Goblin 3/);
});

test("Hide and the token agree, Defeat marks the downed, and the mark leaves someone healed", async ({ page }) => {
  const table = await openFight(page, "keep");
  const { gm, player } = table;
  await table.lead(ANN);
  const hideToken = (hidden) =>
    gm.evaluate(([id, on]) => game.combat.combatants.get(id).token.update({ hidden: on }).then(Boolean), [GOG, hidden]);
  const isTokenHidden = () => gm.evaluate((id) => game.combat.combatants.get(id).token.hidden, GOG);
  for (const [hide, reveal] of [
    [() => press(gm, GOG, "Hide"), () => hideToken(false)],
    [() => hideToken(true), () => press(gm, GOG, "Hide")],
  ]) {
    await hide();
    await expect(row(player, GOG)).toHaveCount(0);
    expect(await isTokenHidden()).toBe(true);
    await expect(row(gm, GOG)).toBeVisible();
    await table.idle();
    await reveal();
    await expect(row(player, GOG)).toHaveCount(1);
    expect(await isTokenHidden()).toBe(false);
  }

  const isDead = () => gm.evaluate(() => game.actors.getName("Ann").statuses.has("dead"));
  await play(gm, { move: "harm", input: { fighters: ANN, amount: 999 } });
  await press(gm, ANN, "Defeated");
  await expect(button(row(gm, ANN), "Defeated")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(isDead).toBe(true);
  await gm.evaluate(async () => {
    const ann = game.actors.getName("Ann");
    await ann.update({ "system.health.value": 5 });
    await game.combat.delete();
    await Combat.create({ active: true, combatants: [{ actorId: ann.id }] });
  });
  await expect.poll(isDead).toBe(false);
  await expect.poll(async () => (await rowsAt(gm)).map(({ out }) => out)).toEqual([undefined]);
});

test("a setting reaches an unstarted encounter, and bad numbers and a 501st combatant are refused", async ({
  page,
}) => {
  const table = await openFight(page, "keep", { seats: ["gm"] });
  const { gm } = table;
  const tiesHit = await gm.evaluate(async () => {
    await game.settings.set("pin-keep-pool", "keepTiesHit", false);
    return game.combat.reading.fight.settings.keepTiesHit;
  });
  expect(tiesHit).toBe(false);

  await table.takeWrites();
  for (const amount of [NaN, Infinity]) {
    const { reason } = await send(gm, { move: "harm", input: { fighters: ANN, amount } });
    expect(reason).toContain(`amount: “${amount}” is not a whole number`);
  }
  expect((await send(gm, { move: "move", actor: null })).reason).toContain("“actor” cannot be null");
  await gm.evaluate((id) => game.combat.setInitiative(id, null), ANN);
  await expect(notices(gm)).toContainText("Initiative: “null” is not a whole number");
  const created = await gm.evaluate(async () => {
    const combatants = Array.from({ length: 501 }, () => ({ actorId: game.actors.getName("Goblin").id }));
    return Boolean(await Combat.create({ combatants }));
  });
  expect([created, await table.takeWrites()]).toEqual([false, []]);
  await expect(notices(gm)).toContainText("at most 500 combatants");
});

test("sixty actors' updates redraw the fight a few times, not sixty", async ({ page }) => {
  const table = await openFight(page, "pool", { seats: ["gm"], goblins: 60 });
  await table.lead(ANN);
  const redraws = await table.gm.evaluate(async () => {
    let count = 0;
    Hooks.on("pinKeepPool.fightChanged", () => count++);
    await Promise.all(game.combat.combatants.map(({ actor }) => actor.update({ "system.dodge.value": 1 })));
    return count;
  });
  expect(redraws).toBeLessThan(10);
  await expect.poll(async () => (await rowsAt(table.gm)).every(({ tracks }) => tracks.dodge.value === 1)).toBe(true);
});
