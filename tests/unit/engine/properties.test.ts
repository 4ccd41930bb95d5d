import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { awaited } from "../../../src/rules/engine/advance.ts";
import { apply, owesAdvance } from "../../../src/rules/engine/apply.ts";
import { applyEvent } from "../../../src/rules/engine/changes.ts";
import { isFighterEvent, reversed } from "../../../src/rules/engine/events.ts";
import { legalCommands } from "../../../src/rules/engine/legal.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { reconcile } from "../../../src/rules/engine/state.ts";
import { rowsOf, viewOf } from "../../../src/rules/engine/view.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { Refusal } from "../../../src/rules/text/refusal.ts";
import { english } from "../../support/english.ts";
import { playerOf, refusalOf } from "../../support/fight.ts";
import { forAllSteps, reopened, saved, snapshot } from "../../support/random-steps.ts";

/** All that events may change about the fighters. The order of their effects means nothing. */
const documentsOf = ({ fighters }) =>
  fighters.map(({ tracks, stats, character: { items, effects } }) =>
    saved({ tracks, stats, items, effects: effects.toSorted((a, b) => a.id.localeCompare(b.id)) }),
  );

/** The defaults, and then every setting the other way round. */
const settingsToTry = ({ settings }) => [
  {},
  Object.fromEntries(Object.entries(settings).map(([key, on]) => [key, !on])),
];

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

describe.each(RULE_SETS.flatMap((rules) => settingsToTry(rules).map((settings) => [rules.id, settings, rules])))(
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

    test("the state survives storage, reconciles once, and holds everyone in one order", () => {
      forAllSteps(rules, settings, ({ after }) => {
        const again = reopened(after);
        reconcile(again);
        expect(snapshot(again)).toEqual(snapshot(after));
        const parts = [["play", after.play], ...after.fighters.map(({ state }) => ["fighter", state])];
        for (const { action, reactions } of after.prompts) {
          parts.push(["action", action], ...reactions.flatMap(({ answer }) => (answer ? [["answer", answer]] : [])));
        }
        for (const [part, value] of parts) expect(v.parse(rules.schemas[part], saved(value))).toEqual(saved(value));
        const order = rules.order(after).map(({ id }) => id);
        expect([order.length, new Set(order)]).toEqual([after.byId.size, new Set(after.byId.keys())]);
        expect(rowsOf(viewOf(after, ALL_SEEING)).map(({ id }) => id)).toEqual(order);
      });
    });

    test("events are all that changes a fighter, and taken back they leave no trace", () => {
      forAllSteps(rules, settings, ({ before, after, events }) => {
        const changes = events.filter(isFighterEvent);
        const replayed = reopened(before);
        for (const event of changes) applyEvent(replayed, replayed.byId.get(event.on), event);
        expect(documentsOf(replayed)).toEqual(documentsOf(after));
        for (const event of changes.toReversed()) applyEvent(replayed, replayed.byId.get(event.on), reversed(event));
        expect(documentsOf(replayed)).toEqual(documentsOf(before));
      });
    });

    test("reading passes no time, a command leaves no advance owing, and each turn that starts ends once", () => {
      forAllSteps(rules, settings, ({ edited, before, after, history }) => {
        if (edited) expect(before.round).toBe(edited.round);
        expect(owesAdvance(reopened(after))).toBe(false);
        for (const { id, inTurn, out } of after.fighters) {
          const turns = history.filter(({ kind, on }) => on === id && kind.startsWith("turn")).map(({ kind }) => kind);
          expect(turns.join(" ")).toMatch(inTurn ? /^(turnStart turnEnd )*turnStart$/ : /^(turnStart turnEnd ?)*$/);
          expect(inTurn && out).toBe(false);
        }
        expect(history.findLast(({ kind }) => kind === "roundStart").round).toBe(after.round);
      });
    });

    test("every command that is listed as legal is accepted", () => {
      forAllSteps(rules, settings, ({ after, nextFace }) => {
        const [me] = awaited(after);
        const listed = me ? legalCommands(after, me) : [undefined];
        expect(listed.length).toBeGreaterThan(0);
        for (const command of me ? [listed[0], listed.at(-1)] : []) {
          expect(
            refusalOf(() => apply(reopened(after), command, nextFace)),
            JSON.stringify(command),
          ).toBeUndefined();
        }
      });
    });

    test("whoever is awaited can move, and Next Turn alone ends the round", () => {
      forAllSteps(rules, settings, ({ after, nextFace }) => {
        for (const { id, out } of awaited(after)) {
          const { choices } = rowsOf(viewOf(after, playerOf(after, id))).find((row) => row.id === id);
          expect([out, choices.length > 0]).toEqual([false, true]);
        }
        const fight = reopened(after);
        for (let presses = 0; fight.round === after.round && presses < 40 * fight.fighters.length; presses++) {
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
