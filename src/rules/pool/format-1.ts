import * as v from "valibot";
import { RolledSchema } from "../dice/schema.ts";
import type { FightState } from "../engine/fight.ts";
import type { Pool, PoolPrompt } from "./game.ts";
import { TALENTS } from "./traits.ts";

const talent = v.picklist(TALENTS);

const OldCommitment = v.object({ roll: RolledSchema, talent, skillName: v.nullable(v.string()), wound: v.number() });

const OldPlay = v.object({
  seats: v.record(
    v.string(),
    v.object({
      pool: v.number(),
      carried: v.number(),
      passed: v.boolean(),
      recency: v.number(),
      rollOff: v.number(),
      lockedWith: v.array(v.string()),
      unaware: v.boolean(),
      lastTarget: v.nullable(v.string()),
      named: v.optional(v.object({ talent, skill: v.nullable(v.string()) })),
    }),
  ),
  turn: v.nullable(v.string()),
  exchange: v.nullable(
    v.object({
      purpose: v.picklist(["melee", "ranged", "escape", "opposed", "advance"]),
      action: OldCommitment,
      waiting: v.array(v.string()),
      defences: v.array(OldCommitment),
    }),
  ),
  awards: v.array(
    v.object({ winner: v.string(), loser: v.string(), steps: v.number(), wound: v.number(), restoreOnly: v.boolean() }),
  ),
  poolTalent: v.nullable(talent),
  sport: v.nullable(
    v.object({
      kind: v.picklist(["race", "match"]),
      goal: v.number(),
      talent,
      bySide: v.boolean(),
      progress: v.record(v.string(), v.number()),
    }),
  ),
});

function promptsOf({ exchange, awards }: v.InferOutput<typeof OldPlay>): PoolPrompt[] {
  const prompts = awards.map(({ winner, ...award }): PoolPrompt => {
    const reactions = [{ on: winner, answer: null }];
    return { by: winner, action: { kind: "award", ...award }, reactions, announced: true };
  });
  if (!exchange) return prompts;
  const { purpose, action, waiting, defences } = exchange;
  const reactions = [
    ...defences.map((defence) => ({ on: defence.roll.by, answer: { ...defence, item: null } })),
    ...waiting.map((on) => ({ on, answer: null })),
  ];
  const commitment = { ...action, item: null };
  return [
    { by: action.roll.by, action: { kind: "exchange", purpose, commitment }, reactions, announced: true },
    ...prompts,
  ];
}

/** @throws ValiError if this is not Pool's state in format 1. */
export function migratePool(play: unknown): Pick<FightState<Pool>, "play" | "fighters" | "prompts"> {
  const old = v.parse(OldPlay, play);
  const { seats, turn, poolTalent } = old;
  const prompts = promptsOf(old);
  const actions = Math.max(0, ...Object.values(seats).map(({ recency }) => recency));
  const fighters = Object.entries(seats).map(([id, { passed, recency, lastTarget, named = null, ...kept }]) => {
    const state = { ...kept, passedAt: passed ? actions : null, actedAt: recency, named };
    return [id, { state, lastTarget, inTurn: id === turn }] as const;
  });
  const sport = old.sport && (({ progress, ...terms }) => ({ ...terms, steps: progress }))(old.sport);
  return {
    play: { turn, turnTaken: prompts.length > 0, walked: 0, fleeing: false, actions, poolTalent, sport },
    fighters: Object.fromEntries(fighters),
    prompts,
  };
}
