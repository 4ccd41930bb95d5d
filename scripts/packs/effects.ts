import type { Condition, Duration } from "../../src/rules/effects/effect.ts";
import manifest from "../../system.json" with { type: "json" };
import { artUrl, stableId, STATS, type PackDocument } from "./source.ts";

/** An effect as an item file gives it. */
export interface EffectSource {
  conditions?: Condition[];
  /** What it adds, by rating and by bonus. */
  ratings?: Record<string, number>;
  bonuses?: Record<string, number>;
  /** With `rounds` and no `lasts`, it lasts for rounds; with neither, for good. */
  lasts?: Duration;
  rounds?: number;
  /** Each round, to `track` or else the first vital one. */
  damage?: number;
  healing?: number;
  track?: string;
}

export interface PackEffect extends PackDocument {
  transfer: boolean;
  statuses: Condition[];
  changes: { key: string; mode: number; value: string }[];
  flags: Record<string, ReturnType<typeof timingOf>>;
}

/** Foundry's `ACTIVE_EFFECT_MODES.ADD`. Packs are in v13's form, which v14 migrates. */
const ADD = 2;

function timingOf({ lasts, rounds, damage, healing, track = "" }: EffectSource): {
  lasts: Duration;
  rounds: number;
  tick: { kind: "damage" | "healing"; amount: number; track: string } | null;
} {
  const amount = damage ?? healing;
  const tick = amount ? ({ kind: damage ? "damage" : "healing", amount, track } as const) : null;
  return { lasts: lasts ?? (rounds ? "rounds" : "forever"), rounds: rounds ?? 1, tick };
}

/** Those that `transfer` count while the item is equipped; the others are what its use gives. */
export function itemEffects(itemId: string, sources: Record<string, EffectSource>, transfer: boolean): PackEffect[] {
  return Object.entries(sources).map(([name, source]) => {
    const _id = stableId(itemId, "effects", name);
    const { conditions = [] } = source;
    const changes = (["ratings", "bonuses"] as const).flatMap((of) =>
      Object.entries(source[of] ?? {}).map(([id, value]) => ({
        key: `system.${of}.${id}`,
        mode: ADD,
        value: `${value}`,
      })),
    );
    return {
      _id,
      _key: `!items.effects!${itemId}.${_id}`,
      name,
      img: artUrl(`statuses/${conditions[0] ?? "effect"}`),
      transfer,
      statuses: conditions,
      changes,
      flags: { [manifest.id]: timingOf(source) },
      _stats: STATS,
    };
  });
}
