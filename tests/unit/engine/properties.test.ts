import fc from "fast-check";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { linesOf } from "../../../src/rules/engine/events.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { storedState, newFightState, openFight, reconcile } from "../../../src/rules/engine/state.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { rowsOf, viewOf } from "../../../src/rules/engine/view.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { attempt, Refusal } from "../../../src/rules/text/refusal.ts";
import { english } from "../../support/english.ts";
import { playerOf } from "../../support/fight.ts";
import { chanceOf, everySetting, randomEntrant, randomGuess, randomPress } from "../../support/random-play.ts";

const RUNS = { seed: 20270102, numRuns: Number(process.env.PROPERTY_RUNS ?? 12) };
const STEPS = ["press", "press", "press", "press", "press", "guess", "next", "policy", "edit"];
const script = fc.record({
  seed: fc.nat(),
  steps: fc.array(fc.constantFrom(...STEPS), { minLength: 20, maxLength: 70 }),
});

const saved = (value) => JSON.parse(JSON.stringify(value));
const snapshot = (fight) => saved({ encounter: storedState(fight), fighters: fight.fighters });
/** As the referee does for each command: from stored JSON and a fresh roster. */
const reopened = (fight, roster = fight.fighters) => openFight(fight.rules, saved(storedState(fight)), saved(roster));

function handEdited(fight, chance, id) {
  const roster = saved(fight.fighters);
  const someone = chance.oneOf(roster);
  const edit = chance.oneOf(
    roster.length > 1 ? ["track", "track", "delete", "add", "defeat", "hide", "sheet"] : ["add"],
  );
  if (edit === "delete") roster.splice(roster.indexOf(someone), 1);
  if (edit === "add") roster.push(randomEntrant(fight.rules, id, chance));
  if (edit === "defeat") someone.defeated = !someone.defeated;
  if (edit === "hide") someone.hidden = !someone.hidden;
  if (edit === "sheet") Object.assign(someone, randomEntrant(fight.rules, someone.id, chance));
  if (edit === "track") {
    const track = chance.oneOf(Object.values(someone.tracks));
    track.value = chance.oneOf([0, 1, track.max]);
  }
  return reopened(fight, roster);
}

/** Plays a random script, and gives `check` each step: the fight before and after, the command, and what came of it. */
function forAllSteps(rules, settings, check) {
  const run = ({ seed, steps }) => {
    const chance = chanceOf(seedrandom(String(seed)));
    const nextFace = (faces) => chance.between(1, faces);
    const roster = Array.from({ length: chance.between(2, 6) }, (_, index) =>
      randomEntrant(rules, `f${index}x`, chance),
    );
    roster[0].hidden = true;
    let fight = openFight(rules, { ...newFightState(rules, settings), npcsAnswer: chance.odds(0.5) }, roster);
    apply(fight, { move: "start" }, nextFace);
    for (const [index, step] of steps.entries()) {
      const before = fight;
      fight = step === "edit" ? handEdited(before, chance, `late${index}x`) : reopened(before);
      let { command, offered } = step === "press" ? randomPress(fight, chance) : {};
      if (step === "guess") command = randomGuess(fight, chance);
      if (step === "next" || step === "policy") {
        command = { move: step === "next" || outcomeOf(fight) ? "nextTurn" : "playNext" };
        offered = true;
      }
      const result = command ? attempt(() => linesOf(apply(fight, command, nextFace))) : [];
      check({ before, after: fight, command, offered, result, nextFace });
    }
  };
  fc.assert(fc.property(script, run), RUNS);
}

const phrasesIn = (value) =>
  typeof value !== "object" || value === null ? [] : "key" in value ? [value] : Object.values(value).flatMap(phrasesIn);

/** All that one viewer could be shown at this step. */
function shownTo(visibility, fight, result) {
  const view = viewOf(fight, visibility);
  const choices = [...rowsOf(view).flatMap((row) => row.choices), ...view.tools];
  const previews = choices.filter(({ instant }) => !instant).map((choice) => previewMove(fight, choice, visibility));
  if (result instanceof Refusal) return [view, previews, visibility.reveal(result.reason)];
  const labels = (line) => (line.rolls ?? []).filter(({ roll }) => visibility.sees(roll.by)).map(({ label }) => label);
  const lines = result.flatMap((line) => [line.text, line.why, ...labels(line)]).filter(Boolean);
  return [view, previews, lines.map((phrase) => visibility.reveal(phrase))];
}

describe.each(RULE_SETS.flatMap((rules) => everySetting(rules).map((settings) => [rules.id, settings, rules])))(
  "%s with %j",
  (_, settings, rules) => {
    test("what is offered is accepted, a refusal changes nothing, and no track leaves its bounds", () => {
      forAllSteps(rules, settings, ({ before, after, command, offered, result }) => {
        if (offered) expect(result, JSON.stringify(command)).not.toBeInstanceOf(Refusal);
        if (result instanceof Refusal) expect(snapshot(after)).toEqual(snapshot(before));
        const tracks = after.fighters.flatMap((fighter) => Object.values(fighter.tracks));
        expect(tracks.filter(({ value, max }) => !Number.isInteger(value) || value < 0 || value > max)).toEqual([]);
        const counts = rowsOf(viewOf(after, ALL_SEEING)).flatMap(({ meter }) => meter?.value ?? []);
        expect(counts.filter((count) => !(count >= 0))).toEqual([]);
      });
    });

    test("the state survives storage, settles once, and holds everyone in one order", () => {
      forAllSteps(rules, settings, ({ after }) => {
        const again = reopened(after);
        reconcile(again);
        expect(snapshot(again)).toEqual(snapshot(after));
        const order = rules.order(after).map(({ id }) => id);
        expect([order.length, new Set(order)]).toEqual([after.byId.size, new Set(after.byId.keys())]);
        expect(rowsOf(viewOf(after, ALL_SEEING)).map(({ id }) => id)).toEqual(order);
      });
    });

    test("whoever is awaited can move, and Next Turn alone ends the round", () => {
      forAllSteps(rules, settings, ({ after, nextFace }) => {
        for (const { id, out } of rules.awaited(after)) {
          const { choices } = rowsOf(viewOf(after, playerOf(after, id))).find((row) => row.id === id);
          expect([out, choices.length > 0]).toEqual([false, true]);
        }
        const fight = reopened(after);
        for (let presses = 0; fight.round === after.round && presses < 8 * fight.fighters.length; presses++) {
          apply(fight, { move: "nextTurn" }, nextFace);
        }
        expect(fight.round).toBeGreaterThan(after.round);
      });
    });

    test("everything shown has its words, and a player is shown nothing of the hidden", () => {
      forAllSteps(rules, settings, ({ after, result }) => {
        phrasesIn(shownTo(ALL_SEEING, after, result)).forEach(english);
        const [hidden, open] = [true, false].map((hide) => after.fighters.filter((one) => one.hidden === hide));
        const shown = shownTo(playerOf(after, ...open.map(({ id }) => id)), after, result);
        phrasesIn(shown).forEach(english);
        const page = JSON.stringify(shown);
        const secrets = hidden.flatMap(({ id }) => [`Name of ${id}`, `Words of ${id}`, `${id}'s`]);
        expect(secrets.filter((secret) => page.includes(secret))).toEqual([]);
      });
    });
  },
);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const rulesOf = (id) => RULE_SETS.find((rules) => rules.id === id);
const isPlayersMove = (rules, { command, result }) =>
  !(result instanceof Refusal) && Object.hasOwn(rules.moves, command?.move) && !rules.moves[command.move].gm;

test.each(everySetting(rulesOf("keep")))(
  "Keep with %j: an action costs its maker one point, and nobody else any",
  (settings) => {
    const keep = rulesOf("keep");
    const ACTIONS = ["attack", "move", "parry", "dodge", "ready", "manoeuvre", "check"];
    forAllSteps(keep, settings, (step) => {
      const { before, after, command } = step;
      const sameTurn = before.round === after.round && before.play.acting === after.play.acting;
      if (!isPlayersMove(keep, step) || !sameTurn || command.move === "done") return;
      for (const { id } of after.fighters.filter(({ out }) => !out)) {
        const cost = id === command.actor && ACTIONS.includes(command.move) ? 1 : 0;
        expect(after.play.members[id].points).toBe(before.play.members[id].points - cost);
      }
    });
  },
);

test.each(everySetting(rulesOf("pool")))("Pool with %j: every die rolled leaves its roller's pool", (settings) => {
  const pool = rulesOf("pool");
  const committed = ({ play: { exchange } }) =>
    exchange ? [exchange.action, ...exchange.defences].map(({ roll }) => roll) : [];
  const diceOf = (rolls, id) => sum(rolls.filter(({ by }) => by === id).map(({ faces }) => faces.length));
  forAllSteps(pool, settings, (step) => {
    const { before, after, command, result } = step;
    if (!isPlayersMove(pool, step) || before.round !== after.round || command.move === "callOut") return;
    const revealed = [...new Set(result.flatMap(({ rolls = [] }) => rolls.map(({ roll }) => roll)))];
    for (const { id } of after.fighters.filter(({ out }) => !out)) {
      const had = before.play.seats[id].pool;
      const rolled = diceOf([...revealed, ...committed(after)], id) - diceOf(committed(before), id);
      const passed = command.move === "pass" && command.actor === id ? Math.min(had, 2) : 0;
      expect(after.play.seats[id].pool).toBe(had - rolled - passed);
    }
  });
});
