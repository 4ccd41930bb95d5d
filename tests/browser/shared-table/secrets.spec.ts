import { expect, test } from "@playwright/test";
import { ANN, BEA, GAMES, GOG, HOB } from "../../support/seats.ts";
import {
  agreed,
  editCombatant,
  everySeat,
  fightAt,
  hideTracker,
  lastCard,
  openFight,
  play,
} from "../../support/seats.ts";
import { USERS } from "../../support/table.ts";

/** Every text and attribute in a seat's page, less the places, sizes and layers of its windows. */
const pageOf = async (seat) => (await seat.content()).replace(/[\d.]+px|z-index: \d+/g, "");
const asNumber = (number) => new RegExp(`(?<![\\w.])${number}(?![\\w.])`);

/** Waits for a redraw that began after the last write. */
async function drawn(table, seat) {
  await table.idle();
  const shown = await seat.evaluate(async () => {
    await ui.combat.render();
    return game.messages.filter(({ visible }) => visible).length;
  });
  await expect(seat.locator("#chat .chat-message")).toHaveCount(shown);
  return pageOf(seat);
}

/** The player's page with the banner up, and with the dialog of each of their moves open, or else of a check. */
async function everythingShown(table) {
  const { player } = table;
  await hideTracker(player);
  await table.idle();
  const opened = await player.evaluate((id) => {
    const { api } = game.system;
    const moves = [...new Set(api.choices(game.combat.combatants.get(id)).map(({ move }) => move))];
    for (const move of moves) void api.ask({ move, actor: id });
    const ann = game.actors.getName("Ann");
    if (!moves.length) void api.roll(ann, { rating: Object.keys(ann.system.ratings)[0] });
    return moves;
  }, ANN);
  await expect(player.locator(".pkp-dialog [name=confirm]")).toHaveCount(opened.length || 1);
  const shown = (await drawn(table, player)) + JSON.stringify(await player.evaluate(() => game.system.api.view()));
  await player.evaluate(async () => {
    for (const app of foundry.applications.instances.values()) {
      if (app.id.startsWith("pkp-ask")) await app.close({ animate: false });
    }
  });
  return shown;
}

/** Ann's own numbers must not be mistaken for the ones looked for. */
const makeAnnOrdinary = (gm) =>
  gm.evaluate(async () => {
    const ann = game.actors.getName("Ann");
    await ann.update({ "system.bonuses": Object.fromEntries(Object.keys(ann.system.tracks).map((id) => [id, 50])) });
  });

for (const game of GAMES) {
  test.describe(game, () => {
    test("a hidden foe, alone on its side, declares and strikes, and is nowhere in the player's page", async ({
      page,
    }) => {
      const table = await openFight(page, game);
      const { gm } = table;
      await makeAnnOrdinary(gm);
      await gm.evaluate(async (id) => {
        const combatant = game.combat.combatants.get(id);
        const img = "icons/svg/skull.svg?zyx";
        await combatant.token.update({ name: "Zyx the Unseen", hidden: true, "texture.src": img });
        await combatant.update({ hidden: true, img });
        await combatant.actor.createEmbeddedDocuments("Item", [
          { name: "Zyxblade", type: "weapon", system: { equipped: true } },
        ]);
        const [track] = Object.keys(combatant.actor.system.tracks);
        await combatant.actor.update({ [`system.${track}.value`]: 101 });
      }, GOG);
      await play(gm, { move: "changeSide", actor: GOG, input: { side: "new", sideName: "Zyx clan" } });
      await table.lead(GOG, ANN, "Zyx creeps up");
      await play(gm, { move: "setInitiative", actor: GOG, input: { value: 777 } });
      if (game === "keep") await play(gm, { move: "ready", actor: GOG, input: { trigger: "Zyx waits" } });
      const secrets = [/zyx/i, asNumber(777), asNumber(101)];
      const atGm = await drawn(table, gm);
      for (const secret of secrets) expect(atGm).toMatch(secret);

      const steps = [undefined, table.blow(GOG, ANN), table.answer(ANN), { move: "nextTurn" }, { move: "nextRound" }];
      for (const command of steps) {
        if (command) await play(gm, command);
        const shown = await everythingShown(table);
        for (const secret of secrets) expect(shown.match(secret)?.[0], `after ${command?.move}`).toBeUndefined();
      }
      await editCombatant(gm, GOG, { hidden: false });
      expect(await drawn(table, table.player)).toContain("Zyx the Unseen");
    });

    test("a check shows only to those whom its mode allows, and a blind blow hides its dice", async ({ page }) => {
      const table = await openFight(page, game, { seats: ["gm", "player", "player2"] });
      await makeAnnOrdinary(table.gm);
      const readers = { blind: ["gm"], self: ["player"], gm: ["gm", "player"], public: ["gm", "player", "player2"] };
      for (const [rollMode, allowed] of Object.entries(readers)) {
        await table.player.evaluate((mode) => {
          const ann = game.actors.getName("Ann");
          const input = { rating: Object.keys(ann.system.ratings)[1], modifier: 100, targetNumber: 9, rollMode: mode };
          const keep = mode === "blind" ? "choose" : "highest";
          return game.system.api.roll(ann, { ...input, keep }, { skipDialog: true });
        }, rollMode);
        for (const seat of everySeat(table)) {
          await drawn(table, seat);
          const card = await lastCard(seat).innerHTML();
          for (const sign of [/pkp-die/, /succe/, /class="total">\s*\d/]) {
            expect(sign.test(card), `${sign} in ${rollMode} at ${seat.name()}`).toBe(allowed.includes(seat.name()));
          }
        }
      }

      await table.gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean));
      await table.lead(ANN, HOB);
      const { move, actor, input } = table.blow(ANN, HOB);
      const blind = { move, actor, input: { ...input, modifier: 100, rollMode: "blind" } };
      const asked = table.player.evaluate((command) => game.system.api.ask(command), blind);
      await table.player.locator(".pkp-dialog [name=confirm]").click();
      expect(await asked).toBe(true);
      const total = await lastCard(table.gm).locator(".total").first().textContent();
      expect(Number(total)).toBeGreaterThan(100);
      const shown = await everythingShown(table);
      // The defender's dice keep their own mode.
      const attack = table.player.locator(".pkp-card .roll", { has: table.player.locator("b", { hasText: "Ann" }) });
      await expect(attack.locator(".private")).toHaveCount(1);
      await expect(attack.locator(".pkp-die")).toHaveCount(0);
      expect(shown.match(asNumber(total))?.[0]).toBeUndefined();
    });

    test("an NPC's numbers show from Observer up", async ({ page }) => {
      const table = await openFight(page, game);
      await table.lead(ANN, HOB);
      const tracks = table.player.locator(`#combat [data-combatant-id=${HOB}] .track`);
      const { move, actor, input } = table.blow(ANN, HOB);
      for (const level of [0, 1, 2, 0]) {
        await table.gm.evaluate((ownership) => game.actors.getName("Goblin").update({ ownership }).then(Boolean), {
          [USERS.player._id]: level,
        });
        await drawn(table, table.player);
        expect((await tracks.count()) > 0, `level ${level}`).toBe(level === 2);
        const { chance } = await table.player.evaluate((command) => game.system.api.preview(command).outlook, {
          move,
          actor,
          input,
        });
        // A Pool defence is a count of dice, which anyone watching can tell.
        if (game !== "pool") expect(chance !== undefined, `odds at level ${level}`).toBe(level === 2);
      }
    });

    test("names, declarations, triggers and side names stay text", async ({ page }) => {
      const odd = (label) => `${label}<u class="x">"'{name} {target} $& @health [[1d6]] @UUID[a]{b} 龍`;
      const table = await openFight(page, game);
      await table.gm.evaluate(
        async (names) => {
          for (const [id, name] of names) await game.combat.combatants.get(id).token.update({ name });
        },
        [
          [ANN, odd("Ann")],
          [GOG, odd("Gog")],
        ],
      );
      await play(table.gm, { move: "renameSide", input: { side: "hostile", sideName: odd("Side") } });
      await table.lead(GOG, ANN, odd("Words"));
      if (game === "keep") await play(table.gm, { move: "ready", actor: GOG, input: { trigger: odd("Words") } });
      await play(table.gm, table.blow(GOG, ANN));
      await hideTracker(table.player);
      await expect(table.player.locator("#pkp-banner")).toContainText(odd("Ann"));
      await table.player.evaluate(({ move, actor }) => void game.system.api.ask({ move, actor }), table.answer(ANN));
      await expect(table.player.locator(".pkp-dialog")).toContainText(odd("Ann"));
      await table.gm.evaluate((actor) => game.system.api.ask({ move: "rejoin", actor }), GOG);
      await expect(table.gm.locator("#notifications")).toContainText(`${odd("Gog")} has not withdrawn`);

      for (const seat of everySeat(table)) {
        await expect(lastCard(seat)).toContainText(odd("Ann"));
        await expect(lastCard(seat)).toContainText(odd("Gog"));
        // A foe's trigger is for the GM's eyes.
        const worded = game === "pin" || (game === "keep" && seat === table.gm);
        if (worded) await expect(seat.locator("#combat")).toContainText(odd("Words"));
        if (game === "keep") await expect(seat.locator("#combat")).toContainText(odd("Side"));
        await expect(seat.locator("u, .inline-roll, .content-link")).toHaveCount(0);
      }
    });
  });
}

test("a Pool attack's score is in nobody's page until the defence is in", async ({ page }) => {
  const table = await openFight(page, "pool", { seats: ["gm", "player", "player2"] });
  await makeAnnOrdinary(table.gm);
  await table.lead(BEA, ANN);
  const blow = { ...table.blow(BEA, ANN), input: { target: ANN, dice: 1, modifier: 76 }, faces: [7] };
  await play(table.seat("player2"), blow);
  expect((await agreed(table)).prompted).toBe(ANN);
  const sealed = await everythingShown(table);
  // Chances are percentages, and a plot's heights are too.
  expect(sealed.replace(/\d+%|--\w+: ?\d+/g, "").match(asNumber(83))?.[0]).toBeUndefined();
  for (const seat of everySeat(table)) expect(await drawn(table, seat)).not.toContain("pkp-die");

  await play(table.player, table.answer(ANN));
  expect((await fightAt(table.player)).prompted).not.toBe(ANN);
  await expect(lastCard(table.player).locator(".total")).toHaveText(["83"]);
});
