/** The GM's window must know every errand from the start. Their plans load when one is sent. */
import { defineErrand } from "../combat/errands.ts";
import { AwardOrder, FreeMove, FreeUse } from "./errand-orders.ts";

const plans = (): Promise<typeof import("./errand-plans.ts")> => import("./errand-plans.ts");

export const useFreely = defineErrand({
  name: "use",
  input: FreeUse,
  plan: async (...order) => (await plans()).planUse(...order),
});
export const harmFreely = defineErrand({
  name: "harm",
  input: FreeMove,
  plan: async (...order) => (await plans()).planHarm(...order),
});
export const awardExperience = defineErrand({
  name: "experience",
  input: AwardOrder,
  plan: async (...order) => (await plans()).planAward(...order),
});
