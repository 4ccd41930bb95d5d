import { actorsCard, castOf, appearanceOf } from "../../cards/cast.ts";
import { trackPath } from "../../combat/actors.ts";
import { recoveryOf } from "../../combat/recovery.ts";
import type { ErrandPlan } from "../../combat/referee/errand-plans.ts";
import { actorsInFights } from "../../combat/roster.ts";
import type { CharacterActor } from "../../data/actor.ts";
import { isDown } from "../../rules/engine/roster.ts";
import { say, who } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { requireOwnedBy, requireCharacter } from "./companions.ts";

/** What first aid leaves in each vital track that was empty. */
const FIRST_AID = 1;

export function needsFirstAid({ system }: CharacterActor): boolean {
  return isDown(system.rules, system);
}

export function planRest(uuid: string, user: User.Implementation): ErrandPlan {
  const actor = requireOwnedBy(uuid, user);
  const appearance = appearanceOf(actor);
  if (!user.isGM && actorsInFights().has(actor.uuid)) refuse("care.restInFight", { name: actor.name });
  if (!user.isGM && needsFirstAid(actor)) refuse("care.restWhileDown", { name: actor.name });
  const line = { by: appearance.id, text: say("shared.rested", { name: who(appearance) }) };
  // An NPC's rest is the GM's business, and its name may be news to the players.
  const cast = castOf([{ ...appearance, hidden: appearance.hidden || !actor.hasPlayerOwner }]);
  return { changes: recoveryOf(actor, "rest"), card: { game: actor.type, lines: [line], cast } };
}

export function planFirstAid(helperUuid: string, patientUuid: string, user: User.Implementation): ErrandPlan {
  const [helper, patient] = [requireOwnedBy(helperUuid, user), requireCharacter(patientUuid)];
  const fighting = actorsInFights();
  if (fighting.has(helper.uuid) || fighting.has(patient.uuid)) refuse("care.aidInFight");
  if (needsFirstAid(helper)) refuse("care.helperDown", { name: helper.name });
  if (!needsFirstAid(patient)) refuse("care.notDown");
  const { rules, tracks } = patient.system;
  const empty = rules.sheet.tracks.filter(({ id, vital }) => vital && tracks[id]?.value === 0);
  const by = Object.fromEntries(empty.map(({ id }) => [trackPath(id), FIRST_AID]));
  const [giver, taker] = [appearanceOf(helper), appearanceOf(patient)];
  const line = { by: giver.id, on: taker.id, text: say("care.aided", { name: who(giver), patient: who(taker) }) };
  return {
    changes: [{ kind: "count", uuid: patient.uuid, by }],
    card: actorsCard(helper.type, [line], [helper, patient]),
  };
}
