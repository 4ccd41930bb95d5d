import * as v from "valibot";
import { FacesSchema, KeepChoiceSchema } from "../rules/dice/schema.ts";
import type { Input } from "../rules/engine/form.ts";
import { LIMITS } from "../rules/limits.ts";
import { AnswerSchema, Whole } from "../rules/schemas.ts";
import { ROLL_MODES } from "../rules/text/phrase.ts";

const ActorUuids = v.pipe(v.array(v.string()), v.maxLength(LIMITS.combatants));

/** A move outside a fight. */
export const FreeMove = v.object({
  uuids: ActorUuids,
  input: v.record(v.string(), AnswerSchema) as v.GenericSchema<Input>,
  mode: v.picklist(ROLL_MODES),
});
export type FreeMove = v.InferOutput<typeof FreeMove>;

/** The first of `uuids` uses the item. */
export const FreeUse = v.object({
  ...FreeMove.entries,
  faces: v.optional(FacesSchema),
  keep: v.optional(KeepChoiceSchema),
});
export type FreeUse = v.InferOutput<typeof FreeUse>;

export const AWARD = { min: 1, max: LIMITS.amount };

export const AwardOrder = v.object({
  /** The id of the card that sums up the fight. */
  summary: v.string(),
  uuids: ActorUuids,
  amount: v.pipe(Whole, v.minValue(AWARD.min), v.maxValue(AWARD.max)),
});
export type AwardOrder = v.InferOutput<typeof AwardOrder>;
