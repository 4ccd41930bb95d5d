import type { Character, Gear, SheetRules } from "../character.ts";
import type { Effect } from "../effects/effect.ts";
import { statsAfter } from "../effects/known-stats.ts";
import { fitTrack, maximumOf } from "../effects/stats.ts";
import { clamp } from "../text/whole-number.ts";
import type { FighterEvent, MoveContext } from "./events.ts";
import { trackOf, type Fight, type Fighter } from "./fight.ts";
import { refreshOut, twinsOf } from "./roster.ts";

/** The track with this id, or for a blank one the game's first vital track. */
export function trackIdIn({ tracks }: SheetRules, track: string): string {
  for (const { id } of tracks) if (id === track) return id;
  for (const { id, vital } of tracks) if (vital) return id;
  return track;
}

function moveTrack(fight: Fight, fighter: Fighter, track: string, difference: number): void {
  const bar = trackOf(fighter, track);
  const before = bar.value;
  bar.value = clamp(before + difference, 0, bar.max);
  if (!before || !bar.value) for (const twin of twinsOf(fight, fighter)) refreshOut(fight, twin);
}

function setEffects(fight: Fight, fighter: Fighter, effects: readonly Effect[]): void {
  const { sheet } = fight.rules;
  const character: Character = { ...fighter.character, effects };
  const stats = statsAfter(sheet, fighter.stats, character);
  for (const { id } of sheet.tracks) fighter.tracks[id] = fitTrack(trackOf(fighter, id), maximumOf(stats, id));
  for (const twin of twinsOf(fight, fighter)) {
    twin.character = character;
    twin.stats = stats;
    refreshOut(fight, twin);
  }
}

function spendItem(fight: Fight, fighter: Fighter, id: string, amount: number): void {
  const spent = (item: Gear): Gear =>
    item.id === id && item.use ? { ...item, use: { ...item.use, left: Math.max(0, item.use.left - amount) } } : item;
  const character: Character = { ...fighter.character, items: fighter.character.items.map(spent) };
  for (const twin of twinsOf(fight, fighter)) twin.character = character;
}

/** Makes an event's change to its fighter. */
export function applyEvent(fight: Fight, fighter: Fighter, event: FighterEvent): void {
  switch (event.kind) {
    case "damage":
    case "healing":
      return moveTrack(fight, fighter, event.track, event.kind === "damage" ? -event.amount : event.amount);
    case "effectGained":
    case "effectEnded": {
      const others = fighter.character.effects.filter(({ id, item }) => item !== null || id !== event.effect.id);
      return setEffects(fight, fighter, event.kind === "effectGained" ? [...others, event.effect] : others);
    }
    case "itemSpent":
      return spendItem(fight, fighter, event.item, event.amount);
    case "moved":
      fighter.place = event.path.at(-1);
  }
}

/** The one way in which a move changes anything that the documents hold. */
export function emit(fight: Fight, fighter: Fighter, event: FighterEvent, context: MoveContext): void {
  applyEvent(fight, fighter, event);
  context.record?.(event);
}

/** Returns how much the track lost, which is no more than it had. */
export function damage(fight: Fight, target: Fighter, track: string, most: number, context: MoveContext): number {
  const amount = clamp(most, 0, trackOf(target, track).value);
  if (amount) emit(fight, target, { kind: "damage", on: target.id, track, amount }, context);
  return amount;
}

/** Returns how much the track regained, which is no more than it lacked. */
export function heal(fight: Fight, target: Fighter, track: string, most: number, context: MoveContext): number {
  const { value, max } = trackOf(target, track);
  const amount = clamp(most, 0, max - value);
  if (amount) emit(fight, target, { kind: "healing", on: target.id, track, amount }, context);
  return amount;
}

export function endEffect(fight: Fight, bearer: Fighter, effect: Effect, context: MoveContext): void {
  const { [effect.id]: _ended, ...others } = bearer.effectRounds;
  for (const twin of twinsOf(fight, bearer)) twin.effectRounds = others;
  emit(fight, bearer, { kind: "effectEnded", on: bearer.id, effect }, context);
}

/** Gives an effect, in place of any earlier one with its id. */
export function giveEffect(
  fight: Fight,
  bearer: Fighter,
  effect: Effect,
  from: { by: string; item: string },
  context: MoveContext,
): void {
  const earlier = bearer.character.effects.find(({ id, item }) => id === effect.id && !item);
  if (earlier) endEffect(fight, bearer, earlier, context);
  emit(fight, bearer, { kind: "effectGained", on: bearer.id, effect, from }, context);
}

/**
 * Gives back what returns after a fight, or after a rest, and ends the effects that last no longer. A rest also fills
 * every track.
 */
export function recover(fight: Fight, fighter: Fighter, after: "fight" | "rest", context: MoveContext): void {
  const rested = after === "rest";
  for (const effect of fighter.character.effects) {
    const outlasts = effect.lasts === "forever" || (effect.lasts === "rest" && !rested);
    if (!outlasts && !effect.item) endEffect(fight, fighter, effect, context);
  }
  for (const { id, use } of fighter.character.items) {
    if (!use || (use.limit !== "fight" && use.limit !== after) || use.left >= use.charges) continue;
    emit(fight, fighter, { kind: "itemSpent", on: fighter.id, item: id, amount: use.left - use.charges }, context);
  }
  for (const { id, refills } of fight.rules.sheet.tracks) {
    if (rested || refills) heal(fight, fighter, id, Infinity, context);
  }
}
