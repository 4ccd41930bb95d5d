import { appearanceOf } from "../cards/cast.ts";
import { asFighter } from "../combat/actors.ts";
import type { CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import type { Fight, FighterData } from "../rules/engine/fight.ts";
import { newFightState, openFight } from "../rules/engine/state.ts";
import { rulesOf } from "../rules/games.ts";

export type Company = readonly [CharacterActor, ...CharacterActor[]];

function fighterFor(actor: CharacterActor): FighterData {
  const { name, hidden, token } = appearanceOf(actor);
  const friendly = (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return { ...asFighter(actor), name, hidden, ...(friendly && { allegiance: "friendly" }) };
}

/** These actors as a fight that has not begun, so that the rules' own moves can be made on them. */
export function gathering(actors: Company): Fight {
  const rules = rulesOf(actors[0].system.rules);
  return openFight(rules, newFightState(rules, worldSettings(rules)), actors.map(fighterFor));
}
