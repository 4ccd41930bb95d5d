import fc from "fast-check";
import { expect, test } from "vitest";
import { isOvertaken, Ledger, UNDO_DEPTH } from "../../../src/combat/ledger.ts";
import { newFightState } from "../../../src/rules/engine/state.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import "../../support/loaded-rules.ts";

const NOTHING = { changes: [] };
const stateAt = (round) => ({ ...newFightState(RULE_SETS[0]), round });

/** A Combat's stored fields, written as Foundry writes them: strings replaced, rings merged. */
function book() {
  const stored = { state: "", head: "", history: {}, receipts: {} };
  const write = (values) => {
    for (const [path, value] of Object.entries(values)) {
      const [, field, slot] = path.split(".");
      if (slot) stored[field][slot] = value;
      else stored[field] = value;
    }
    return JSON.stringify(values).length;
  };
  const ledger = () => new Ledger(stored);
  return {
    stored,
    ledger,
    write,
    play: (round, id = "c", spent?) => {
      const entry = { id, label: { key: "move" }, before: ledger().state() ?? null, changes: [], seconds: 0 };
      return write(ledger().commit(stateAt(round), entry, { id, overtakes: [] }, NOTHING, spent));
    },
    undo: () => write(ledger().takeBack(ledger().entry(), { id: "u", overtakes: "all" }, NOTHING)),
  };
}

test("undo is an exact inverse, however commands and undos are mixed", () => {
  const mixed = (plays) => {
    const { ledger, play, undo } = book();
    const now = () => [ledger().state(), ledger().head.spent];
    let earlier = [];
    for (const [index, isPlay] of plays.entries()) {
      if (isPlay) {
        earlier = [...earlier, now()].slice(-UNDO_DEPTH);
        play(index, "c", index % 3 ? undefined : { ada: { Draught: index } });
      } else if (earlier.length) {
        undo();
        expect(now()).toEqual(earlier.pop());
      } else expect(ledger().entry()).toBeUndefined();
    }
  };
  const mostlyPlays = fc.array(fc.constantFrom(true, true, false), { minLength: 50, maxLength: 300 });
  const thenUndos = mostlyPlays.map((plays) => [...plays, ...Array(UNDO_DEPTH + 2).fill(false)]);
  fc.assert(fc.property(thenUndos, mixed), { seed: 20270102, numRuns: 30 });
});

test("a write is the same size at the 1,000th command as at the 9,000th", () => {
  const { play } = book();
  const sizes = Array.from({ length: 9000 }, () => play(1));
  // 7,680 is a whole number of turns of both rings.
  expect(sizes[1000 + 7680]).toBe(sizes[1000]);
});

test("receipts reach back 64 commands, and no further", () => {
  const { ledger, play } = book();
  for (let count = 1; count <= 100; count++) play(1, `c${count}`);
  const ids = ledger()
    .since(98)
    .map(({ id }) => id);
  expect(ids).toEqual(["c99", "c100"]);
  expect(ledger().since(36)).toHaveLength(64);
  expect(ledger().since(35)).toBeUndefined();
  expect(ledger().since(101)).toBeUndefined();
});

test("a move is overtaken only by what concerned its maker; a GM's tool by anything but moving on", () => {
  const adasMove = [{ id: "1", overtakes: ["ada"] }];
  expect(isOvertaken({ actor: "ada" }, adasMove)).toBe(true);
  expect(isOvertaken({ actor: "bryn" }, adasMove)).toBe(false);
  expect(isOvertaken({ actor: "bryn" }, [{ id: "1", overtakes: "all" }])).toBe(true);
  expect(isOvertaken({}, adasMove)).toBe(true);
  expect(isOvertaken({}, [{ id: "1", overtakes: null }])).toBe(false);
  expect(isOvertaken({}, [])).toBe(false);
});

test("an undo is not overtaken by its sender's own undo, but is by another GM's", () => {
  const undo = [{ id: "1", overtakes: "all", undoneBy: "gm" }];
  expect(isOvertaken({}, undo, "gm")).toBe(false);
  expect(isOvertaken({}, undo, "gm2")).toBe(true);
  expect(isOvertaken({}, undo)).toBe(true);
});

test("a copy keeps the state, and has nothing to undo", () => {
  const { ledger, play, write } = book();
  play(3);
  write(ledger().forCopy());
  expect([ledger().state().round, ledger().entry()]).toEqual([3, undefined]);
});

test.each([
  ["{oops", /JSON/],
  ["null", /Object/],
  ['{"format":2,"ruleset":"chess"}', /ruleset/],
  [JSON.stringify({ format: 2, ...stateAt(-1) }), /round/],
  [JSON.stringify({ format: 2, ...stateAt(1), fighters: { ada: { inTurn: "yes" } } }), /fighters\.ada\.inTurn/],
])("a damaged state is refused with its fault: %s", (state, fault) => {
  const { stored, ledger } = book();
  stored.state = state;
  expect(() => ledger().state()).toThrow(fault);
});

test("a damaged head says so and owes nothing, and a damaged entry refuses only its undo", () => {
  const { stored, ledger, play } = book();
  play(1);
  stored.history.s1 = "[]";
  expect(ledger().newest()).toBeUndefined();
  expect(() => ledger().entry()).toThrow("referee.part.entry");
  stored.head = '{"format":2,"id":7}';
  expect(ledger()).toMatchObject({ damage: { key: "referee.damaged" }, head: { depth: 0, pending: NOTHING } });
});
