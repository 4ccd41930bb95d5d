import type { Dice } from "../dice/dice.ts";
import type { Use, UseRules } from "../uses/use.ts";
import { ABILITIES, ABILITIES_OF, AGILITY_OF, typeOf, TYPES, type Ability } from "./abilities.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { bestAbility, freshDice, USUAL_DIFFICULTY } from "./rolls.ts";
import type { Action } from "./state.ts";

/** A complex use needs Agility to shape it, and Strength to drive it. */
const ROLLS = new Map<string, Ability[]>([
  ...ABILITIES.map((ability): [string, Ability[]] => [ability, [ability]]),
  ...TYPES.map((type): [string, Ability[]] => [`${type}Complex`, [AGILITY_OF[type], `${type}Strength`]]),
]);

type Resistance = Pick<Action, "type" | "only">;

const RESISTS = new Map<string, Resistance>([
  ...TYPES.map((type): [string, Resistance] => [`${type}Response`, { type, only: null }]),
  ...ABILITIES.map((only): [string, Resistance] => [only, { type: typeOf(only), only }]),
]);

/** Every use takes its round's action. Its cost comes off initiative, so a slow one is likelier to be pinned. */
export const USE_RULES: UseRules = { cost: 0, rolls: [...ROLLS.keys()], resists: [...RESISTS.keys()] };

export function abilitiesFor({ roll }: Use): Ability[] {
  return ROLLS.get(roll) ?? [];
}

/** What its targets respond with, if they do. */
export function resistanceTo({ roll, resist, targets }: Use): Resistance | undefined {
  return ROLLS.has(roll) && targets !== "self" ? RESISTS.get(resist) : undefined;
}

export function useDice(_: PinFight, { stats }: PinFighter, use: Use, modifier: number): Dice {
  const abilities = abilitiesFor(use);
  return freshDice(stats, abilities.length ? abilities : [stats.attack], stats.bonuses.actions + modifier);
}

export function resistance(_: PinFight, target: PinFighter, use: Use): Dice | number {
  const resisted = resistanceTo(use);
  if (!resisted) return USUAL_DIFFICULTY;
  const ability = resisted.only ?? bestAbility(target, ABILITIES_OF[resisted.type]);
  return freshDice(target.stats, [ability], target.stats.bonuses.responses);
}
