import { storedState, openFight } from "../engine/state.ts";
import type { FightState, FighterData, Fight } from "../engine/fight.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { outcomeOf } from "../engine/sides.ts";
import { refuse } from "../text/refusal.ts";

/** Where every simulated fight begins. Plain data, so that a worker can be sent it. */
export interface Scenario {
  encounter: FightState;
  roster: FighterData[];
}

/**
 * A copy of the fight as it stands, with the hidden revealed and NPCs answering for themselves.
 * @throws Refusal if there is nothing left to decide.
 */
export function scenarioOf(fight: Fight): Scenario {
  if (outcomeOf({ ...fight, round: fight.round || 1 })) {
    refuse(fight.round ? "forecast.refusal.decided" : "forecast.refusal.oneSide");
  }
  const roster = fight.fighters.map(({ id, name, npc, defeated, allegiance, stats, tracks }): FighterData => {
    return { id, name, npc, hidden: false, defeated, allegiance, stats, tracks };
  });
  return structuredClone({ encounter: { ...storedState(fight), npcsAnswer: true }, roster });
}

function copyTracks(tracks: FighterData["tracks"]): FighterData["tracks"] {
  const copy: FighterData["tracks"] = {};
  for (const [id, { value, max }] of Object.entries(tracks)) copy[id] = { value, max };
  return copy;
}

/** Returns a function that opens a fresh fight each time, and leaves the scenario as it was. */
export function fightsFrom(rules: RuleSet, { encounter, roster }: Scenario): () => Fight {
  // Parsing is several times faster than `structuredClone`.
  const stored = JSON.stringify(encounter);
  return () => {
    // Two tokens of one linked actor share its tracks.
    const copies = new Map<FighterData["tracks"], FighterData["tracks"]>();
    const entrants = roster.map((entrant) => {
      const tracks = copies.get(entrant.tracks) ?? copyTracks(entrant.tracks);
      copies.set(entrant.tracks, tracks);
      return { ...entrant, tracks };
    });
    return openFight(rules, JSON.parse(stored), entrants);
  };
}
