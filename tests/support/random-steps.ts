import fc from "fast-check";
import seedrandom from "seedrandom";
import { apply } from "../../src/rules/engine/apply.ts";
import { linesOf } from "../../src/rules/engine/events.ts";
import { outcomeOf } from "../../src/rules/engine/sides.ts";
import { newFightState, openFight, storedState } from "../../src/rules/engine/state.ts";
import { attempt, Refusal } from "../../src/rules/text/refusal.ts";
import { chanceOf, randomEntrant, randomGuess, randomPress } from "./random-play.ts";

const RUNS = { seed: 20270102, numRuns: Number(process.env.PROPERTY_RUNS ?? 12) };
const STEPS = ["press", "press", "press", "press", "press", "guess", "next", "policy", "edit"];
const script = fc.record({
  seed: fc.nat(),
  steps: fc.array(fc.constantFrom(...STEPS), { minLength: 20, maxLength: 70 }),
});

export const saved = (value) => JSON.parse(JSON.stringify(value));
export const snapshot = (fight) => saved({ encounter: storedState(fight), fighters: fight.fighters });
/** As the referee does for each command: from stored JSON and a fresh roster. */
export const reopened = (fight, roster = fight.fighters) =>
  openFight(fight.rules, saved(storedState(fight)), saved(roster));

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

/** Plays a random script, and gives `check` each step. After a hand edit, `edited` is the fight as it was until then. */
export function forAllSteps(rules, settings, check) {
  const run = ({ seed, steps }) => {
    const chance = chanceOf(seedrandom(String(seed)));
    const nextFace = (faces) => chance.between(1, faces);
    const roster = Array.from({ length: chance.between(2, 6) }, (_, index) =>
      randomEntrant(rules, `f${index}x`, chance),
    );
    roster[0].hidden = true;
    let fight = openFight(rules, { ...newFightState(rules, settings), npcsAnswer: chance.odds(0.5) }, roster);
    const history = apply(fight, { move: "start" }, nextFace);
    for (const [index, step] of steps.entries()) {
      const before = step === "edit" ? handEdited(fight, chance, `late${index}x`) : fight;
      const edited = step === "edit" ? fight : undefined;
      fight = reopened(before);
      let { command, offered } = step === "press" ? randomPress(fight, chance) : {};
      if (step === "guess") command = randomGuess(fight, chance);
      if (step === "edit") [command, offered] = [{ move: "moveOn" }, true];
      if (step === "next" || step === "policy") {
        command = { move: step === "next" || outcomeOf(fight) ? "nextTurn" : "playNext" };
        offered = true;
      }
      const outcome = attempt(() => apply(fight, command, nextFace));
      const events = outcome instanceof Refusal ? [] : outcome;
      const result = outcome instanceof Refusal ? outcome : linesOf(outcome);
      history.push(...events);
      check({ edited, before, after: fight, command, offered, result, events, history, nextFace });
    }
  };
  fc.assert(fc.property(script, run), RUNS);
}
