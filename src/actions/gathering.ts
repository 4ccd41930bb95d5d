import { personOf } from "../cards/cast.ts";
import { movedTracks } from "../combat/actors.ts";
import type { CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import type { Fight, FighterData } from "../rules/engine/fight.ts";
import { newFightState, openFight } from "../rules/engine/state.ts";
import { rulesOf } from "../rules/games.ts";

export type Company = readonly [CharacterActor, ...CharacterActor[]];

function fighterFor(actor: CharacterActor): FighterData {
  const { id, name, hidden, token } = personOf(actor);
  const { character, stats } = actor.system;
  const friendly =
    actor.hasPlayerOwner || (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  const allegiance = friendly ? "friendly" : "hostile";
  return {
    id,
    name,
    hidden,
    npc: !actor.hasPlayerOwner,
    defeated: false,
    allegiance,
    character,
    stats,
    tracks: movedTracks(actor),
  };
}

/** These actors as a fight that has not begun, so that the rules' own moves can be made on them. Each goes by their UUID. */
export function gathering(actors: Company): Fight {
  const rules = rulesOf(actors[0].system.rules);
  return openFight(rules, newFightState(rules, worldSettings(rules)), actors.map(fighterFor));
}
