import { expect } from "@playwright/test";
import { openTable, USERS } from "./table.ts";

export { GAMES } from "./clicks.ts";
export const STALE = { ok: false, reason: expect.stringContaining("The fight moved on") };
export const OK = { ok: true };

/** Ann and Bea belong to the first two players. Gog, Hob and Ick are unlinked tokens of one Goblin. */
export const ANN = "combatantAnn0000";
export const BEA = "combatantBea0000";
export const GOG = "combatantGog0000";
export const HOB = "combatantHob0000";
export const ICK = "combatantIck0000";

/** Each game's way to a blow that cannot miss, and its prompt's plainest answer. */
const PLAYS = {
  pin: {
    tracks: ["physical", "mental"],
    lead: (actor, target, words) => [
      { move: "setInitiative", actor, input: { value: 90 } },
      { move: "start" },
      { move: "declare", actor, input: { words, rating: "physicalStrength", target, modifier: 10 } },
      { move: "close" },
    ],
    blow: (actor) => ({ move: "act", actor, faces: [6] }),
    answer: (actor) => ({ move: "respond", actor, input: { rating: "physicalStrength", stance: "meet" }, faces: [1] }),
  },
  keep: {
    tracks: ["health"],
    lead: (actor) => [{ move: "setInitiative", actor, input: { value: 90 } }, { move: "start" }],
    blow: (actor, target) => ({ move: "attack", actor, input: { target, modifier: 30 }, faces: [5] }),
    answer: (actor) => ({ move: "takeHit", actor }),
  },
  pool: {
    tracks: ["health"],
    lead: (actor) => [{ move: "start" }, { move: "setInitiative", actor, input: { value: 90 } }],
    blow: (actor, target) => ({ move: "attack", actor, input: { target, dice: 1, modifier: 40 }, faces: [7] }),
    answer: (actor) => ({ move: "defend", actor, input: { dice: 0 } }),
  },
};

/** Runs in a GM's seat. Everyone is tough enough to stay up. */
async function setUp({ type, tracks, owners, goblins }) {
  const system = { bonuses: Object.fromEntries(tracks.map((track) => [track, 100])) };
  const pc = (name, owner) => ({ name, type, system, ownership: { default: 0, [owner]: 3 } });
  const cast = [pc("Ann", owners[0]), pc("Bea", owners[1]), { name: "Goblin", type, system }];
  const [ann, bea, goblin] = await Actor.createDocuments(cast);
  const token = (name, actor) => ({
    _id: `token${name}`.padEnd(16, "0"),
    name,
    actorId: actor.id,
    actorLink: actor !== goblin,
    disposition: actor === goblin ? -1 : 1,
  });
  const foes = Array.from({ length: goblins }, (_, index) => ["Gog", "Hob", "Ick"][index] ?? `No${index}x`);
  const tokens = [token("Ann", ann), token("Bea", bea), ...foes.map((name) => token(name, goblin))];
  const scene = await Scene.create({ name: "Cave", active: true, ownership: { default: 2 }, tokens });
  const combatants = tokens.map(({ _id, name, actorId }) => ({
    _id: `combatant${name}`.padEnd(16, "0"),
    sceneId: scene.id,
    tokenId: _id,
    actorId,
  }));
  await Combat.create({ scene: scene.id, active: true, combatants });
}

/** A table with an unstarted fight that owes nothing to the compendium. */
export async function openFight(page, game, { seats, goblins = 3, foundry } = {}) {
  const table = await openTable(page, { world: "empty", seats, foundry });
  const { tracks, lead, blow, answer } = PLAYS[game];
  await table.gm.evaluate(setUp, { type: game, tracks, owners: [USERS.player._id, USERS.player2._id], goblins });
  await table.idle();
  return Object.assign(table, {
    blow,
    answer,
    /** Starts the fight, and brings it to where `actor` can strike `target`. */
    async lead(actor, target, words = "") {
      await play(table.gm, ...lead(actor, target, words));
      await table.takeWrites();
    },
  });
}

export const everySeat = (table) => table.page.mainFrame().childFrames();
export const send = (seat, command) => seat.evaluate((sent) => game.system.api.send(sent), command);

export async function play(seat, ...commands) {
  for (const command of commands) expect(await send(seat, command), command.move).toEqual(OK);
}

/** What this seat has of the fight: its order, each combatant's stored tracks, and its commands' cards. */
export function fightAt(seat) {
  return seat.evaluate(() => {
    const { round, turns, combatant, system, reading } = game.combat;
    const left = (actor) => Object.values(actor.system.tracks).reduce((sum, { value }) => sum + value, 0);
    const cards = game.messages.filter((message) => message.system.card?.combat);
    return {
      round,
      order: turns.map(({ id }) => id),
      current: combatant?.id,
      prompted: reading.view?.groups.flatMap(({ rows }) => rows).find(({ prompted }) => prompted)?.id,
      left: Object.fromEntries(turns.map(({ id, actor }) => [id, left(actor)])),
      state: system.state,
      revision: reading.ledger.head.revision,
      recorded: reading.ledger.head.pending.changes.flatMap(({ by = {} }) => Object.values(by)),
      cards: cards.filter((card) => !card.system.undone).length,
      undone: cards.filter((card) => card.system.undone).length,
    };
  });
}

/** The fight, which every seat must agree on. */
export async function agreed(table) {
  await table.idle();
  const [first, ...rest] = await Promise.all(everySeat(table).map(fightAt));
  for (const other of rest) expect(other).toEqual(first);
  return first;
}

/** Since `before` there has been one command, with one card, and `target` alone has lost what it recorded. */
export async function expectOneWound(table, before, target) {
  const after = await agreed(table);
  const wound = after.recorded.reduce((sum, difference) => sum + difference, 0);
  expect(wound).toBeLessThan(0);
  expect(after).toMatchObject({
    revision: before.revision + 1,
    cards: before.cards + 1,
    left: { ...before.left, [target]: before.left[target] + wound },
  });
  return after;
}

/** Takes back the last command, which must leave the fight as it was `before`. */
export async function undoTo(table, before, gm = table.gm) {
  await play(gm, { move: "undo" });
  const after = await agreed(table);
  expect(after).toMatchObject({ state: before.state, left: before.left, cards: before.cards });
  return after;
}

/** Brings up the banner, for whoever is awaited. */
export const hideTracker = (seat) => seat.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
export const notices = (seat) => seat.locator("#notifications");
export const lastCard = (seat) => seat.locator("#chat .chat-message").last();
export const buttonsFor = (within, move) => within.locator(`[data-action=choice][name*="-${move}-"]`);

export const editCombatant = (seat, id, changes) =>
  seat.evaluate(([key, data]) => game.combat.combatants.get(key).update(data).then(Boolean), [id, changes]);
