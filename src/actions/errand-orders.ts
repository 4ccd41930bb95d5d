import * as v from "valibot";
import type { Input } from "../rules/engine/form.ts";
import { LIMITS } from "../rules/limits.ts";
import { ROLL_MODES } from "../rules/text/phrase.ts";

export const AnswerSchema = v.nullish(
  v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean(), v.array(v.string())]),
);

/** Actors, by UUID. */
const People = v.pipe(v.array(v.string()), v.maxLength(LIMITS.combatants));
const Faces = v.pipe(v.array(v.number()), v.maxLength(LIMITS.dice + LIMITS.explosions));

/** A move outside a fight. */
export const FreeMove = v.object({
  people: People,
  input: v.record(v.string(), AnswerSchema) as v.GenericSchema<Input>,
  mode: v.picklist(ROLL_MODES),
});
export type FreeMove = v.InferOutput<typeof FreeMove>;

/** The first of `people` uses the item. */
export const FreeUse = v.object({
  ...FreeMove.entries,
  faces: v.optional(Faces),
  keep: v.optional(v.union([v.picklist(["highest", "lowest"]), Faces])),
});
export type FreeUse = v.InferOutput<typeof FreeUse>;

export const AWARD = { min: 1, max: LIMITS.amount };

export const AwardOrder = v.object({
  /** The id of the card that sums up the fight. */
  summary: v.string(),
  people: People,
  amount: v.pipe(v.number(), v.integer(), v.minValue(AWARD.min), v.maxValue(AWARD.max)),
});
export type AwardOrder = v.InferOutput<typeof AwardOrder>;
