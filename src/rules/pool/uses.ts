import type { Dice } from "../dice/dice.ts";
import { damage, heal } from "../engine/changes.ts";
import type { MoveContext } from "../engine/events.ts";
import { detail, say, who } from "../text/phrase.ts";
import type { Usable } from "../uses/items.ts";
import { landUse, rollAmounts } from "../uses/land.ts";
import { isHostile, type Use } from "../uses/use.ts";
import { allowedDice, bestSkill, bonusTo, poolDice, usualStyle, type RollKind } from "./approach.ts";
import type { Approach, PoolFight, PoolFighter } from "./game.ts";
import { isTalent } from "./traits.ts";

export const ORDINARY_TASK = 10;

/** The dice that a use takes on top of those that it rolls. No action is free, so one with no roll takes 1 or more. */
export const costOf = ({ cost, roll }: Use): number => (roll ? cost : Math.max(cost, 1));
export const leastDice = (use: Use): number => costOf(use) + (use.roll ? 1 : 0);
export const isResisted = ({ roll, resist, targets }: Use): boolean => Boolean(roll && resist) && targets !== "self";
export const rollKindOf = (use: Use): RollKind => (isHostile(use) ? "attack" : "other");

/** A named talent takes the best skill of its trait: a style against foes, and any other skill otherwise. */
export function useApproach({ settings }: PoolFight, { stats }: PoolFighter, use: Use): Approach {
  if (!isTalent(use.roll)) return usualStyle(stats, settings, use.roll === "shot" ? "ranged" : "melee");
  const fitting = stats.skills.filter(({ style }) => style === isHostile(use));
  return bestSkill(stats, settings, use.roll, fitting);
}

export function resistApproach({ settings }: PoolFight, { stats }: PoolFighter, resist: string): Approach {
  return isTalent(resist) ? bestSkill(stats, settings, resist, stats.styles) : usualStyle(stats, settings, "defence");
}

export function useDice(fight: PoolFight, me: PoolFighter, use: Use, modifier: number): Dice {
  const count = allowedDice(me.stats, useApproach(fight, me, use), fight.settings);
  return poolDice(count, bonusTo(me.stats, rollKindOf(use)) + modifier);
}

export function resistance(fight: PoolFight, target: PoolFighter, use: Use): Dice | number {
  if (!isResisted(use)) return ORDINARY_TASK;
  const count = allowedDice(target.stats, resistApproach(fight, target, use.resist), fight.settings);
  return poolDice(count, bonusTo(target.stats, "defence"));
}

/** A target whom a use's roll has overcome. */
export interface Hit {
  target: PoolFighter;
  steps: number;
}

/** Steps take a foe's Dodge Points, and past those each adds 1 to any damage. Help's steps restore Dodge Points. */
export function landHits(fight: PoolFight, me: PoolFighter, item: Usable, hits: Hit[], context: MoveContext): void {
  if (!hits.length) return;
  const amounts = rollAmounts(me, item, context);
  const hostile = isHostile(item.use);
  for (const { target, steps } of hits) {
    const count = (hostile ? damage : heal)(fight, target, "dodge", steps, context);
    if (count) {
      const slots = { name: who(target), count: detail(target, count) };
      context.tell?.({ by: target.id, text: say(hostile ? "pool.line.shaken" : "pool.line.steadied", slots) });
    }
    const extra = hostile && item.use.damage ? steps - count : 0;
    landUse(fight, me, item, target, { ...amounts, damage: amounts.damage + extra }, context);
  }
}
