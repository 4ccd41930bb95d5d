import type { RuleSet } from "./engine/rule-set.ts";
import { keep } from "./keep/index.ts";
import { pin } from "./pin/index.ts";
import { pool } from "./pool/index.ts";

/** Every game in full, for workers and tooling. The page goes through `games.ts`, which loads each on demand. */
export const RULE_SETS: readonly RuleSet[] = [pin, keep, pool];

export function findRuleSet(id: string | undefined): RuleSet | undefined {
  return RULE_SETS.find((rules) => rules.id === id);
}
