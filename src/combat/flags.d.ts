import type { CopyNumber } from "./names.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: { "pin-keep-pool": { stamp?: string; sample?: boolean } };
    /** `joinedAs` is the allegiance of someone who joined a fight that had begun. */
    Combatant: { "pin-keep-pool": { copy?: CopyNumber; joinedAs?: string } };
  }
}
