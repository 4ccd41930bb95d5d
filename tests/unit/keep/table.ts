import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { english } from "../../support/english.ts";
import { entrant, fightOf, item, play } from "../../support/fight.ts";

export const sword = item("weapon", "sword", { trait: "strength", damage: 2 });
export const bow = item("weapon", "bow", { trait: "dexterity", damage: 2, ranged: true });

/** Unless told otherwise: attack 2, Defence 4, parry 2, active dodge 2, Health 10, and a sword. */
export const hero = (id, more = {}) => entrant(keep, id, { items: [sword], ...more });
export const foe = (id, more = {}) => hero(id, { side: "hostile", ...more });

export const act = (fight, actor, move, input = {}, faces = []) => play(fight, { move, actor, input }, faces);
export const gm = (fight, move, input = {}, faces = []) => act(fight, undefined, move, input, faces);

/** A fight in which the sides go in the order that they appear. */
export function started(roster = [hero("ada"), foe("orc")], settings = {}) {
  const fight = fightOf(keep, roster, settings);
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
export const awaited = (fight) => keep.awaited(fight).map(({ id }) => id);
export const order = (fight) => keep.order(fight).map(({ id }) => id);
export const statuses = (fight, id) => keep.statusesOf(fight, fight.byId.get(id));
export const buttons = (fight, id, visibility) =>
  rowOf(fight, id, visibility).choices.map(({ label }) => english(label));
export const read = (phrase, visibility = ALL_SEEING) => english(visibility.reveal(phrase));

/** Every phrase within a view or a preview, in English. */
export function allText(node) {
  if (!node || typeof node !== "object") return [];
  return "key" in node || "secret" in node ? [english(node)] : Object.values(node).flatMap(allText);
}
