import { isCharacter, type CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import { newFightState, openFight } from "../rules/engine/state.ts";
import type { FightState, FighterData, Fight } from "../rules/engine/fight.ts";
import type { Track } from "../rules/character.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { findRuleSet } from "../rules/registry.ts";
import { say, who, type Phrase } from "../rules/text/phrase.ts";
import { Refusal, refuse } from "../rules/text/refusal.ts";
import { clamp } from "../rules/text/whole-number.ts";
import type { ActorChange } from "./ledger.ts";

/** A combatant who has a sheet. */
export interface Member {
  id: string;
  combatant: Combatant.Implementation;
  actor: CharacterActor;
}

// A fixed locale, so that every client gets the same order.
const BY_NAME = new Intl.Collator("en", { numeric: true });

const nameOf = ({ combatant, actor }: Member): string => combatant.name || actor.name;

/** By name and then id, since clients may hold the collection in different orders. */
export function membersOf(combat: Combat.Implementation): Member[] {
  const members = combat.combatants.contents.flatMap((combatant) => {
    const { id, actor } = combatant;
    return id && actor && isCharacter(actor) ? [{ id, combatant, actor }] : [];
  });
  return members.sort((a, b) => BY_NAME.compare(nameOf(a), nameOf(b)) || (a.id < b.id ? -1 : 1));
}

/** Foundry makes every new actor hostile, so on a player's own character that means only "not set". */
function allegianceOf({ combatant, actor }: Member): string {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = combatant.token ?? actor.prototypeToken;
  if (disposition === NEUTRAL) return "neutral";
  return disposition === FRIENDLY || actor.hasPlayerOwner ? "friendly" : "hostile";
}

/** An actor's tracks, moved by these differences within their bounds. */
export function movedTracks(actor: CharacterActor, differences: Record<string, number> = {}): Record<string, Track> {
  const moved = Object.entries(actor.system.tracks).map(
    ([id, { value, max }]) => [id, { value: clamp(value + (differences[id] ?? 0), 0, max), max }] as const,
  );
  return Object.fromEntries(moved);
}

function rosterOf(members: readonly Member[], coming: readonly ActorChange[] = []): FighterData[] {
  const differences = new Map(coming.map(({ uuid, tracks }) => [uuid, tracks]));
  // Two tokens of one linked actor share its tracks.
  const tracksByActor = new Map<CharacterActor, Record<string, Track>>();
  return members.map((member) => {
    const { id, combatant, actor } = member;
    const tracks =
      tracksByActor.get(actor) ?? movedTracks(actor, differences.size ? differences.get(actor.uuid) : undefined);
    tracksByActor.set(actor, tracks);
    return {
      id,
      name: nameOf(member),
      npc: !actor.hasPlayerOwner,
      hidden: combatant.hidden,
      defeated: combatant.defeated || actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
      allegiance: allegianceOf(member),
      character: actor.system.character,
      stats: actor.system.stats,
      tracks,
    };
  });
}

function commonestGame(members: readonly Member[]): RuleSet | undefined {
  const games = [...Map.groupBy(members, ({ actor }) => actor.system.rules)];
  return games.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

export function misfitReason(rules: RuleSet, misfits: readonly { id: string; name: string }[]): Phrase {
  const game = say(`game.${rules.id}`);
  return say("refusal.misfits", { game, names: misfits.map(who), count: misfits.length });
}

/**
 * The fight as the documents stand now, as a copy that the caller owns. Changes that are `coming` to the actors
 * count already, so that a command shows whole from its first write.
 * @throws Refusal if the combatants make no one game.
 */
export function readFight(
  members: readonly Member[],
  stored: FightState | undefined,
  coming?: readonly ActorChange[],
): Fight {
  const started = stored && stored.round > 0;
  const rules = (started ? findRuleSet(stored.ruleset) : commonestGame(members)) ?? refuse("refusal.empty");
  const fits = ({ actor }: Member): boolean => actor.system.rules === rules;
  const misfits = members.filter((member) => !fits(member));
  // A started fight plays on without one who slipped in, as when the GM changes an actor's type.
  if (misfits.length && !started) throw new Refusal(misfitReason(rules, rosterOf(misfits)));

  const encounter = stored?.ruleset === rules.id ? stored : newFightState(rules);
  if (!started) encounter.settings = worldSettings(rules);
  return openFight(rules, encounter, rosterOf(members.filter(fits), coming));
}
