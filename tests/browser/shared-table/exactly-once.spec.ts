import { expect, test } from "@playwright/test";
import { ANN, BEA, GAMES, GOG, HOB, OK, STALE } from "../../support/seats.ts";
import { agreed, expectOneWound, fightAt, notices, openFight, play, send, undoTo } from "../../support/seats.ts";

/** Applies `fault` to the first `times` socket messages of a kind that reach each seat. */
const onMessages = ({ kind, fault, times = 1 }) => {
  const seen = {};
  return (traffic) =>
    traffic.kind === "socket" && traffic.data.kind === kind && (seen[traffic.to] = (seen[traffic.to] ?? 0) + 1) <= times
      ? fault
      : undefined;
};

/** Applies `fault` to the first write of a type, and marks the page when it has. */
const onWrite = ({ type, fault }) => {
  globalThis.struck = undefined;
  return (traffic) => {
    if (globalThis.struck || traffic.kind !== "write" || traffic.write.type !== type) return undefined;
    globalThis.struck = traffic.from;
    return fault;
  };
};
const struckSeat = async (table) => table.seat(await (await table.page.waitForFunction("struck")).jsonValue());

const WRITES = ["Combat", "Actor", "ChatMessage"];

for (const game of GAMES) {
  test(`${game}: one wound with two GMs, a GM in two windows, and any message lost, late or repeated`, async ({
    page,
  }) => {
    const table = await openFight(page, game, { seats: ["gm", "gm", "gm2", "player"] });
    await table.lead(ANN, HOB);
    let before = await agreed(table);
    const faults = [{}, { drop: true }, { delay: 1300 }, { repeat: 2 }];
    for (const trouble of ["request", "verdict"].flatMap((kind) => faults.map((fault) => ({ kind, fault })))) {
      await test.step(JSON.stringify(trouble), async () => {
        await table.setFilter(onMessages, trouble);
        await play(table.player, table.blow(ANN, HOB));
        await expectOneWound(table, before, HOB);
        await table.clearFilter();
        before = await undoTo(table, before, table.seat("gm2"));
      });
    }

    const twice = await table.player.evaluate(
      (blow) => Promise.all([blow, blow].map((command) => game.system.api.send(command))),
      table.blow(ANN, HOB),
    );
    expect(twice).toEqual([OK, STALE]);
    await expectOneWound(table, before, HOB);
  });
}

// The referee is the same for every game, so the games share out the three writes.
for (const [index, type] of WRITES.entries()) {
  test(`the GM's window dies on either side of the ${type} write, of a blow and of its undo`, async ({ page }) => {
    const table = await openFight(page, GAMES[index], { seats: ["gm", "gm2", "player"] });
    await table.lead(ANN, HOB);
    let before = await agreed(table);
    const interrupted = async (seat, command, cut) => {
      await table.setFilter(onWrite, { type, fault: { cut } });
      const answer = send(seat, command);
      await table.reloadSeat(await struckSeat(table));
      expect(await answer).toEqual(OK);
    };
    for (const cut of ["before", "after"]) {
      await interrupted(table.player, table.blow(ANN, HOB), cut);
      await expectOneWound(table, before, HOB);
      // The first GM must be the referee again, since it is the second who waits for the answer.
      await expect.poll(() => send(table.gm, { move: "none" })).toMatchObject({ ok: false });
      await interrupted(table.seat("gm2"), { move: "undo" }, cut);
      const { state, left, cards, revision, undone } = before;
      before = await agreed(table);
      expect(before).toMatchObject({ state, left, cards, revision: revision + 2, undone: undone + 1 });
    }
  });
}

test("a lone GM's own command is finished after a reload, and a player's waits for the GM's return", async ({
  page,
}) => {
  const table = await openFight(page, "keep");
  await table.lead(ANN, HOB);
  let before = await agreed(table);
  await table.setFilter(onWrite, { type: "Combat", fault: { cut: "after" } });
  void send(table.gm, table.blow(ANN, HOB)).catch(() => "the window is gone");
  await table.reloadSeat(await struckSeat(table));
  await expect.poll(async () => (await fightAt(table.player)).cards).toBe(before.cards + 1);
  before = await expectOneWound(table, before, HOB);

  await table.setFilter(onWrite, { type: "Combat", fault: { cut: "before" } });
  const answer = send(table.player, table.blow(ANN, HOB));
  await table.closeSeat(await struckSeat(table));
  await expect(notices(table.player)).toContainText("Your move is held");
  await table.addSeat("gm");
  expect(await answer).toEqual(OK);
  await expectOneWound(table, before, HOB);
});

test("the sender reloads with the request on its way, and the active GM changes with one in hand", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm", "gm2", "player"] });
  await table.lead(ANN, HOB);
  let before = await agreed(table);
  await table.setFilter(onWrite, { type: "Combat", fault: { delay: 300 } });
  void send(table.player, table.blow(ANN, HOB)).catch(() => "the window is gone");
  await struckSeat(table);
  await table.reloadSeat(table.player);
  before = await expectOneWound(table, before, HOB);

  await table.setFilter(onWrite, { type: "Actor", fault: { delay: 300 } });
  const answer = send(table.player, table.blow(ANN, HOB));
  await table.closeSeat(await struckSeat(table));
  expect(await answer).toEqual(OK);
  await expectOneWound(table, before, HOB);
});

test("a deposed window's slow write does not wipe out what its successor has done since", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm", "gm", "player"] });
  await table.lead(ANN, HOB);
  const before = await agreed(table);
  await table.setFilter(onWrite, { type: "Combat", fault: { delay: 5000 } });
  await play(table.player, table.blow(ANN, HOB), table.blow(ANN, GOG));
  const played = await fightAt(table.player);
  expect(played).toMatchObject({ revision: before.revision + 2, cards: before.cards + 2 });
  expect(await agreed(table)).toEqual(played);
});

test("a refusal stays a refusal when a late copy finds that its window is the referee again", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm2", "gm", "player"] });
  await table.closeSeat(table.gm);
  const gm2 = table.seat("gm2");
  await play(gm2, { move: "setInitiative", actor: GOG, input: { value: 90 } }, { move: "start" });
  await table.setFilter(() => (traffic) => {
    if (traffic.kind !== "socket" || traffic.to !== "gm2" || traffic.data.kind !== "request") return undefined;
    globalThis.held ??= traffic.data;
    return { drop: true };
  });
  const answer = send(table.player, { move: "move", actor: ANN });
  await page.waitForFunction("globalThis.held");
  await table.addSeat("gm");
  expect((await answer).ok).toBe(false);
  await table.closeSeat(table.gm);
  await table.clearFilter();
  await play(gm2, { move: "endTurn" });
  const before = await agreed(table);
  await table.player.evaluate((copy) => game.socket.emit("system.pin-keep-pool", copy), await page.evaluate("held"));
  expect(await agreed(table)).toEqual(before);
});

test("a sender who hears nothing for 70 commands and a change of referee still learns that theirs counted", async ({
  page,
}) => {
  const table = await openFight(page, "keep");
  await table.lead(ANN, HOB);
  await table.setFilter(onMessages, { kind: "verdict", fault: { drop: true }, times: 1e6 });
  const answer = send(table.player, table.blow(ANN, HOB));
  await expect.poll(async () => (await fightAt(table.gm)).cards).toBe(1);
  await table.gm.evaluate(async () => {
    for (let count = 0; count < 70; count++) await game.system.api.send({ move: "npcsAnswer" });
  });
  await table.reloadSeat(table.gm);
  await table.clearFilter();
  expect(await answer).toEqual(OK);
});

for (const [game, move] of Object.entries({ pin: "declare", keep: "move" })) {
  test(`${game}: two players who move in the same instant both succeed, and a late GM's tool is stale`, async ({
    page,
  }) => {
    const table = await openFight(page, game, { seats: ["gm", "gm2", "player", "player2"] });
    await play(table.gm, { move: "setInitiative", actor: ANN, input: { value: 90 } }, { move: "start" });
    const { revision } = await agreed(table);
    // Nothing arrives until all three are sent, and the second GM's arrives last.
    await table.setFilter(() => (traffic) => {
      if (traffic.kind === "socket") return { delay: traffic.from === "gm2" ? 600 : 200 };
    });
    const commands = { player: { move, actor: ANN }, player2: { move, actor: BEA }, gm2: { move: "nextTurn" } };
    const answers = await page.evaluate(
      (sent) =>
        Promise.all(sent.map(([seat, command]) => globalThis.table.windowOf(seat).game.system.api.send(command))),
      Object.entries(commands),
    );
    expect(answers).toEqual([OK, OK, STALE]);
    expect((await agreed(table)).revision).toBe(revision + 2);
  });
}

test("a deleted card does not come back, whoever referees next", async ({ page }) => {
  const table = await openFight(page, "keep", { seats: ["gm", "gm2", "player"] });
  await table.lead(ANN, HOB);
  const deleteCard = (seat) => seat.evaluate(() => game.messages.contents.at(-1).delete().then(Boolean));
  const cardsAfterHandover = async (seat) => {
    // Even a refusal comes only after the referee has caught up.
    await send(seat, { move: "none" });
    return (await agreed(table)).cards;
  };
  await play(table.player, table.blow(ANN, HOB));
  await deleteCard(table.gm);
  await table.idle();
  await table.reloadSeat(table.gm);
  expect(await cardsAfterHandover(table.gm)).toBe(0);

  await play(table.player, table.blow(ANN, HOB));
  await table.setFilter(onWrite, { type: "Combat", fault: { cut: "before" } });
  await deleteCard(table.seat("gm2"));
  await table.closeSeat(await struckSeat(table));
  expect(await cardsAfterHandover(table.seat("gm2"))).toBe(0);

  await play(table.player, table.blow(ANN, HOB));
  await table.closeSeat(table.seat("gm2"));
  expect(await deleteCard(table.player)).toBe(false);
  await expect(notices(table.player)).toContainText("No GM is connected");
});
