import * as v from "valibot";
import type { FightState } from "../../rules/engine/fight.ts";
import { migrateKeep } from "./keep.ts";
import { migratePin } from "./pin.ts";
import { migratePool } from "./pool.ts";

const State = v.object({
  ruleset: v.picklist(["pin", "keep", "pool"]),
  round: v.number(),
  settings: v.record(v.string(), v.boolean()),
  play: v.unknown(),
  withdrawn: v.record(v.string(), v.literal(true)),
  sides: v.record(v.string(), v.string()),
  sideNames: v.unknown(),
  npcsAnswer: v.boolean(),
});
type State = v.InferOutput<typeof State>;

function migratePlay({ ruleset, play, round }: State): Pick<FightState, "play" | "fighters" | "prompts"> {
  if (ruleset === "pin") return migratePin(play, round);
  return ruleset === "keep" ? migrateKeep(play) : migratePool(play);
}

export function migrateState(older: unknown): unknown {
  const state = v.parse(State, older);
  const { withdrawn, sides, ...shared } = state;
  const { play, prompts, fighters: own } = migratePlay(state);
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
