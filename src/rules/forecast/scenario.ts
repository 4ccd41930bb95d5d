import type { Fight, FighterData, FightState } from "../engine/fight.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { outcomeOf } from "../engine/sides.ts";
import { openFight, storedState } from "../engine/state.ts";
import { BattleMap } from "../map/battle-map.ts";
import type { MapData } from "../map/data.ts";
import { refuse } from "../text/refusal.ts";

/** Where every simulated fight begins. Plain data, so that a worker can be sent it. */
export interface Scenario {
  state: FightState;
  roster: FighterData[];
  map: MapData | undefined;
}

/**
 * A copy of the fight as it stands, with the hidden revealed and NPCs answering for themselves.
 * @throws Refusal if there is nothing left to decide.
 */
export function scenarioOf(fight: Fight): Scenario {
  if (outcomeOf({ ...fight, round: fight.round || 1 })) {
    refuse(fight.round ? "forecast.refusal.decided" : "forecast.refusal.oneSide");
  }
  const roster = fight.fighters.map(({ id, name, npc, defeated, allegiance, character, stats, tracks, place }) => {
    return { id, name, npc, hidden: false, defeated, allegiance, character, stats, tracks, place };
  });
  return structuredClone({ state: { ...storedState(fight), npcsAnswer: true }, roster, map: fight.map?.data });
}

/** The fight takes over the scenario's state, so play only on copies of it. */
export function fightOf(rules: RuleSet, { state, roster, map }: Scenario): Fight {
  return openFight(rules, state, roster, map && new BattleMap(map));
}
