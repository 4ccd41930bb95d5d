import type { PackEffect } from "./effects.ts";
import type { PackItem } from "./items.ts";
import { inCells, MELEE_REACH, SPECIAL_RANGE, usualRange } from "../../src/data/items/range.ts";
import { BLANK_GEAR, bonusIds, type Character, type Gear, type SheetRules } from "../../src/rules/character.ts";
import { givenId, type Change, type Effect } from "../../src/rules/effects/effect.ts";
import { readAmount } from "../../src/rules/uses/amount.ts";
import { BLANK_USE, type Use } from "../../src/rules/uses/use.ts";
import manifest from "../../system.json" with { type: "json" };

const ADD_PRIORITY = 20;

function effectOf({ _id: id, name, statuses, changes, flags }: PackEffect, item: string | null): Effect {
  const added = changes.map(({ key, value }): Change => {
    const [, of, id = ""] = key.split(".");
    return { of: of === "ratings" ? of : "bonuses", id, mode: "add", value: Number(value), priority: ADD_PRIORITY };
  });
  return { id, name, changes: added, conditions: statuses, ...flags[manifest.id]!, item };
}

function useOf({ type, system, effects }: PackItem, sheet: SheetRules, reach: number): Use | null {
  if (!system.use?.enabled) return null;
  const { enabled: _, damage = "", healing = "", range, ...fields } = system.use;
  const use = {
    ...BLANK_USE,
    cost: sheet.uses.cost,
    ...(type === "gear" && { limit: "quantity" as const }),
    ...fields,
  };
  const given = effects.filter(({ transfer }) => !transfer).map((effect) => effectOf(effect, null));
  return {
    ...use,
    left: use.limit === "quantity" ? (system.quantity ?? 1) : use.charges,
    range: inCells(range ?? (type === "special" ? SPECIAL_RANGE : reach)),
    damage: readAmount(damage) ?? null,
    healing: readAmount(healing) ?? null,
    gives: given.map((effect) => ({ ...effect, id: givenId(effect) })),
  };
}

function gearOf(item: PackItem, sheet: SheetRules): Gear {
  const { _id: id, name, type, system } = item;
  const { trait, rating, damage, ranged, style, equipped, cost } = { ...BLANK_GEAR, ...system };
  const reach = type === "weapon" ? (system.range ?? usualRange(sheet.items.weapon ?? {}, ranged)) : MELEE_REACH;
  const properties = { trait, rating, damage, ranged, style, equipped, cost };
  return { id, name, type, ...properties, range: inCells(reach), use: useOf(item, sheet, reach) };
}

/** What the data models make of a compendium's actor, without Foundry. A browser test holds the two equal. */
export function characterOf(
  { system, items }: { system: Pick<Character, "ratings" | "bonuses">; items: PackItem[] },
  sheet: SheetRules,
): Character {
  const counting = items.filter(({ type, system }) => type === "special" || system.equipped);
  return {
    ratings: system.ratings,
    bonuses: Object.fromEntries(bonusIds(sheet).map((id) => [id, system.bonuses[id] ?? 0])),
    items: items.map((item) => gearOf(item, sheet)),
    effects: counting.flatMap(({ _id, effects }) =>
      effects.filter(({ transfer }) => transfer).map((effect) => effectOf(effect, _id)),
    ),
  };
}
