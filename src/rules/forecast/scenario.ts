import type { Fight, FighterData, FightState } from "../engine/fight.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { outcomeOf } from "../engine/sides.ts";
import { openFight, storedState } from "../engine/state.ts";
import { BattleMap } from "../map/battle-map.ts";
import type { MapData } from "../map/data.ts";
import { refuse } from "../text/refusal.ts";

/** A fight as plain data, so that a worker can be sent it. */
export interface Scenario {
  state: FightState;
  roster: FighterData[];
  map: MapData | undefined;
}

const battleMaps = new WeakMap<MapData, BattleMap>();

/** A copy of the fight exactly as it stands. */
export function snapshotOf(fight: Fight): Scenario {
  const roster = fight.fighters.map(
    ({ id, name, npc, hidden, defeated, allegiance, character, stats, tracks, place }) => {
      return { id, name, npc, hidden, defeated, allegiance, character, stats, tracks, place };
    },
  );
  return { ...structuredClone({ state: storedState(fight), roster }), map: fight.map?.data };
}

/**
 * Where a forecast begins: the hidden are revealed, and NPCs play simply and answer for themselves.
 * @throws Refusal if there is nothing left to decide.
 */
export function scenarioOf(fight: Fight): Scenario {
  if (outcomeOf({ ...fight, round: fight.round || 1 })) {
    refuse(fight.round ? "forecast.refusal.decided" : "forecast.refusal.oneSide");
  }
  const { state, roster, map } = snapshotOf(fight);
  return {
    state: { ...state, npcsAnswer: true, npcRun: null, tactics: "simple" },
    roster: roster.map((fighter) => ({ ...fighter, hidden: false })),
    map,
  };
}

export function battleMapOf(data: MapData): BattleMap {
  const map = battleMaps.get(data) ?? new BattleMap(data);
  battleMaps.set(data, map);
  return map;
}

/** Opens a fight, and leaves the scenario as it was. */
export function openScenario(rules: RuleSet, { state, roster, map }: Scenario): Fight {
  return openFight(rules, structuredClone(state), structuredClone(roster), map && battleMapOf(map));
}
