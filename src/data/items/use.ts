import type { ItemType, Range, SheetRules } from "../../rules/character.ts";
import type { Effect } from "../../rules/effects/effect.ts";
import { LIMITS } from "../../rules/limits.ts";
import { say } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { clamp, isBlank } from "../../rules/text/whole-number.ts";
import { readAmount } from "../../rules/uses/amount.ts";
import { BLANK_USE, USE_LIMITS, USE_TARGETS, type Use } from "../../rules/uses/use.ts";
import { numberField, numberWithin, oneOf, wordField } from "../fields.ts";
import { CELLS_RANGE, inCells } from "./range.ts";

/** `system.use`. The effects that it gives are its item's own, those that do not transfer. */
export interface StoredUse {
  /** A special always has its use. */
  enabled: boolean;
  /** Null is the game's usual cost. */
  cost: number | null;
  limit: string;
  charges: number;
  spent: number;
  roll: string;
  resist: string;
  targets: string;
  count: number;
  radius: number;
  range: number | null;
  /** These two as people write them: "3" or "2d6 + 1". */
  damage: string;
  healing: string;
  track: string;
  removes: string[];
}

const RANGES = {
  cost: [0, LIMITS.dice],
  charges: [1, LIMITS.amount],
  spent: [0, LIMITS.amount],
  count: [1, LIMITS.combatants],
  radius: [0, LIMITS.modifier],
  range: CELLS_RANGE,
} as const satisfies Partial<Record<keyof StoredUse, Range>>;

type Choices = Record<"limit" | "roll" | "resist" | "targets" | "track", readonly string[]>;

export function useFields(type: ItemType): foundry.data.fields.DataSchema {
  const { ArrayField, BooleanField } = foundry.data.fields;
  return {
    enabled: new BooleanField({ initial: type === "special" }),
    cost: numberField(null),
    limit: wordField(type === "gear" ? "quantity" : BLANK_USE.limit),
    charges: numberField(BLANK_USE.charges),
    spent: numberField(0),
    roll: wordField(),
    resist: wordField(),
    targets: wordField(BLANK_USE.targets),
    count: numberField(BLANK_USE.count),
    radius: numberField(BLANK_USE.radius),
    range: numberField(null),
    damage: wordField(),
    healing: wordField(),
    track: wordField(),
    removes: new ArrayField(wordField()),
  };
}

export function useChoices(type: ItemType, { uses, tracks }: SheetRules): Choices {
  return {
    limit: USE_LIMITS.filter((limit) => limit !== "quantity" || type === "gear"),
    roll: uses.rolls,
    resist: uses.resists,
    targets: USE_TARGETS,
    track: tracks.map(({ id }) => id),
  };
}

/** Reads the given fields as typed, and refuses any that makes no sense in the game. */
export function readUse(typed: Partial<StoredUse>, choices: Choices): Partial<StoredUse> {
  const read = { ...typed };
  for (const key of Object.keys(RANGES) as (keyof typeof RANGES)[]) {
    const isUsual = typed[key] === null && (key === "cost" || key === "range");
    if (key in typed && !isUsual) read[key] = numberWithin(typed[key], say(`sheet.use.${key}`), RANGES[key]);
  }
  for (const key of Object.keys(choices) as (keyof Choices)[]) {
    if (key in typed) read[key] = oneOf(typed[key] ?? "", choices[key], say(`sheet.use.${key}`));
  }
  for (const key of ["damage", "healing"] as const) {
    const given = String(typed[key] ?? "");
    if (!isBlank(given) && !readAmount(given))
      refuse("sheet.refusal.notAnAmount", { field: say(`sheet.use.${key}`), given });
  }
  return read;
}

/** What the item around a use adds to it. */
interface Holder {
  quantity: number;
  usualRange: number;
  gives: readonly Effect[];
}

export function useOf(stored: StoredUse, sheet: SheetRules, { quantity, usualRange, gives }: Holder): Use {
  const limit = USE_LIMITS.find((known) => known === stored.limit) ?? BLANK_USE.limit;
  const within = (key: "charges" | "count" | "radius"): number => clamp(stored[key], RANGES[key][0], RANGES[key][1]);
  const roll = sheet.uses.rolls.includes(stored.roll) ? stored.roll : "";
  return {
    cost: Math.max(0, stored.cost ?? sheet.uses.cost),
    limit,
    left: Math.max(0, limit === "quantity" ? quantity : within("charges") - stored.spent),
    charges: within("charges"),
    roll,
    resist: roll && sheet.uses.resists.includes(stored.resist) ? stored.resist : "",
    targets: USE_TARGETS.find((known) => known === stored.targets) ?? BLANK_USE.targets,
    count: within("count"),
    radius: within("radius"),
    range: inCells(stored.range ?? usualRange),
    damage: readAmount(stored.damage) ?? null,
    healing: readAmount(stored.healing) ?? null,
    track: stored.track,
    gives,
    removes: [...stored.removes],
  };
}
