// The GM's window must know each errand from the start. What they do loads on demand.
import * as v from "valibot";
import { defineErrand } from "../../combat/errands.ts";

export const rest = defineErrand({
  name: "rest",
  input: v.object({ actor: v.string() }),
  plan: async ({ actor }, user) => (await import("./care.ts")).planRest(actor, user),
});

export const giveFirstAid = defineErrand({
  name: "firstAid",
  input: v.object({ helper: v.string(), patient: v.string() }),
  plan: async ({ helper, patient }, user) => (await import("./care.ts")).planFirstAid(helper, patient, user),
});

export const moveGear = defineErrand({
  name: "moveGear",
  input: v.object({
    item: v.string(),
    to: v.string(),
    count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  }),
  plan: async (input, user) => (await import("./gear.ts")).planHandover(input, user),
});
