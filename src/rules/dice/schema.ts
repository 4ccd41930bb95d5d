import * as v from "valibot";
import type { Dice, Rolled } from "./dice.ts";

const whole = v.pipe(v.number(), v.integer());

export const DiceSchema: v.GenericSchema<Dice> = v.variant("kind", [
  v.object({ kind: v.literal("keep"), rolled: whole, kept: whole, bonus: whole }),
  v.object({ kind: v.literal("sum"), count: whole, faces: whole, bonus: whole }),
  v.object({ kind: v.literal("exploding"), faces: whole, bonus: whole }),
  v.object({ kind: v.literal("lowest"), faces: whole, bonuses: v.array(whole) }),
  v.object({ kind: v.literal("fixed"), faces: whole, face: whole, bonus: whole }),
]);

export const PrivacySchema = v.object({ mode: v.picklist(["gm", "blind", "self"]), user: v.string() });

export const RolledSchema: v.GenericSchema<Rolled> = v.object({
  faces: v.array(whole),
  dropped: v.array(whole),
  total: whole,
  by: v.string(),
  dice: DiceSchema,
  privacy: v.optional(PrivacySchema),
});
