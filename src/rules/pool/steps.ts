import { damage, heal } from "../engine/changes.ts";
import type { MoveContext } from "../engine/events.ts";
import { fighterAt, trackOf } from "../engine/fight.ts";
import { openPrompt } from "../engine/prompts.ts";
import { detail, say, who, type Phrase } from "../text/phrase.ts";
import type { PoolFight, PoolFighter } from "./game.ts";
import type { Award } from "./state.ts";

const POINTS_PER_STEP = 5;

/** An award, with the two whom it is between. */
export interface Spoils extends Omit<Award, "kind" | "loser"> {
  winner: PoolFighter;
  loser: PoolFighter;
}

export interface Split {
  restored: number;
  removed: number;
  wounds: number;
  /** The wounds take the loser's last Health. */
  downs: boolean;
}

/** The steps that `score` wins against `other`: none unless it is higher. */
export function stepsWon(score: number, other: number, onMargin: boolean): number {
  return score > other ? Math.floor((onMargin ? score - other : score) / POINTS_PER_STEP) : 0;
}

export function spoilsOf(fight: PoolFight, winner: PoolFighter, { loser, steps, wound, restoreOnly }: Award): Spoils {
  return { winner, loser: fighterAt(fight, loser), steps, wound, restoreOnly };
}

export function mostRestored({ winner, steps }: Spoils): number {
  const { value, max } = trackOf(winner, "dodge");
  return Math.min(steps, Math.max(max - value, 0));
}

/** The steps that do not restore take the loser's Dodge Points, and only then wound. Any left over restore. */
export function splitOf(spoils: Spoils, restore: number): Split {
  const { loser, steps, wound, restoreOnly } = spoils;
  const against = restoreOnly ? 0 : steps - restore;
  const removed = Math.min(against, trackOf(loser, "dodge").value);
  const fatal = Math.ceil(trackOf(loser, "health").value / wound);
  const wounds = Math.min(against - removed, fatal);
  const restored = Math.min(steps - removed - wounds, mostRestored(spoils));
  return { restored, removed, wounds, downs: wounds === fatal };
}

/** There is nothing to choose when restoring all one can costs nothing. */
function onlySplit(spoils: Spoils): Split | undefined {
  const split = splitOf(spoils, mostRestored(spoils));
  return spoils.restoreOnly || !split.restored || split.downs ? split : undefined;
}

/** What a split does, as a list. */
export function splitPhrases({ winner, loser, wound }: Spoils, { restored, removed, wounds }: Split): Phrase[] {
  const effects: Phrase[] = [];
  if (restored) effects.push(say("pool.effect.restores", { count: detail(winner, restored) }));
  if (removed) effects.push(say("pool.effect.removes", { count: detail(loser, removed) }));
  if (wounds) {
    effects.push(say("pool.effect.wounds", { count: detail(loser, wounds), health: detail(loser, wounds * wound) }));
  }
  return effects;
}

export function spend(fight: PoolFight, spoils: Spoils, split: Split, context: MoveContext): void {
  const { winner, loser, wound } = spoils;
  const { restored, removed, wounds, downs } = split;
  heal(fight, winner, "dodge", restored, context);
  damage(fight, loser, "dodge", removed, context);
  damage(fight, loser, "health", wounds * wound, context);
  if (!context.tell || restored + removed + wounds === 0) return;

  const strikes = removed + wounds > 0;
  const text = wounds && downs ? "pool.line.downs" : strikes ? "pool.line.strikes" : "pool.line.recovers";
  const dodgeHarm = removed ? { track: "dodge", amount: removed } : undefined;
  context.tell({
    by: winner.id,
    on: strikes ? loser.id : undefined,
    text: say(text, {
      name: who(winner),
      effects: splitPhrases(spoils, split),
      ...(strikes && { target: who(loser) }),
    }),
    why: wounds ? say("pool.why.wounds", { wound: detail(winner, wound) }) : undefined,
    harm: wounds ? { track: "health", amount: wounds * wound } : dodgeHarm,
  });
}

/** Spends the steps at once, unless they leave their winner a real choice. */
export function award(fight: PoolFight, spoils: Spoils, context: MoveContext): void {
  const { winner, loser, steps, wound, restoreOnly } = spoils;
  if (!steps || winner.out || loser.out) return;
  const split = onlySplit(spoils);
  if (split) return spend(fight, spoils, split, context);
  const action: Award = { kind: "award", loser: loser.id, steps, wound, restoreOnly };
  openPrompt(fight, winner, action, [{ on: winner.id, answer: null }]);
}
