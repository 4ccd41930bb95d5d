import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button } from "../support/clicks.ts";
import { agreed, ANN, BEA, buttonsFor, GAMES, openFight, play } from "../support/seats.ts";

async function mob(page, game) {
  const table = await openFight(page, game, { goblins: 12 });
  await table.gm.evaluate(async () => {
    const goblins = game.combat.combatants.filter(({ actor }) => !actor.hasPlayerOwner);
    const names = goblins.map(({ id }, place) => ({ _id: id, name: `Goblin ${place + 1}` }));
    await game.combat.updateEmbeddedDocuments("Combatant", names);
  });
  return table;
}

const tracker = (seat) => seat.locator("#combat");
const mainButtons = (seat) => tracker(seat).locator(".pkp-button.primary");

for (const game of GAMES) {
  test(`${game}: twelve goblins are one row that opens, and the GM has one main button`, async ({ page }) => {
    const table = await mob(page, game);
    await table.gm.evaluate(async () => {
      const [fallen, lurking] = game.combat.combatants.filter(({ actor }) => !actor.hasPlayerOwner);
      await Promise.all([fallen.update({ defeated: true }), lurking.update({ hidden: true })]);
    });
    const squad = tracker(table.player).locator(".pkp-squad");
    await expect(squad).toContainText("10 of 11 standing");
    await expect(tracker(table.player).locator(".combatant")).toHaveCount(2);
    await expect(squad.getByRole("img", { name: "Foes" })).toBeVisible();
    await expect(tracker(table.player).getByRole("img", { name: "Party" })).toHaveCount(2);
    await squad.click();
    await expect(tracker(table.player).locator(".combatant")).toHaveCount(13);

    await expect(mainButtons(table.gm)).toHaveText("Begin Combat");
    await play(table.gm, { move: "start" });
    await table.idle();
    expect(await mainButtons(table.gm).count()).toBeLessThanOrEqual(game === "keep" ? 2 : 1);
    const axe = new AxeBuilder({ page }).include(["iframe[name=gm]", "#combat"]);
    expect((await axe.analyze()).violations).toEqual([]);
  });
}

test("one press plays a mob's turn: it waits for an answer, goes on, stops, and asks nobody with a standing answer", async ({
  page,
}) => {
  const table = await mob(page, "keep");
  const setUp = [
    { move: "withdraw", actor: BEA },
    { move: "parry", actor: ANN },
    { move: "done", actor: ANN },
  ];
  await play(table.gm, { move: "setOrder", input: { side: "friendly", place: 1 } }, { move: "start" }, ...setUp);
  const revision = () => table.gm.evaluate(() => JSON.parse(game.combat.system.head).revision);
  const parry = buttonsFor(tracker(table.player), "defend").first();

  await button(table.gm, "Play NPCs").click();
  await expect(parry).toBeVisible();
  const asked = await revision();
  await parry.click();
  await expect.poll(revision).toBe(asked + 2);
  await expect(parry).toBeVisible();

  await button(table.gm, "Stop the NPCs").click();
  await expect(button(table.gm, "Stop the NPCs")).toHaveCount(0);
  await parry.click();
  await expect(button(table.gm, "Play NPCs")).toBeVisible();
  expect(await agreed(table)).toMatchObject({ round: 1, prompted: undefined });

  await play(table.player, { move: "standingAnswer", actor: ANN, input: { answer: "defend" } });
  await button(table.gm, "Play NPCs").click();
  await expect.poll(async () => (await agreed(table)).round).toBe(2);
  await play(table.gm, { move: "undo" });
  expect(await agreed(table)).toMatchObject({ round: 1, prompted: undefined });
});
