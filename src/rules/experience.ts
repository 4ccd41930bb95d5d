import type { Budget } from "./character.ts";

export interface RaisedBudget extends Budget {
  /** The suggestion, with the points that experience has bought and could still buy. */
  allowed: number;
}

/** Points over a budget are paid for with experience, in the order of the budgets. */
export function spendExperience(
  budgets: readonly Budget[],
  experience: number,
): { budgets: RaisedBudget[]; unspent: number } {
  let unspent = experience;
  const paid = budgets.map((budget) => {
    const bought = Math.min(Math.max(0, budget.spent - budget.suggested), Math.floor(unspent / budget.price));
    unspent -= bought * budget.price;
    return { ...budget, allowed: budget.suggested + bought };
  });
  return {
    unspent,
    budgets: paid.map((each) => ({ ...each, allowed: each.allowed + Math.floor(unspent / each.price) })),
  };
}
