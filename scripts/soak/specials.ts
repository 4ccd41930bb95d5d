import { CONDITIONS, DURATIONS } from "../../src/rules/effects/effect.ts";
import type { RuleSet } from "../../src/rules/engine/rule-set.ts";
import { USE_LIMITS } from "../../src/rules/uses/use.ts";

/** The data of an item with a random use, which gives a random effect. */
export function randomSpecial(
  { id: game, sheet }: RuleSet,
  index: number,
  random: () => number,
): Record<string, unknown> {
  const oneOf = <T>(options: readonly T[]): T | undefined => options[Math.floor(random() * options.length)];
  const tick = oneOf([null, { kind: "damage", amount: 1, track: "" }, { kind: "healing", amount: 2, track: "" }]);
  const effect = {
    _id: `soakEffect${index}`.padEnd(16, "x"),
    name: `Effect ${index}`,
    transfer: false,
    statuses: random() < 0.5 ? [oneOf(CONDITIONS)] : [],
    changes: [{ key: `system.bonuses.${oneOf(sheet.derived)}`, mode: 2, value: oneOf(["-2", "1", "3"]) }],
    flags: { "pin-keep-pool": { lasts: oneOf(DURATIONS), rounds: oneOf([1, 2, 3]), tick } },
  };
  const limit = oneOf(USE_LIMITS);
  const use = {
    enabled: true,
    limit,
    charges: 3,
    range: 0,
    targets: oneOf(["self", "one", "several"]),
    roll: oneOf(["", ...sheet.uses.rolls]),
    [random() < 0.7 ? "damage" : "healing"]: oneOf(["2", "1d6"]),
  };
  const kind =
    limit === "quantity"
      ? { type: "gear", system: { use, ruleset: game, quantity: 9 } }
      : { type: "special", system: { use } };
  return { name: `Special ${index}`, effects: [effect], ...kind };
}
