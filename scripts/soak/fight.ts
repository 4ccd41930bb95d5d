import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import seedrandom from "seedrandom";
import type { WorldName } from "../../practice/table/sample-world.ts";
import type { Command } from "../../src/rules/engine/move.ts";
import { findRuleSet } from "../../src/rules/registry.ts";
import { openTable, USERS, type TableDriver } from "../../tests/support/table.ts";
import { beginFault, endFault, pickFault, type FaultName } from "./faults.ts";
import { acceptedSince, backUp, chooseCommand, dealCharacters, dealSpecials } from "./in-seat.ts";
import { outcomeHere, rigSeat, sendAs } from "./in-seat.ts";
import { randomSpecial } from "./specials.ts";

export interface Plan {
  world: WorldName;
  seed: string;
  commands: number;
  /** Multiplies every fault's chance. */
  pressure?: number;
}

interface Sent {
  id: string;
  command: Command;
  /** Whether the sender was told that it counted; undefined if their window went first. */
  answer?: boolean | undefined;
}

export interface Report {
  sent: number;
  accepted: number;
  unanswered: number;
  cards: number;
  overlaps: number;
  faults: FaultName[];
}

const PLAYERS = ["player", "player2", "player3"] as const;
const SEATS = ["gm", "gm", "gm2", ...PLAYERS] as const;
/** This seat is never closed, so a GM is always on the way. */
const WITNESS = "gm2";
/** On a busy machine two referees can both try one write at a handover. Fixed ids make the server refuse the second. */
const OVERLAP = /(ActiveEffect|ChatMessage) with the id "\w+" already exists|ActiveEffect "\w+" does not exist/;
const SPECIALS = 12;
const PATIENCE_MS = 120_000;

function unlessWindowWent(error: Error): undefined {
  if (!/context was destroyed|detached/i.test(error.message)) throw error;
  return undefined;
}

/** A command that counted, by its id, or the `luck` of a backup. Backups are saved and restored by turns. */
type Step = string | number;

/** Plays bursts of commands, sent by up to three seats in the same instant, some of them under a fault. */
async function play(table: TableDriver, plan: Plan): Promise<{ sent: Sent[]; steps: Step[]; faults: FaultName[] }> {
  const random = seedrandom(plan.seed);
  const sent: Sent[] = [];
  const steps: Step[] = [];
  const faults: FaultName[] = [];
  let seats: string[] = [];
  let revision = 0;
  let copy: string | undefined;

  async function send(seat: string, command: Command): Promise<void> {
    const entry: Sent = { id: `soak${String(sent.length).padStart(12, "0")}`, command };
    sent.push(entry);
    entry.answer = await table.seat(seat).evaluate(sendAs, entry).catch(unlessWindowWent);
  }
  async function chooseBurst(): Promise<() => Promise<unknown>> {
    const senders = [0, 1, 2].map(() => seats[Math.floor(random() * seats.length)] ?? WITNESS);
    const commands = await Promise.all(
      senders.map((seat) => table.seat(seat).evaluate(chooseCommand, [random(), random()] as [number, number])),
    );
    if (!commands.some(Boolean)) return chooseBurst();
    return () => Promise.all(senders.flatMap((seat, index) => (commands[index] ? send(seat, commands[index]) : [])));
  }
  async function settle(): Promise<void> {
    seats = await table.page.evaluate(endFault);
    const accepted = await table.seat(WITNESS).evaluate(acceptedSince, revision);
    revision += accepted.length;
    // The rest are the referee's own, and follow by themselves in the replay too.
    steps.push(...accepted.filter((id) => id.startsWith("soak")));
  }
  async function playUnder(name: FaultName | undefined, luck: number): Promise<void> {
    if (name === "backup") {
      steps.push(luck);
      copy = await table.seat(WITNESS).evaluate(backUp, { luck, copy });
      return settle();
    }
    const sendBurst = await chooseBurst();
    if (name) await table.page.evaluate(beginFault, { name, luck });
    await sendBurst();
    // Play goes on under another window while the write is on its way.
    for (let more = name === "slowWrite" ? 4 : 0; more > 0; more--) await (await chooseBurst())();
    await settle();
  }

  await settle();
  while (sent.length < plan.commands) {
    const name = pickFault(random, plan.pressure ?? 1);
    if (name) faults.push(name);
    const stuck = setTimeout(PATIENCE_MS, true, { ref: false });
    if (await Promise.race([playUnder(name, random()), stuck])) {
      assert.fail(`No answer: ${JSON.stringify({ fault: name, seats, last: sent.slice(-3) })}`);
    }
  }
  // A new referee answers only once it has finished its predecessor's work.
  await send(WITNESS, { move: "npcsAnswer" });
  await settle();
  return { sent, steps, faults };
}

/** One sample fight under random faults, then replayed without any. Throws if a promise is broken. */
export async function soak(page: Page, plan: Plan): Promise<Report> {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const dice = seedrandom(`${plan.seed} dice`);
  await page.addInitScript(rigSeat, Array.from({ length: 20_011 }, dice));
  const table = await openTable(page, { world: plan.world, seats: [...SEATS] });
  // They are gathered above, which also works outside the test runner.
  table.allowErrors(/./);
  // Seats still build their pages; only layout and paint are saved.
  await page.addStyleTag({ content: "iframe { display: none !important }" });
  await table.gm.evaluate(
    dealCharacters,
    PLAYERS.map((key) => USERS[key]._id),
  );
  const rules = findRuleSet(plan.world) ?? assert.fail(`${plan.world} is no game.`);
  const specials = Array.from({ length: SPECIALS }, (_, index) => randomSpecial(rules, index, dice));
  await table.gm.evaluate(dealSpecials, specials);
  const start = await table.exportWorld();

  const { sent, steps, faults } = await play(table, plan);
  const accepted = steps.filter((step) => typeof step === "string");
  assert.equal(new Set(accepted).size, accepted.length, "A command counted twice.");
  const misled = sent.filter(({ id, answer }) => answer !== undefined && answer !== accepted.includes(id));
  assert.deepEqual(misled, [], "A sender was told the wrong thing.");
  const seats = page.mainFrame().childFrames();
  const outcomes = await Promise.all(seats.map(async (seat) => JSON.parse(await seat.evaluate(outcomeHere))));

  for (const seat of seats) if (seat.name() !== WITNESS) await table.closeSeat(seat);
  await table.loadWorld(start);
  const byId = new Map(sent.map((entry) => [entry.id, entry]));
  let copy: string | undefined;
  for (const step of steps) {
    if (typeof step === "number") {
      copy = await table.seat(WITNESS).evaluate(backUp, { luck: step, copy });
      continue;
    }
    const entry = byId.get(step) ?? assert.fail(`Nobody sent ${step}.`);
    assert.ok(await table.seat(WITNESS).evaluate(sendAs, entry), `The replay refused ${JSON.stringify(entry)}.`);
  }
  const replayed = JSON.parse(await table.seat(WITNESS).evaluate(outcomeHere));
  for (const outcome of outcomes) assert.deepEqual(outcome, replayed);
  const unexpected = errors.filter((error) => !OVERLAP.test(error));
  assert.deepEqual(unexpected, []);

  const unanswered = sent.filter(({ answer }) => answer === undefined).length;
  const counts = { sent: sent.length, accepted: accepted.length, unanswered, cards: replayed.cards.length };
  return { ...counts, overlaps: errors.length, faults };
}
