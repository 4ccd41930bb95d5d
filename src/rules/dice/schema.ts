import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { Whole } from "../schemas.ts";
import type { Dice, Rolled } from "./dice.ts";

const DiceSchema: v.GenericSchema<Dice> = v.variant("kind", [
  v.object({ kind: v.literal("keep"), rolled: Whole, kept: Whole, bonus: Whole }),
  v.object({ kind: v.literal("sum"), count: Whole, faces: Whole, bonus: Whole }),
  v.object({ kind: v.literal("exploding"), faces: Whole, bonus: Whole }),
  v.object({ kind: v.literal("lowest"), faces: Whole, bonuses: v.array(Whole) }),
  v.object({ kind: v.literal("fixed"), faces: Whole, face: Whole, bonus: Whole }),
]);

export const PrivacySchema = v.object({ mode: v.picklist(["gm", "blind", "self"]), user: v.string() });

export const RolledSchema: v.GenericSchema<Rolled> = v.object({
  faces: v.array(Whole),
  dropped: v.array(Whole),
  total: Whole,
  by: v.string(),
  dice: DiceSchema,
  privacy: v.optional(PrivacySchema),
});

/** The dice that a sender says that they rolled, and which of them they keep. The rules then judge both. */
export const FacesSchema = v.pipe(v.array(v.number()), v.maxLength(LIMITS.dice + LIMITS.explosions));
export const KeepChoiceSchema = v.union([v.picklist(["highest", "lowest"]), FacesSchema]);
