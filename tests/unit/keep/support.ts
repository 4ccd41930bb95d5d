import { awaited as awaitedIn } from "../../../src/rules/engine/advance.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { english } from "../../support/english.ts";
import { entrant, fightOf, item, play } from "../../support/fight.ts";

export const sword = item("weapon", "sword", { trait: "strength", rating: 2, damage: 2 });
export const bow = item("weapon", "bow", { trait: "dexterity", rating: 2, damage: 2, ranged: true, range: 12 });

/** Unless told otherwise: attack 4 for 2 damage, Defence 6, parry 4, active dodge 3, and Health 10. */
export const hero = (id, more = {}) => entrant(keep, id, { items: [sword, item("shield", "shield")], ...more });
export const foe = (id, more = {}) => hero(id, { side: "hostile", ...more });

export const act = (fight, actor, move, input = {}, faces = []) => play(fight, { move, actor, input }, faces);
export const gm = (fight, move, input = {}, faces = []) => act(fight, undefined, move, input, faces);

/** A fight in which the sides go in the order that they appear, and keep to it unless `settings` say otherwise. */
export function started(roster = [hero("ada"), foe("orc")], settings = {}) {
  const fight = fightOf(keep, roster, { keepRollsEachRound: false, ...settings });
  gm(fight, "start", {}, [6, 4, 2].slice(0, new Set(roster.map(({ allegiance }) => allegiance)).size));
  return fight;
}

/** The foes' first turn, after Ada has made these moves. */
export function foesTurn(moves, roster?, settings = {}) {
  const fight = started(roster, settings);
  for (const move of moves) act(fight, "ada", move);
  gm(fight, "nextTurn");
  return fight;
}

export const rowOf = (fight, id, visibility = ALL_SEEING) =>
  viewOf(fight, visibility)
    .groups.flatMap(({ rows }) => rows)
    .find((row) => row.id === id);

export const points = (fight, id) => rowOf(fight, id).meter.value;
export const health = (fight, id) => fight.byId.get(id).tracks.health.value;
export const awaited = (fight) => awaitedIn(fight).map(({ id }) => id);
export const order = (fight) => keep.order(fight).map(({ id }) => id);
export const statuses = (fight, id) => keep.statusesOf(fight, fight.byId.get(id));
export const buttons = (fight, id, visibility) =>
  rowOf(fight, id, visibility)
    .choices.filter(({ tucked }) => !tucked)
    .map(({ label }) => english(label));
export const read = (phrase, visibility = ALL_SEEING) => english(visibility.reveal(phrase));

/** Every phrase within a view or a preview, in English. */
export function allText(node) {
  if (!node || typeof node !== "object") return [];
  return "key" in node || "secret" in node ? [english(node)] : Object.values(node).flatMap(allText);
}
