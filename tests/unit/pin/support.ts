import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { prompted } from "../../../src/rules/engine/prompts.ts";
import { newFightState, openFight } from "../../../src/rules/engine/state.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { pin } from "../../../src/rules/pin/index.ts";
import { BLANK_USE } from "../../../src/rules/uses/use.ts";
import { english } from "../../support/english.ts";
import { entrant, item, play } from "../../support/fight.ts";

export const LEAP = { words: "Leap the chasm", rating: "physicalAgility", difficulty: 6 };
export const SPELL = { words: "Levitate", rating: "mentalAgility", second: "mentalStrength", difficulty: 6 };
export const SHOUT = { words: "Shout", rating: "" };
export const strike = (target, more = {}) => ({ rating: "physicalStrength", target, ...more });
export const hex = (target, more = {}) => ({ rating: "mentalStrength", target, ...more });
export const weapon = (id, trait, damage, more = {}) => item("weapon", id, { trait, damage, ...more });

export const flat = (bonus) => ({ count: 0, faces: 6, bonus });
export const special = (id, use) => item("special", id, { use: { ...BLANK_USE, range: null, ...use } });

export const hero = (id, options = {}) => entrant(pin, id, options);
export const foe = (id, options = {}) => entrant(pin, id, { side: "hostile", ...options });

export function started(roster, settings = {}, map?) {
  const fight = openFight(pin, newFightState(pin, settings), roster, map);
  play(fight, { move: "start" });
  return fight;
}

export const send = (fight, actor, move, input = {}, faces = [], visibility) =>
  play(fight, { move, actor, input }, faces, visibility);
export const use = (fight, move, input = {}, faces = []) => play(fight, { move, input }, faces);
export const act = (fight, actor, ...faces) => send(fight, actor, "act", {}, faces);
export const meet = (fight, actor, rating, ...faces) =>
  send(fight, actor, "respond", { rating, stance: "meet" }, faces);
export const pressOn = (fight, actor, rating, ...faces) =>
  send(fight, actor, "respond", { rating, stance: "pressOn" }, faces);

/** A round about to resolve in the order of `cast`. An idle fighter comes last, so that the round stays open. */
export function resolving(cast, settings = {}, map?) {
  const roster = [...cast.map(([fighter]) => fighter), hero("idle", { place: { column: 19, row: 7, size: 1 } })];
  const fight = started(roster, settings, map);
  for (const [{ id }, declaration] of cast) if (declaration) send(fight, id, "declare", declaration);
  roster.forEach(({ id }, place) => send(fight, id, "setInitiative", { value: 20 - place }));
  use(fight, "close");
  return fight;
}

export const stateOf = (fight, id) => fight.byId.get(id).state;
export const asked = (fight) => prompted(fight)[0];
export const track = (fight, id, type = "physical") => fight.byId.get(id).tracks[type].value;
export const orderOf = (fight) => pin.order(fight).map(({ id }) => id);
export const rowOf = (fight, id, visibility = ALL_SEEING) =>
  viewOf(fight, visibility).groups[0].rows.find((row) => row.id === id);
export const buttons = (fight, id, visibility) =>
  rowOf(fight, id, visibility)
    .choices.filter(({ move }) => move !== "standingAnswer")
    .map(({ label, hint }) => [label, hint].filter(Boolean).map(english).join(" | "));
export const told = (lines, visibility = ALL_SEEING) =>
  lines.flatMap(({ text, why }) => [text, why].filter(Boolean).map((phrase) => english(visibility.reveal(phrase))));
