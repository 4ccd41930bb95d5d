/** Faults that users have reported in other systems. dice.spec.ts has `/r`, inline rolls and physical dice. */
import { expect, test } from "@playwright/test";
import { ANN, BEA, GAMES, GOG, HOB, OK } from "../../support/seats.ts";
import {
  agreed,
  buttonsFor,
  everySeat,
  expectOneWound,
  fightAt,
  hideTracker,
  lastCard,
  notices,
  openFight,
  play,
  send,
  undoTo,
} from "../../support/seats.ts";

const remove = (gm, id) => gm.evaluate((key) => game.combat.combatants.get(key).delete().then(Boolean), id);
const rowIds = (seat) =>
  seat.locator("#combat .pkp-row").evaluateAll((rows) => rows.map((row) => row.dataset.combatantId));

/** Leaves Ann's next move the last of the round, and gives that move. */
const LAST_OF_ROUND = {
  async pin(table) {
    await play(table.gm, { move: "setInitiative", actor: ANN, input: { value: -90 } }, { move: "start" });
    await play(table.gm, { move: "declare", actor: ANN, input: { rating: "" } }, { move: "close" });
    while ((await fightAt(table.gm)).current !== ANN) await play(table.gm, { move: "nextTurn" });
    return { move: "act", actor: ANN };
  },
  async keep(table) {
    await table.lead(GOG);
    const walk = { move: "move", actor: ANN };
    await play(table.gm, { move: "endTurn" }, { move: "done", actor: BEA }, walk, walk);
    return walk;
  },
  async pool(table) {
    await play(table.gm, { move: "start" });
    const others = (await fightAt(table.gm)).order.filter((id) => id !== ANN);
    await play(table.gm, ...others.map((actor) => ({ move: "setInitiative", actor, input: { value: 0 } })));
    return { move: "callOut", actor: ANN };
  },
};

for (const game of GAMES) {
  test.describe(game, () => {
    test("a player wounds one of three unlinked goblins, undo restores it, and with no GM nothing happens", async ({
      page,
    }) => {
      const table = await openFight(page, game, { foundry: 13 });
      await table.lead(ANN, HOB);
      const before = await agreed(table);
      await play(table.player, table.blow(ANN, HOB));
      await expectOneWound(table, before, HOB);
      const base = await table.gm.evaluate(() => Object.values(game.actors.getName("Goblin").system.tracks));
      for (const { value, max } of base) expect(value).toBe(max);
      const restored = await undoTo(table, before);

      await table.closeSeat(table.gm);
      await table.takeWrites();
      const noGm = "No GM is connected";
      expect((await send(table.player, table.blow(ANN, HOB))).reason).toContain(noGm);
      const move = { pin: "act", keep: "move", pool: "pass" }[game];
      await buttonsFor(table.player.locator("#combat"), move).first().click();
      await expect(notices(table.player)).toContainText(noGm);
      expect(await table.takeWrites()).toEqual([]);
      expect(await agreed(table)).toEqual(restored);
    });

    test("a player's move ends the round, and every seat shows the GM's new order, also after a reload", async ({
      page,
    }) => {
      const table = await openFight(page, game);
      const last = await LAST_OF_ROUND[game](table);
      expect((await agreed(table)).round).toBe(1);
      expect(await send(table.player, last)).toEqual(OK);
      expect((await agreed(table)).round).toBe(2);
      const rows = await table.gm.evaluate(() => game.system.api.view().groups.flatMap((group) => group.rows));
      if (game === "keep") expect(rows.find(({ id }) => id === GOG).meter.value).toBe(3);
      if (game === "pool") for (const { score } of rows) expect(score.value).toBeGreaterThan(0);

      if (game === "pin") await play(table.gm, { move: "close" });
      const behind = (await agreed(table)).order.at(-1);
      await play(table.gm, { move: "setInitiative", actor: behind, input: { value: 99 } });
      await table.reloadSeat(table.player);
      const { order, current } = await agreed(table);
      expect(order.at(-1)).not.toBe(behind);
      for (const seat of everySeat(table)) {
        await expect.poll(() => rowIds(seat)).toEqual(order);
        await expect(seat.locator("#combat .pkp-row.active")).toHaveAttribute("data-combatant-id", current);
      }
    });

    test("a card's buttons are for the defender's owner and the GM, and outlast everyone's reload", async ({
      page,
    }) => {
      const table = await openFight(page, game, { seats: ["gm", "player", "player2"] });
      await table.lead(GOG, ANN);
      await play(table.gm, table.blow(GOG, ANN));
      await Promise.all(everySeat(table).map((seat) => table.reloadSeat(seat)));
      const asked = await agreed(table);
      expect(asked.prompted).toBe(ANN);

      const answers = (seat) => lastCard(seat).locator("[data-action=choice]");
      await expect(answers(table.player).first()).toBeVisible();
      await expect(lastCard(table.seat("player2"))).toContainText("Ann");
      await expect(table.seat("player2").locator(`[data-order*="${ANN}"]`)).toHaveCount(0);

      const answerAt = async (seat) => {
        const { revision } = await agreed(table);
        await lastCard(seat).locator(".pkp-card-buttons .primary").dblclick();
        await expect.poll(async () => (await fightAt(table.gm)).cards).toBe(asked.cards + 1);
        expect((await agreed(table)).revision).toBe(revision + 1);
      };
      await answerAt(table.player);
      await undoTo(table, asked);
      await hideTracker(table.player);
      await expect(table.player.locator("#pkp-banner .primary")).toBeVisible();
      await play(table.gm, { move: "undo" }, table.blow(GOG, ANN));
      await expect(table.gm.locator(`#chat .pkp-card[data-game=${game}]:not(.void)`)).toHaveCount(asked.cards);
      await answerAt(table.gm);
    });

    test("deleting either party to a prompt, or whoever is acting, moves play on", async ({ page }) => {
      const table = await openFight(page, game);
      await table.lead(GOG, ANN);
      await play(table.gm, table.blow(GOG, ANN));
      const saved = await table.exportWorld();
      for (const gone of [GOG, ANN]) {
        if (gone === ANN) await table.loadWorld(saved);
        expect((await agreed(table)).prompted).toBe(ANN);
        await remove(table.gm, gone);
        const after = await agreed(table);
        expect(after.prompted).toBeUndefined();
        expect(after.order).toContain(after.current);
        for (const seat of everySeat(table)) await expect(seat.locator(".pkp-card-buttons button")).toHaveCount(0);

        await remove(table.gm, after.current);
        const next = await agreed(table);
        expect(next.order).toContain(next.current);
        await play(table.gm, { move: "nextRound" });
        expect((await agreed(table)).round).toBe(next.round + 1);
      }
    });
  });
}

test("4k2 is 44 from the sheet and from a macro, and the picker offers only what is left of the 10s", async ({
  page,
}) => {
  const table = await openFight(page, "keep");
  const { player } = table;
  await player.evaluate(async () => {
    const ann = game.actors.getName("Ann");
    await ann.update({ "system.ratings.strength": 2 });
    await ann.createEmbeddedDocuments("Item", [
      { name: "Climbing", type: "skill", system: { trait: "strength", rating: 2 } },
    ]);
    await ann.sheet.render({ force: true });
  });
  const roll = (input) =>
    player.evaluate(
      (more) => game.system.api.roll(game.actors.getName("Ann"), { skill: "Climbing", ...more }, { skipDialog: true }),
      input,
    );
  const ways = [
    () =>
      player
        .getByRole("button", { name: /Roll.*Climbing|^Climbing/ })
        .first()
        .click({ modifiers: ["Shift"] }),
    () => roll({}),
    async () => {
      const rolled = roll({ keep: "choose" });
      const dice = player.locator(".pkp-picker [data-action=pick]");
      await expect(dice).toHaveText(["9", "5", "4", "2"]);
      for (const index of [0, 1, 2, 3]) await dice.nth(index).click();
      await player.locator(".pkp-picker [name=keep]").click();
      await rolled;
    },
  ];
  const totals = (seat) => seat.locator("#chat .pkp-card .total");
  for (const [index, way] of ways.entries()) {
    await table.scriptDice(player, [10, 10, 5, 2, 10, 9, 4]);
    await way();
    await expect(totals(player)).toHaveCount(index + 1);
  }
  await table.reloadSeat(table.gm);
  for (const seat of everySeat(table)) await expect(totals(seat)).toHaveText(["44", "44", "36"]);
});
