import { appearanceFinder, type Appearance } from "../cards/cast.ts";
import { asFighter } from "../combat/actors.ts";
import type { CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import type { Fight, FighterData } from "../rules/engine/fight.ts";
import { newFightState, openFight } from "../rules/engine/state.ts";
import { rulesOf } from "../rules/games.ts";

export type Company = readonly [CharacterActor, ...CharacterActor[]];

function fighterFor(actor: CharacterActor, { name, hidden, token }: Appearance): FighterData {
  const friendly = (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return { ...asFighter(actor), name, hidden, ...(friendly && { allegiance: "friendly" }) };
}

/** These actors as a fight that has not begun, so that the rules' own moves can be made on them. */
export function gathering(actors: Company): Fight {
  const rules = rulesOf(actors[0].system.rules);
  const appearanceOf = appearanceFinder();
  const roster = actors.map((actor) => fighterFor(actor, appearanceOf(actor)));
  return openFight(rules, newFightState(rules, worldSettings(rules)), roster);
}
