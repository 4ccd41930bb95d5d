import * as v from "valibot";
import { RolledSchema } from "../dice/schema.ts";
import { ProgressSchema } from "../progress/progress.ts";
import { Count } from "../schemas.ts";
import { TALENTS } from "./traits.ts";

const talent = v.picklist(TALENTS);

const FighterSchema = v.object({
  /** Dice left this round. Whoever has none has called out. */
  pool: Count,
  /** Dice kept for the next round. */
  carried: Count,
  /** The fight's count of `actions` when they last passed. The pass holds until that count changes. */
  passedAt: v.nullable(Count),
  /** The fight's count of `actions` after their own last one. */
  actedAt: Count,
  rollOff: Count,
  /** Every lock is listed at both of its ends. */
  lockedWith: v.array(v.string()),
  unaware: v.boolean(),
  /** What the GM has said that their next roll takes. `skill` is an item's id. */
  named: v.nullable(v.object({ talent, skill: v.nullable(v.string()) })),
});

/** A contest that is won by steps, with no wounds. */
const SportSchema = v.object({
  ...ProgressSchema.entries,
  kind: v.picklist(["race", "match"]),
  /** The talent that its rolls usually take. */
  talent,
});

const PlaySchema = v.object({
  /** Whose turn it is. It stays theirs until their action is settled. */
  turn: v.nullable(v.string()),
  /** They have made their move, so the turn ends once no prompt is open. */
  turnTaken: v.boolean(),
  /** The cells that they have walked this turn. */
  walked: v.number(),
  /** They have just escaped, and their turn waits for the walk that goes with it. */
  fleeing: v.boolean(),
  /** How many actions the contest has seen. */
  actions: Count,
  /** The one talent that fills the pools, in place of Initiative. */
  poolTalent: v.nullable(talent),
  /** A fight has none. */
  sport: v.nullable(SportSchema),
});

/** Dice that are committed to an exchange. */
const CommitmentSchema = v.object({
  /** Sealed: nothing may depend on its faces until every defender has committed. */
  roll: RolledSchema,
  talent,
  skillName: v.nullable(v.string()),
  /** The id of the weapon or special that it is made with. */
  item: v.nullable(v.string()),
  /** The Health that each wound from this roll would cost. */
  wound: Count,
});

/** An action that waits for its defenders. */
const ExchangeSchema = v.object({
  kind: v.literal("exchange"),
  purpose: v.picklist(["melee", "ranged", "escape", "opposed", "advance", "use"]),
  commitment: CommitmentSchema,
  /** For a use: its name, and what resists it. */
  use: v.optional(v.object({ name: v.string(), resist: v.string() })),
});

/** Steps that the prompt's maker has won in a fight and not yet spent. */
const AwardSchema = v.object({
  kind: v.literal("award"),
  loser: v.string(),
  steps: Count,
  wound: Count,
  restoreOnly: v.boolean(),
});

export const schemas = {
  play: PlaySchema,
  fighter: FighterSchema,
  action: v.variant("kind", [ExchangeSchema, AwardSchema]),
  answer: v.union([CommitmentSchema, v.object({ restored: Count })]),
};

export type PoolPlay = v.InferOutput<typeof PlaySchema>;
export type PoolFighterState = v.InferOutput<typeof FighterSchema>;
export type PoolAction = v.InferOutput<typeof schemas.action>;
export type PoolAnswer = v.InferOutput<typeof schemas.answer>;
export type Sport = v.InferOutput<typeof SportSchema>;
export type Commitment = v.InferOutput<typeof CommitmentSchema>;
export type Exchange = v.InferOutput<typeof ExchangeSchema>;
export type Award = v.InferOutput<typeof AwardSchema>;
export type Purpose = Exchange["purpose"];

export function newPlay(): PoolPlay {
  return { turn: null, turnTaken: false, walked: 0, fleeing: false, actions: 0, poolTalent: null, sport: null };
}

/** A latecomer has no pool until the next round. */
export function newFighter(): PoolFighterState {
  return { pool: 0, carried: 0, passedAt: null, actedAt: 0, rollOff: 0, lockedWith: [], unaware: false, named: null };
}
