import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { button, cards, command, dialog, row } from "../support/clicks.ts";
import { openTable } from "../support/table.ts";

const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

test("the page has examples", () => expect(examples.length).toBeGreaterThan(5));

for (const [index, code] of examples.entries()) {
  test(`API example ${index + 1} returns what its comment says`, async ({ page }) => {
    const { gm } = await openTable(page, { seats: ["gm"] });
    const promised = JSON.parse(/; \/\/ (.*)\n$/.exec(code)[1]);
    expect(await gm.evaluate(`(async () => {\n${code}})()`)).toEqual(promised);
  });
}

const MAREN = "Maren Holt";

/** Keep's sample fight, begun, with the party to act. */
async function partyToAct(page) {
  const table = await openTable(page, { seats: ["gm"] });
  await command(table.gm, "ambush", undefined, { ambusher: "friendly" });
  await command(table.gm, "start");
  return table;
}

const roll = (seat, name, input) =>
  seat.evaluate(
    ([who, answers]) => void game.system.api.roll(game.actors.getName(who), answers, { skipDialog: true }),
    [name, input],
  );

test("a choice can be sent just as it is", async ({ page }) => {
  const { gm } = await partyToAct(page);
  const sent = await gm.evaluate(() => {
    const { api } = game.system;
    return api.send(api.choices(game.combat.combatant).find(({ move }) => move === "parry"));
  });
  expect(sent).toEqual({ ok: true });
});

test("a missing argument gets an answer or a reason, and no error", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  const answers = await gm.evaluate(async () => {
    const { api } = game.system;
    Hooks.on("pinKeepPool.preCommand", (_, { move }) => move !== "reset");
    const reasons = [await api.send(), await api.send(null), await api.send("start")].map(({ reason }) => reason);
    return [...reasons, await api.ask(null), api.choices(game.combat.combatant), api.text(api.view().outcome)];
  });
  expect(answers).toEqual([...Array(3).fill(expect.stringContaining("not well formed")), false, [], ""]);
  await gm.evaluate((name) => void game.system.api.roll(game.actors.getName(name)), MAREN);
  await expect(dialog(gm)).toBeVisible();
});

test("a request that could not be rolled is not posted", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await gm.evaluate(async () => {
    for (const request of [[], [" "], ["Wisdom", "hard"], ["Wisdom", 0], ["Wisdom", null], ["Style", " 15 "]]) {
      await game.system.api.request(...request);
    }
  });
  await expect(cards(gm).getByRole("button")).toHaveText(["Wisdom check", "Style check against 15"]);
});

test("a misspelt roll mode opens the dialog, and nothing is rolled in the open", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  await roll(gm, MAREN, { rating: "wisdom", rollMode: "secret" });
  await expect(dialog(gm)).toBeVisible();
  await expect(cards(gm)).toHaveCount(0);
});

test("in a fight, a target can be an actor's UUID", async ({ page }) => {
  const { gm } = await partyToAct(page);
  const [target, weapon] = await gm.evaluate((name) => {
    const bandit = game.combat.combatants.find((combatant) => combatant.name === "Bandit");
    return [bandit.actor.uuid, game.actors.getName(name).items.find(({ type }) => type === "weapon").name];
  }, MAREN);
  await roll(gm, MAREN, { weapon, target });
  await expect(cards(gm).last()).toContainText("Bandit");
});

test("in a fight, a roll's own target is never dropped", async ({ page }) => {
  const { gm } = await partyToAct(page);
  await roll(gm, MAREN, { rating: "wisdom", target: "bandit" });
  await expect(cards(gm).last()).toContainText("Maren Holt challenges Bandit");
});

test("in a fight, a target number comes before a targeted token", async ({ page }) => {
  const { gm } = await openTable(page, { world: "pool", seats: ["gm"] });
  await command(gm, "start");
  await gm.evaluate(async () => {
    const { combatant, turns } = game.combat;
    turns.at(-1).token.object.setTarget();
    await game.system.api.roll(combatant.actor, { rating: "agility", targetNumber: 77 }, { skipDialog: true });
  });
  await expect(cards(gm).last()).toContainText("77");
});

test("a targeted token stands for its actor's combatant who has no token", async ({ page }) => {
  const { gm } = await partyToAct(page);
  await gm.evaluate(async () => {
    const { combat } = game;
    const { token, actorId, id } = combat.combatants.find(({ name }) => name === "Bandit");
    await combat.combatants.get(id).delete();
    await combat.createEmbeddedDocuments("Combatant", [{ actorId, name: "Zed" }]);
    token.object.setTarget();
  });
  await button(row(gm, MAREN), "Attack").click({ modifiers: ["Shift"] });
  await expect(cards(gm).last()).toContainText("Zed");
});

test("Previous Round stops when a hook cancels the undo", async ({ page }) => {
  const { gm } = await partyToAct(page);
  const asked = await gm.evaluate(async () => {
    let count = 0;
    // It gives way in the end, so that a loop fails this test without hanging it.
    Hooks.on("pinKeepPool.preCommand", () => ++count > 50);
    await game.combat.previousRound();
    return count;
  });
  expect(asked).toBe(1);
});
