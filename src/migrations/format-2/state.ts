import * as v from "valibot";
import { findGame, rulesOf } from "../../rules/games.ts";

const State = v.object({
  ruleset: v.string(),
  round: v.number(),
  settings: v.record(v.string(), v.boolean()),
  play: v.unknown(),
  withdrawn: v.record(v.string(), v.literal(true)),
  sides: v.record(v.string(), v.string()),
  sideNames: v.unknown(),
  npcsAnswer: v.boolean(),
});

export function migrateState(older: unknown): unknown {
  const state = v.parse(State, older);
  const { withdrawn, sides, ...shared } = state;
  const basics = findGame(state.ruleset);
  const migrated = basics && rulesOf(basics).fromFormat1?.(state.play, state.round);
  if (!migrated) throw new Error(`Format 1 had no game called "${state.ruleset}".`);
  const { play, prompts, fighters: own } = migrated;
  const ids = new Set([own, withdrawn, sides].flatMap(Object.keys));
  const fighters = [...ids].map((id) => [id, { ...own[id], side: sides[id], withdrawn: withdrawn[id] }]);
  return {
    ...shared,
    play,
    prompts,
    fighters: Object.fromEntries(fighters),
    countedRound: Math.max(state.round - 1, 0),
    npcRun: null,
    // One that has not begun is still to be laid out, so it may as well use the map.
    useMap: state.round === 0,
    tactics: "simple",
  };
}
