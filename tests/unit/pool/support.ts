import { prompted as promptedIn } from "../../../src/rules/engine/prompts.ts";
import { storedState, openFight } from "../../../src/rules/engine/state.ts";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { apply } from "../../../src/rules/engine/apply.ts";
import { pool } from "../../../src/rules/pool/index.ts";
import { BLANK_USE } from "../../../src/rules/uses/use.ts";
import { english } from "../../support/english.ts";
import { entrant, fightOf, item, play } from "../../support/fight.ts";

export const style = (id, trait, rating) => item("skill", id, { trait, rating, style: true });
export const skill = (id, trait, rating) => item("skill", id, { trait, rating });
export const effect = (id, more = {}) => ({
  id,
  name: id,
  changes: [],
  conditions: [],
  lasts: "fight",
  rounds: 1,
  tick: null,
  item: null,
  ...more,
});
export const special = (id, use) => item("special", id, { use: { ...BLANK_USE, ...use } });
export const sword = item("weapon", "sword", { damage: 1 });
export const bow = item("weapon", "bow", { damage: 2, ranged: true, range: 10 });

/** Initiative 8, keeps 2, Health 5, Dodge Points 4; 3 dice in attack and defence, and wounds of 3. */
export function fighter(id, side, { ratings = {}, items = [style("swordplay", "stature", 2), sword], ...rest } = {}) {
  return entrant(pool, id, {
    side,
    npc: false,
    ratings: { stature: 3, power: 3, stamina: 3, ...ratings },
    items,
    ...rest,
  });
}
export const ann = (changes) => fighter("ann", "friendly", changes);
export const bob = (changes) => fighter("bob", "friendly", changes);
export const orc = (changes) => fighter("orc", "hostile", changes);
export const imp = (changes) => fighter("imp", "hostile", changes);

/** A fight after the `setUp` commands and the start. Every roll-off ties, so equals go in the order given. */
export function started(roster = [ann(), orc()], settings = {}, setUp = []) {
  const fight = fightOf(pool, roster, settings);
  for (const command of [...setUp, { move: "start" }]) apply(fight, command, () => 1);
  return fight;
}

/** The fight as it is read back from storage, perhaps with fighters deleted. */
export function reopened(fight, roster = fight.fighters) {
  return openFight(pool, JSON.parse(JSON.stringify(storedState(fight))), structuredClone(roster));
}
export const without = (fight, id) =>
  reopened(
    fight,
    fight.fighters.filter((each) => each.id !== id),
  );

export const act = (fight, actor, move, input = {}, faces, visibility) =>
  play(fight, { move, actor, input, faces }, [], visibility);
export const rollFor = (fight, actor, move, faces, input = {}) =>
  act(fight, actor, move, { dice: faces.length, ...input }, faces);
export const attack = (fight, actor, target, faces, input = {}) =>
  rollFor(fight, actor, "attack", faces, { target, ...input });
export const defend = (fight, actor, faces, input = {}) => rollFor(fight, actor, "defend", faces, input);
export const setPool = (fight, id, value) => act(fight, id, "setInitiative", { value });

/** An exchange of one die each that nobody wins. */
export function clash(fight, actor, target) {
  attack(fight, actor, target, [1]);
  defend(fight, target, [1]);
}

export const track = (fight, id, name) => fight.byId.get(id).tracks[name];
export const condition = (fight, id) => [track(fight, id, "health").value, track(fight, id, "dodge").value];
export const current = (fight) => pool.current(fight)?.id;
export const prompted = (fight) => promptedIn(fight)[0]?.id;
export const statuses = (fight, id) => pool.statusesOf(fight, fight.byId.get(id));
export const rows = (fight, visibility = ALL_SEEING) => viewOf(fight, visibility).groups.flatMap((group) => group.rows);
export const row = (fight, id, visibility) => rows(fight, visibility).find((each) => each.id === id);
export const pools = (fight) => Object.fromEntries(rows(fight).map(({ id, score }) => [id, score?.value]));
export const buttons = (fight, id, visibility) => row(fight, id, visibility).choices.filter((choice) => !choice.tucked);
export const preview = (fight, actor, move, input = {}, visibility = ALL_SEEING) =>
  previewMove(fight, { move, actor, input }, visibility);
export const read = (phrase, visibility = ALL_SEEING) => english(visibility.reveal(phrase));
