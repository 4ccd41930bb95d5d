import { standing } from "../engine/fight.ts";
import { openPrompt, promptFor } from "../engine/prompts.ts";
import { knowsOf } from "../engine/roster.ts";
import type { Path } from "../map/data.ts";
import { isInReach } from "../movement/reach.ts";
import { firstWithinReach } from "../movement/watch.ts";
import type { KeepFight, KeepFighter, KeepPrompt, Weapon } from "./game.ts";
import type { ReadiedAttack } from "./state.ts";

/** The weapons that a readied attack has paid for, best first. */
export function weaponsFor({ stats }: KeepFighter, { paid }: ReadiedAttack): Weapon[] {
  return stats.wielded.filter(({ cost }) => cost <= paid);
}

/** How far a foe must come for `me` to be asked: the range of the best weapon that they have paid for. */
function watchedRange(me: KeepFighter): number | null {
  const weapon = me.stats.wielded.find(({ cost }) => me.state.readied.some(({ paid }) => cost <= paid));
  return weapon ? weapon.range : 1;
}

/** The foes of `me` who hold a readied attack, know that `me` is there, and have not said that they will wait. */
function watchersOf(fight: KeepFight, me: KeepFighter): KeepFighter[] {
  return fight.play.watchers
    .flatMap((id) => standing(fight, id) ?? [])
    .filter((watcher) => watcher.side !== me.side && watcher.state.readied.length && knowsOf(watcher, me));
}

/** The players' characters whom play stops for, before the policy makes this NPC's first move. */
export function playersToAsk(fight: KeepFight, npc: KeepFighter): KeepFighter[] {
  const isDue = (watcher: KeepFighter): boolean =>
    watcher.state.readied.some(({ trigger, onReach }) => trigger || !onReach) ||
    isInReach(fight, watcher, npc, watchedRange(watcher));
  return watchersOf(fight, npc).filter((watcher) => !watcher.npc && isDue(watcher));
}

export function offerOpening(fight: KeepFight, me: KeepFighter, to: readonly KeepFighter[], arrived: boolean): void {
  const reactions = to.map(({ id }) => ({ on: id, answer: null }));
  openPrompt(fight, me, { kind: "opening", arrived }, reactions);
}

/**
 * Prompts those whose readied attack `me` walks into, and returns the path up to there. A player is asked whatever their
 * condition says, since a foe can walk up and strike in one command.
 */
export function walkIntoReach(fight: KeepFight, me: KeepFighter, path: Path): Path {
  if (!fight.play.watchers.length) return path;
  const watchers = watchersOf(fight, me)
    .filter(({ npc, state }) => !npc || state.readied.some(({ onReach }) => onReach))
    .map((fighter) => ({ fighter, range: watchedRange(fighter) }));
  const met = firstWithinReach(fight, me, path, watchers);
  if (!met) return path;
  const alerted = met.watchers.map(({ fighter }) => fighter);
  offerOpening(fight, me, alerted, true);
  return met.path;
}

/** The chance to fire that `me` is being asked about, if any. */
export function openingFor(fight: KeepFight, me: KeepFighter): KeepPrompt | undefined {
  const prompt = promptFor(fight, me);
  return prompt?.action.kind === "opening" ? prompt : undefined;
}

/** Whether `target` has just walked through the reach of this weapon, so that it no longer matters where they stopped. */
export function hasPassedWithin(fight: KeepFight, me: KeepFighter, target: KeepFighter, { range }: Weapon): boolean {
  const prompt = openingFor(fight, me);
  const arrived = prompt?.action.kind === "opening" && prompt.action.arrived && prompt.by === target.id;
  return arrived && (range ?? Infinity) >= (watchedRange(me) ?? Infinity);
}
