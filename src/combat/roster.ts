import { isCharacter, type CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { mapOf } from "../map/encounter.ts";
import type { Track } from "../rules/character.ts";
import type { Fight, FighterData, FightState } from "../rules/engine/fight.ts";
import type { GameBasics } from "../rules/engine/rule-set.ts";
import { newFightState, openFight } from "../rules/engine/state.ts";
import { findGame, rulesOf } from "../rules/games.ts";
import { say, who, type Phrase } from "../rules/text/phrase.ts";
import { Refusal, refuse } from "../rules/text/refusal.ts";
import { movedTracks } from "./actors.ts";
import type { Change } from "./changes.ts";

/** A combatant who has one of our sheets, and so is a fighter. */
export type CharacterCombatant = Combatant.Implementation & { id: string; name: string; actor: CharacterActor };

// A fixed locale, so that every client gets the same order.
const BY_NAME = new Intl.Collator("en", { numeric: true });

function hasCharacter(combatant: Combatant.Implementation | undefined): combatant is CharacterCombatant {
  return Boolean(combatant?.id) && isCharacter(combatant?.actor);
}

/** By name and then id, since clients may hold the collection in different orders. */
export function charactersIn(combat: Combat.Implementation): CharacterCombatant[] {
  const combatants = combat.combatants.contents.filter(hasCharacter);
  return combatants.sort((a, b) => BY_NAME.compare(a.name, b.name) || (a.id < b.id ? -1 : 1));
}

/** The UUIDs of the actors who are in a fight that has begun, other than this one. */
export function actorsInFights(except?: Combat.Implementation): Set<string> {
  const running = game.combats.filter((combat) => combat !== except && combat.round > 0);
  return new Set(running.flatMap(({ combatants }) => combatants.contents.flatMap(({ actor }) => actor?.uuid ?? [])));
}

/** Foundry makes every new actor hostile, so on a player's own character that means only "not set". */
export function allegianceOf(combatant: Combatant.Implementation, actor: Actor.Implementation): string {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = combatant.token ?? actor.prototypeToken;
  if (disposition === NEUTRAL) return "neutral";
  return disposition === FRIENDLY || actor.hasPlayerOwner ? "friendly" : "hostile";
}

export function isMarkedDefeated({ defeated, actor }: Combatant.Implementation): boolean {
  return defeated || (actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
}

function rosterOf(
  combatants: readonly CharacterCombatant[],
  started: boolean,
  coming: readonly Change[],
): FighterData[] {
  const counts = new Map(coming.flatMap((change) => (change.kind === "count" ? [[change.uuid, change.by]] : [])));
  // Two tokens of one linked actor share its tracks.
  const tracksByActor = new Map<CharacterActor, Record<string, Track>>();
  return combatants.map((combatant) => {
    const { id, name, hidden, actor } = combatant;
    const tracks = tracksByActor.get(actor) ?? movedTracks(actor, counts.size ? counts.get(actor.uuid) : undefined);
    tracksByActor.set(actor, tracks);
    return {
      id,
      name,
      npc: !actor.hasPlayerOwner,
      hidden,
      defeated: isMarkedDefeated(combatant),
      allegiance: (started && combatant.getFlag(SYSTEM_ID, "joinedAs")) || allegianceOf(combatant, actor),
      character: actor.system.character,
      stats: actor.system.stats,
      tracks,
    };
  });
}

function commonestGame(combatants: readonly CharacterCombatant[]): GameBasics | undefined {
  const games = [...Map.groupBy(combatants, ({ actor }) => actor.system.rules)];
  return games.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

export function misfitReason(rules: GameBasics, misfits: readonly { id: string; name: string }[]): Phrase {
  const game = say(`game.${rules.id}`);
  return say("refusal.misfits", { game, names: misfits.map(who), count: misfits.length });
}

/**
 * The fight as the documents stand now, as a copy that the caller owns. Wounds that are `coming` to the actors count
 * already, so that a command shows whole from its first write.
 * @throws Refusal if the combatants make no one game.
 */
export function readFight(
  combatants: readonly CharacterCombatant[],
  stored: FightState | undefined,
  coming: readonly Change[] = [],
): Fight {
  const started = stored !== undefined && stored.round > 0;
  const basics = (started ? findGame(stored.ruleset) : commonestGame(combatants)) ?? refuse("refusal.empty");
  const fits = ({ actor }: CharacterCombatant): boolean => actor.system.rules === basics;
  const misfits = combatants.filter((combatant) => !fits(combatant));
  // A started fight plays on without one who slipped in, as when the GM changes an actor's type.
  if (misfits.length && !started) throw new Refusal(misfitReason(basics, misfits));

  const rules = rulesOf(basics);
  const state = stored?.ruleset === rules.id ? stored : newFightState(rules);
  if (!started) state.settings = worldSettings(rules);
  const roster = rosterOf(combatants.filter(fits), started, coming);
  const combat = combatants[0]?.parent;
  const battlefield = combat ? mapOf(combat) : undefined;
  if (battlefield) for (const fighter of roster) fighter.place = battlefield.places.get(fighter.id);
  return openFight(rules, state, roster, battlefield?.map);
}
