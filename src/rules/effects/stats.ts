import type { Character, SheetRules, Stats, Track } from "../character.ts";
import { LIMITS } from "../limits.ts";
import { clamp } from "../text/whole-number.ts";
import type { Change, ChangeMode } from "./effect.ts";

const MODES: Record<ChangeMode, (current: number, value: number) => number> = {
  add: (current, value) => current + value,
  multiply: (current, value) => current * value,
  override: (_, value) => value,
  upgrade: Math.max,
  downgrade: Math.min,
};

const byPriority = (a: Change, b: Change): number => a.priority - b.priority;

/** The character with every change made. Results are whole, and a condition counts once however often it is given. */
export function applyEffects(sheet: SheetRules, character: Character): Character {
  const { effects } = character;
  if (!effects.length) return character;
  const numbers = { ratings: { ...character.ratings }, bonuses: { ...character.bonuses } };
  const changes = effects.flatMap((effect) => effect.changes).sort(byPriority);
  for (const { of, id, mode, value } of changes) numbers[of][id] = MODES[mode](numbers[of][id] ?? 0, value);
  for (const { of, id } of changes) {
    const whole = Math.round(numbers[of][id] ?? 0) || 0;
    numbers[of][id] = of === "ratings" ? clamp(whole, 1, LIMITS.rating) : clamp(whole, -LIMITS.amount, LIMITS.amount);
  }
  for (const condition of new Set(effects.flatMap((effect) => effect.conditions))) {
    for (const [id, bonus] of Object.entries(sheet.conditions[condition])) {
      numbers.bonuses[id] = (numbers.bonuses[id] ?? 0) + bonus;
    }
  }
  return { ...character, ...numbers };
}

export function statsOf<S extends Stats>(sheet: SheetRules<S>, character: Character): S {
  return sheet.derive(applyEffects(sheet, character));
}

export function maximumOf(stats: Stats, track: string): number {
  return Math.max(0, stats.derived[track] ?? 0);
}

/** A track under a new maximum. Losing a maximum and gaining it back neither costs nor gives, and revives nobody. */
export function fitTrack({ value, max: before, withheld = 0 }: Track, max: number): Track {
  const cut = Math.max(value - max, 0);
  const returned = clamp(max - before, 0, withheld);
  const kept = withheld + cut - returned;
  const fitted = { value: value - cut + (value || !before ? returned : 0), max };
  return kept ? { ...fitted, withheld: kept } : fitted;
}
