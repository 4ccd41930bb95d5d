import fc from "fast-check";
import { expect, test } from "vitest";
import { isOvertaken, Ledger, UNDO_DEPTH } from "../../../src/combat/ledger.ts";

const NO_EFFECTS = { actors: [] };

/** A Combat's stored fields, written as Foundry writes them: strings replaced, rings merged. */
function book() {
  const stored = { state: "", head: "", history: {}, receipts: {} };
  const write = ({ history, receipts, ...strings }) => {
    Object.assign(stored, strings);
    Object.assign(stored.history, history);
    Object.assign(stored.receipts, receipts);
    return JSON.stringify({ history, receipts, ...strings }).length;
  };
  const ledger = () => new Ledger(stored);
  return {
    ledger,
    play: (round, id = "c", overtakes = []) => {
      const entry = { id, label: { key: "move" }, before: ledger().encounter() ?? null, actors: [], seconds: 0 };
      return write(ledger().commit({ round }, entry, { id, overtakes }, NO_EFFECTS));
    },
    undo: () => write(ledger().takeBack(ledger().newest(), "u", NO_EFFECTS)),
  };
}

test("undo is an exact inverse, however commands and undos are mixed", () => {
  const mixed = (plays) => {
    const { ledger, play, undo } = book();
    let earlier = [];
    for (const [index, isPlay] of plays.entries()) {
      if (isPlay) {
        earlier = [...earlier, ledger().encounter()].slice(-UNDO_DEPTH);
        play(index);
      } else if (earlier.length) {
        undo();
        expect(ledger().encounter()).toEqual(earlier.pop());
      } else expect(ledger().newest()).toBeUndefined();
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
  expect(
    ledger()
      .since(98)
      .map(({ id }) => id),
  ).toEqual(["c99", "c100"]);
  expect(ledger().since(36)).toHaveLength(64);
  expect(ledger().since(35)).toBeUndefined();
  expect(ledger().since(101)).toBeUndefined();
});

test("a move is overtaken only by what concerned its maker; a GM's tool by anything", () => {
  const adasMove = [{ id: "1", overtakes: ["ada"] }];
  expect(isOvertaken({ move: "move", actor: "ada" }, adasMove)).toBe(true);
  expect(isOvertaken({ move: "move", actor: "bryn" }, adasMove)).toBe(false);
  expect(isOvertaken({ move: "move", actor: "bryn" }, [{ id: "1", overtakes: "all" }])).toBe(true);
  expect(isOvertaken({ move: "nextTurn" }, adasMove)).toBe(true);
  expect(isOvertaken({ move: "nextTurn" }, [])).toBe(false);
});
