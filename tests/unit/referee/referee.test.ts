import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { COMBAT, HEALTH, Server } from "./server.ts";

const wound = (amount, uuid = "Actor.a") => ({ kind: "count", uuid, by: { [HEALTH]: -amount } });
const POISON = "Actor.a.ActiveEffect.poison";
const poison = { kind: "document", uuid: POISON, from: null, to: { name: "Poison" } };

/** Holds back the nth write from now that goes to this document, or to any. */
function nth(count, uuid?) {
  return (write) => (!uuid || write.uuid === uuid) && count-- === 0;
}

let server;
beforeEach(() => {
  server = new Server();
  server.open();
});
afterEach(() => expect(server.errors).toEqual([]));

test("a wound is three writes, with the card last, and a repeated request adds none", async () => {
  const request = server.request([wound(4)]);
  expect(await Promise.all([server.ask(request), server.ask(request)])).toEqual([{ revision: 1 }, { revision: 1 }]);
  server.open();
  expect(await server.ask(request)).toEqual({ revision: 1 });
  expect([server.health(), server.writes]).toEqual([11, [COMBAT, "Actor.a", "card"]]);
});

test("a restored backup stands, through a change of referee and an undo", async () => {
  server.edit("Actor.a", { [HEALTH]: 10 });
  const copy = server.backup();
  await server.send([wound(4)]);
  server.edit("Actor.a", copy);
  server.open();
  await server.quiet();
  expect(server.health()).toBe(10);
  await server.send("undo");
  expect(server.health()).toBe(10);
});

test("undo spares a hand edit", async () => {
  await server.send([wound(4)]);
  server.edit("Actor.a", { [HEALTH]: 5 });
  await server.send("undo");
  expect(server.health()).toBe(9);
});

test("a vetoed wound is reported, never lands later, and is not healed by undo", async () => {
  server.vetoed = ({ uuid }) => uuid === "Actor.a";
  await server.send([wound(4), wound(3, "Actor.b")]);
  server.vetoed = () => false;
  server.open();
  await server.quiet();
  expect([server.health(), server.health("Actor.b"), server.vetoes]).toEqual([15, 12, ["Actor.a"]]);
  await server.send("undo");
  expect([server.health(), server.health("Actor.b")]).toEqual([15, 15]);
});

test("a vetoed card is not asked for again, and a vetoed commit is a refusal", async () => {
  server.vetoed = ({ uuid }) => uuid === "card";
  await server.send([wound(4)]);
  server.vetoed = ({ uuid }) => uuid === COMBAT;
  expect(await server.send([wound(1)])).toEqual({ refusal: { key: "refusal.failed" } });
  expect([server.health(), server.cards.size]).toEqual([11, 0]);
});

test("an all-or-nothing request is taken back whole if one part is vetoed", async () => {
  server.vetoed = ({ uuid }) => uuid === "Actor.b";
  const ruling = await server.send([wound(4), poison, wound(3, "Actor.b")], { allOrNothing: true });
  expect(ruling).toEqual({ refusal: { key: "referee.withdrawn" } });
  expect([server.health(), POISON in server.documents, server.cards.size]).toEqual([15, false, 0]);
});

test("a late wound of 2 does not wipe out the 5 that followed, nor a hand edit", async () => {
  server.holds = nth(0, "Actor.a");
  const first = server.request([wound(2)]);
  void server.ask(first);
  await server.quiet();
  server.open();
  await server.ask(first);
  await server.send([wound(5)]);
  expect(server.health()).toBe(8);
  server.edit("Actor.a", { [HEALTH]: 9 });
  await server.release();
  expect(server.health()).toBe(9);
});

test("a late commit moves the clock once", async () => {
  server.holds = nth(0, COMBAT);
  const first = server.request([], { seconds: 6 });
  void server.ask(first);
  await server.quiet();
  server.open();
  await server.ask(first);
  await server.send([], { seconds: 6 });
  await server.release();
  expect([server.time, server.ledger.head.revision]).toEqual([12, 2]);
});

test("wherever a write is held or lost, and whenever it lands, the documents end as if nothing had gone wrong", async () => {
  const step = fc.record({
    body: fc.constantFrom("wound", "wound", "poison", "undo"),
    fault: fc.constantFrom("none", "late", "late", "closed"),
    write: fc.nat(3),
    // A held write lands before the successor is asked, while it is at work, or during a later step.
    release: fc.constantFrom("before", "during", "later", "later"),
    microtasks: fc.nat(40),
  });
  const play = async (steps) => {
    server = new Server();
    let window = server.open();
    const standing = [];
    for (const [index, { body: kind, fault, write, release, microtasks }] of steps.entries()) {
      if (kind === "undo" && !standing.length) continue;
      const poisons = kind === "poison" && !standing.some((done) => done.poisons);
      const amount = index + 1;
      if (kind === "undo") standing.pop();
      else standing.push({ amount, poisons });
      const request = server.request(kind === "undo" ? kind : [wound(amount), ...(poisons ? [poison] : [])], {
        seconds: 6,
      });

      if (fault !== "none") {
        server.holds = nth(write);
        void server.ask(request);
        await server.quiet();
        server.holds = () => false;
        window.closed = fault === "closed";
        window = server.open();
        if (release === "before") await server.release();
      }
      const answer = server.ask(request);
      for (let waited = 0; waited < microtasks; waited++) await Promise.resolve();
      if (release === "during") await server.release();
      expect(await answer).toHaveProperty("revision");
    }
    await server.release();
    expect([server.errors, server.vetoes]).toEqual([[], []]);
    expect({
      health: server.health(),
      poisoned: POISON in server.documents,
      time: server.time,
      depth: server.ledger.head.depth,
      cards: [...server.cards.values()].filter((card) => card === "posted").length,
    }).toEqual({
      health: standing.reduce((left, { amount }) => left - amount, 15),
      poisoned: standing.some(({ poisons }) => poisons),
      time: standing.length * 6,
      depth: standing.length,
      cards: standing.length,
    });
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 10 }), play), {
    seed: 20270102,
    numRuns: 250,
  });
});
