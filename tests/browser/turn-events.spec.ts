import { expect, test } from "@playwright/test";
import { agreed, ANN, BEA, editCombatant, everySeat, GAMES, GOG, HOB, ICK, openFight, play } from "../support/seats.ts";

/** Runs in a seat, and logs our hooks and all that core does for a turn or a round. */
function listen() {
  const heard = (globalThis.heard = { hooks: [], core: [], regions: [], expiry: [], changes: 0 });
  for (const kind of ["turnStart", "turnEnd", "roundStart", "roundEnd"]) {
    Hooks.on(`pinKeepPool.${kind}`, (_, subject) => void heard.hooks.push([kind, subject.id ?? subject]));
  }
  Hooks.on("combatTurnChange", () => heard.changes++);
  const methods = {
    _onStartTurn: "turnStart",
    _onEndTurn: "turnEnd",
    _onStartRound: "roundStart",
    _onEndRound: "roundEnd",
  };
  for (const [method, kind] of Object.entries(methods)) {
    CONFIG.Combat.documentClass.prototype[method] = async (subject) => {
      heard.core.push([kind, kind.startsWith("turn") ? subject.id : subject.round]);
    };
  }
  game.combat.combatants.getName("Ann").token.regions.add({ _triggerEvent: (name) => heard.regions.push(name) });
  ActiveEffect.registry.refresh = async (event) => void heard.expiry.push(event);
}

/** Throws unless each start is followed by its end, and turns lie within rounds. */
function stillOpen(hooks) {
  const open = new Set();
  for (const [kind, subject] of hooks) {
    if (kind.endsWith("End")) expect(open.delete(subject), `${kind} of ${subject}`).toBe(true);
    else expect(open.has(subject), `${kind} of ${subject}`).toBe(false);
    if (kind.startsWith("round")) expect([...open]).toEqual([]);
    if (kind.endsWith("Start")) open.add(subject);
  }
  return [...open];
}

for (const game of GAMES) {
  test(`${game}: each start gets its end on every client, and core hears the same`, async ({ page }) => {
    const table = await openFight(page, game);
    const { gm, player } = table;
    for (const seat of everySeat(table)) await seat.evaluate(listen);
    const heardBy = async (seat) => {
      await table.idle();
      return seat.evaluate(() => globalThis.heard);
    };
    await table.lead(ANN, HOB);
    expect(stillOpen((await heardBy(player)).hooks)).toEqual(game === "keep" ? [1, ANN, BEA] : [1, ANN]);

    await play(gm, { move: "nextRound" });
    const first = await heardBy(gm);
    const inRound1 = first.hooks.slice(
      0,
      first.hooks.findIndex(([kind]) => kind === "roundEnd"),
    );
    const started = inRound1.flatMap(([kind, id]) => (kind === "turnStart" ? id : []));
    // In Pool the turn goes to the largest pool, and so can come to someone twice.
    if (game !== "pool") expect(started.toSorted()).toEqual([ANN, BEA, GOG, HOB, ICK]);
    expect(first.regions.slice(0, 1).concat(first.regions.filter((name) => name.includes("Turn")).slice(0, 2))).toEqual(
      ["tokenRoundStart", "tokenTurnStart", "tokenTurnEnd"],
    );
    expect(first.expiry).toEqual(
      expect.arrayContaining(["combatStart", "roundStart", "turnStart", "turnEnd", "roundEnd"]),
    );

    await play(gm, { move: "undo" });
    expect((await heardBy(gm)).regions).toEqual(first.regions);
    await editCombatant(gm, ANN, { defeated: true });
    await expect.poll(async () => stillOpen((await heardBy(player)).hooks)).not.toContain(ANN);
    const { current } = await agreed(table);
    await gm.evaluate((id) => game.combat.combatants.get(id).delete().then(Boolean), current);
    await expect.poll(async () => stillOpen((await heardBy(player)).hooks)).not.toContain(current);
    await play(gm, { move: "reset" });
    expect(stillOpen((await heardBy(player)).hooks)).toEqual([]);
    await play(gm, { move: "start" }, { move: "nextTurn" });
    await gm.evaluate(() => game.combat.delete().then(Boolean));

    const [here, there] = [await heardBy(gm), await heardBy(player)];
    expect([stillOpen(here.hooks), stillOpen(there.hooks)]).toEqual([[], []]);
    expect([here.core, there.core]).toEqual([here.hooks, []]);
    expect(there.changes).toBeGreaterThan(3);
  });
}

test("core's own walk passes everyone between two turns, and nobody on the way back", async ({ page }) => {
  const { gm } = await openFight(page, "keep", { seats: ["gm"] });
  const walks = await gm.evaluate(async () => {
    const { combat } = game;
    const walk = async (from, to) => {
      const passed = [];
      combat._onStartTurn = async (_, { round, turn, skipped }) => void passed.push([round, turn, skipped]);
      Object.assign(combat, { round: 1, previous: from, current: to });
      await foundry.documents.Combat.prototype._manageTurnEvents.call(combat);
      return passed;
    };
    return [
      await walk({ round: 1, turn: 3 }, { round: 2, turn: 1 }),
      await walk({ round: 1, turn: 3 }, { round: 1, turn: 1 }),
    ];
  });
  expect(walks).toEqual([
    [
      [1, 4, true],
      [2, 0, true],
      [2, 1, false],
    ],
    [],
  ]);
});
