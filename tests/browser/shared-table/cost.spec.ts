import { expect, test } from "@playwright/test";
import { agreed, ANN, fightAt, GAMES, HOB, openFight, play } from "../../support/seats.ts";

/** Counters and recency ranks gain a digit or two. */
const DIGITS = 60;

async function writesOf(table, ...commands) {
  await table.takeWrites();
  await play(table.gm, ...commands);
  return (await table.takeWrites()).filter(({ type }) => type !== "ActiveEffect");
}
const typesOf = (writes) => writes.map(({ type }) => type);
const bytesOf = (writes) => writes.reduce((sum, { bytes }) => sum + bytes, 0);

const repeat = (table, command, times) =>
  table.gm.evaluate(
    async ([sent, count]) => {
      for (let done = 0; done < count; done++) await game.system.api.send(sent);
    },
    [command, times],
  );

for (const game of GAMES) {
  test(`${game}: a hit is three writes, and bytes depend on neither the round nor the depth of undo`, async ({
    page,
  }) => {
    const table = await openFight(page, game, { seats: ["gm"] });
    await table.lead(ANN, HOB);
    const hit = await writesOf(table, table.blow(ANN, HOB));
    expect(typesOf(hit)).toEqual(["Combat", "Actor", "ChatMessage"]);

    while (await table.gm.evaluate(() => game.combat.reading.ledger.head.depth)) await play(table.gm, { move: "undo" });
    await play(table.gm, { move: "start" });
    const measure = async () => ({
      command: bytesOf(await writesOf(table, { move: "npcsAnswer", input: { on: false } })),
      undo: bytesOf(await writesOf(table, { move: "undo" })),
    });
    const shallow = await measure();
    await repeat(table, { move: "npcsAnswer" }, 45);
    const deep = await measure();

    const nextRound = { move: "nextRound" };
    await play(table.gm, nextRound);
    const early = bytesOf(await writesOf(table, nextRound));
    await repeat(table, nextRound, 197);
    expect((await fightAt(table.gm)).round).toBe(200);
    const late = bytesOf(await writesOf(table, nextRound));

    console.log(game, JSON.stringify({ hit: bytesOf(hit), shallow, deep, round2: early, round200: late }));
    expect(deep.command).toBeLessThan(shallow.command + DIGITS);
    expect(deep.undo).toBeLessThan(shallow.undo + DIGITS);
    expect(late).toBeLessThan(early + DIGITS);
  });

  for (const count of [12, 120]) {
    test(`${game}: a change of turn or round is one write with ${count} combatants`, async ({ page }) => {
      const table = await openFight(page, game, { seats: ["gm"], goblins: count - 2 });
      await table.lead(ANN, HOB);
      if (game === "pin") await play(table.gm, { move: "nextRound" }, { move: "close" });
      if (game === "pool") await play(table.gm, { move: "nextRound" });
      const before = await agreed(table);
      expect(typesOf(await writesOf(table, { move: "nextTurn" }))).toEqual(["Combat"]);
      expect((await agreed(table)).current).not.toBe(before.current);
      expect(typesOf(await writesOf(table, { move: "nextRound" }))).toEqual(["Combat"]);
      expect((await agreed(table)).round).toBe(before.round + 1);
    });
  }
}
