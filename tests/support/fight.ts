import { apply } from "../../src/rules/engine/apply.ts";
import { newFightState, openFight } from "../../src/rules/engine/state.ts";
import { Visibility } from "../../src/rules/engine/visibility.ts";
import { linesOf } from "../../src/rules/engine/events.ts";
import { statsOf } from "../../src/rules/effects/stats.ts";
import { BLANK_GEAR, ratingIds } from "../../src/rules/character.ts";
import { Refusal } from "../../src/rules/text/refusal.ts";

export const item = (type, id, properties = {}) => ({
  ...BLANK_GEAR,
  equipped: true,
  type,
  id,
  name: id,
  ...properties,
});

export const effect = (id, more) => ({
  id,
  name: id,
  changes: [],
  conditions: [],
  lasts: "forever",
  rounds: 1,
  tick: null,
  item: null,
  ...more,
});

/** A fresh character named `id`. Ratings not given are 2; the hostile are NPCs unless told otherwise. */
export function entrant(
  rules,
  id,
  { ratings = {}, bonuses = {}, items = [], effects = [], side = "friendly", ...rest } = {},
) {
  const ordinary = Object.fromEntries(ratingIds(rules.sheet.groups).map((rating) => [rating, 2]));
  const character = { ratings: { ...ordinary, ...ratings }, bonuses, items, effects };
  const stats = statsOf(rules.sheet, character);
  const full = (track) => [track.id, { value: stats.derived[track.id], max: stats.derived[track.id] }];
  const tracks = Object.fromEntries(rules.sheet.tracks.map(full));
  const npc = side !== "friendly";
  return { id, name: id, npc, hidden: false, defeated: false, allegiance: side, character, stats, tracks, ...rest };
}

export const fightOf = (rules, roster, settings = {}) => openFight(rules, newFightState(rules, settings), roster);

/** Applies a command whose undrawn dice are exactly `refereeFaces`, and returns its events. */
export function eventsOf(fight, command, refereeFaces = [], visibility?) {
  const left = [...refereeFaces];
  const nextFace = () => {
    if (!left.length) throw new Error(`${command.move} drew more dice than the test scripted`);
    return left.shift();
  };
  const events = apply(fight, command, nextFace, visibility);
  if (left.length) throw new Error(`${command.move} left ${left.length} scripted dice undrawn`);
  return events;
}

/** The same, returning only the lines of its card. */
export const play = (fight, command, refereeFaces?, visibility?) =>
  linesOf(eventsOf(fight, command, refereeFaces, visibility));

/** The key of the reason for which `attempt` is refused. */
export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.reason.key;
    throw error;
  }
  return undefined;
}

/** A player who owns, and can read the sheets of, exactly these fighters. */
export function playerOf(fight, ...ids) {
  const owns = (id) => ids.includes(id);
  return new Visibility({
    user: "player",
    gm: false,
    owns,
    observes: owns,
    isHidden: (id) => fight.byId.get(id)?.hidden,
  });
}
