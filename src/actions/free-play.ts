import { personOf } from "../cards/cast.ts";
import type { CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import type { Fight, FighterData } from "../rules/engine/fight.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { newFightState, openFight } from "../rules/engine/state.ts";

function fighterFor(actor: CharacterActor): FighterData {
  const { id, name, hidden, token } = personOf(actor);
  const { character, stats, tracks } = actor.system;
  const friendly = actor.hasPlayerOwner || (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return {
    id,
    name,
    hidden,
    npc: !actor.hasPlayerOwner,
    defeated: actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
    allegiance: friendly ? "friendly" : "hostile",
    character,
    stats,
    tracks: structuredClone(tracks),
  };
}

/** Actors outside a fight, as one that has not begun, so that the rules' own moves can be made on them. Ids are UUIDs. */
export function gathering(rules: RuleSet, actors: readonly CharacterActor[]): Fight {
  return openFight(rules, newFightState(rules, worldSettings(rules)), actors.map(fighterFor));
}
