import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { migrated } from "../../../src/migrations/chain.ts";
import { owesAdvance } from "../../../src/rules/engine/apply.ts";
import { secondsOf } from "../../../src/rules/engine/events.ts";
import { openFight } from "../../../src/rules/engine/state.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { eventsOf } from "../../support/fight.ts";
import "../../support/loaded-rules.ts";
import { asked, foe, hero, meet, track } from "./support.ts";

const world = JSON.parse(readFileSync(new URL("../../fixtures/worlds/format-1-pin.json", import.meta.url), "utf8"));
const [ANN, GOG] = ["combatantAnn0000", "combatantGog0000"];

function opened(change = () => {}) {
  const older = JSON.parse(world.documents.Combat[0].system.state);
  change(older.play);
  const roster = Object.keys(older.play.seats).map((id) => (id === ANN ? hero(id) : foe(id)));
  return openFight(pin, migrated("state", older, 1), roster);
}

it("a Pin that was open is still open, and its response meets the total that was rolled", () => {
  const fight = opened();
  expect([owesAdvance(fight), pin.current(fight).id, pin.statusesOf(fight, asked(fight))]).toEqual([
    false,
    GOG,
    ["pinned"],
  ]);
  // 8 against 3 + 2.
  meet(fight, ANN, "physicalStrength", 3);
  expect(track(fight, ANN)).toBe(3);
});

it("a plan lost at the end of the last round can still be given back", () => {
  const fight = opened((play) => {
    const seats = structuredClone(play.seats);
    for (const seat of Object.values(seats)) seat.plan = "spent";
    Object.assign(seats[ANN], { plan: "lost", declaration: seats[ANN].previous });
    Object.assign(play, { phase: "declare", contest: null, slots: [], lastRound: { seats, slots: play.slots } });
  });
  expect(secondsOf(eventsOf(fight, { move: "giveBack", actor: ANN }))).toBe(-6);
  expect([fight.round, pin.current(fight).id]).toEqual([1, ANN]);
});
