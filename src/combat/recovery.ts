/** What comes back to those who leave a fight, whether it ends or they are removed from it. */
import * as v from "valibot";
import { CardSchema } from "../cards/schema.ts";
import type { CharacterActor } from "../data/actor.ts";
import { foundryFace } from "../dice/draw.ts";
import { recover } from "../rules/engine/changes.ts";
import type { FightEvent } from "../rules/engine/events.ts";
import { CommandContext } from "../rules/engine/perform.ts";
import { newFightState, openFight } from "../rules/engine/state.ts";
import { rulesOf } from "../rules/games.ts";
import { refuse } from "../rules/text/refusal.ts";
import { asFighter, characterAt } from "./actors.ts";
import type { Change } from "./changes.ts";
import { defineErrand } from "./errands.ts";
import { changesFor } from "./event-changes.ts";
import { actorsInFights } from "./roster.ts";
import { summaryOf } from "./summary.ts";

/** Ends effects, and gives back charges and tracks, as the end of a fight or a rest does. */
export function recoveryOf(actor: CharacterActor, after: "fight" | "rest"): Change[] {
  const rules = rulesOf(actor.system.rules);
  const alone = openFight(rules, newFightState(rules), [asFighter(actor)]);
  const events: FightEvent[] = [];
  for (const fighter of alone.fighters) recover(alone, fighter, after, new CommandContext(foundryFace, events));
  return changesFor(events, () => actor);
}

/** Someone who is still in another fight gets nothing back until that one ends. */
function freed(uuids: readonly string[]): CharacterActor[] {
  const busy = actorsInFights();
  const actors = [...new Set(uuids)].flatMap((uuid) => (busy.has(uuid) ? [] : (characterAt(uuid) ?? [])));
  return actors.filter(({ system }) => !system.isNewer);
}

const changesAfterFight = (actors: CharacterActor[]): Change[] => actors.flatMap((actor) => recoveryOf(actor, "fight"));

const recoverAfterFight = defineErrand({
  name: "recover",
  input: v.object({ actors: v.array(v.string()) }),
  plan({ actors: uuids }, user) {
    const actors = freed(uuids);
    if (!actors.every((actor) => actor.testUserPermission(user, "OWNER"))) refuse("refusal.notYours");
    return { changes: changesAfterFight(actors), allOrNothing: false };
  },
});

function actorsOf(combatants: readonly Combatant.Implementation[]): string[] {
  return combatants.flatMap(({ actor }) => actor?.uuid ?? []);
}

export async function leaveFight(combatants: readonly Combatant.Implementation[]): Promise<void> {
  const actors = actorsOf(combatants);
  if (changesAfterFight(freed(actors)).length) await recoverAfterFight({ actors });
}

const closeEncounter = defineErrand({
  name: "endCombat",
  input: v.object({ actors: v.array(v.string()), summary: v.optional(CardSchema) }),
  plan({ actors, summary }, user) {
    if (!user.isGM) refuse("refusal.gmOnly");
    return { changes: changesAfterFight(freed(actors)), card: summary, allOrNothing: false };
  },
});

/** Call it once the encounter has been deleted, so that a vetoed deletion changes nothing. */
export async function endEncounter(combat: Combat.Implementation): Promise<void> {
  if (combat.round) await closeEncounter({ actors: actorsOf(combat.combatants.contents), summary: summaryOf(combat) });
}
