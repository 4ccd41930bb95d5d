/** Moves outside a fight. They are the rules' own, made on a fight that has not begun, and applied as errands. */
import * as v from "valibot";
import { actorsCard, personOf } from "../cards/cast.ts";
import { mentionedIn } from "../cards/mentions.ts";
import { characterAt, movedTracks } from "../combat/actors.ts";
import { changesFor } from "../combat/event-changes.ts";
import type { ErrandPlan } from "../combat/referee/errand-plans.ts";
import type { CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import { foundryFace } from "../dice/draw.ts";
import { apply } from "../rules/engine/apply.ts";
import { linesOf } from "../rules/engine/events.ts";
import type { Fight, FighterData } from "../rules/engine/fight.ts";
import type { Input } from "../rules/engine/form.ts";
import type { Command } from "../rules/engine/move.ts";
import { newFightState, openFight } from "../rules/engine/state.ts";
import type { Visibility } from "../rules/engine/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { ROLL_MODES } from "../rules/text/phrase.ts";
import { attempt, Refusal, refuse } from "../rules/text/refusal.ts";
import { AnswerSchema } from "./roll-input.ts";

/** What every such errand is given. */
export const FreeMove = v.object({
  /** The UUIDs of everyone in it. */
  people: v.pipe(v.array(v.string()), v.maxLength(LIMITS.combatants)),
  input: v.record(v.string(), AnswerSchema) as v.GenericSchema<Input>,
  mode: v.picklist(ROLL_MODES),
});

type Company = readonly [CharacterActor, ...CharacterActor[]];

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

/** These actors as a fight that has not begun, in which each goes by their UUID. */
export function gathering(actors: Company): Fight {
  const { rules } = actors[0].system;
  return openFight(rules, newFightState(rules, worldSettings(rules)), actors.map(fighterFor));
}

/** @throws Refusal unless they all exist and are of one game. */
export function companyAt(uuids: readonly string[]): Company {
  const [first, ...others] = [...new Set(uuids)].map((uuid) => characterAt(uuid) ?? refuse("refusal.noCharacter"));
  return first && others.every(({ type }) => type === first.type) ? [first, ...others] : refuse("refusal.badTarget");
}

/** The changes and the card that a command comes to. @throws Refusal, worded for the sender. */
export function planFreeMove(actors: Company, command: Command, visibility: Visibility): ErrandPlan {
  const events = attempt(() => apply(gathering(actors), command, foundryFace, visibility));
  if (events instanceof Refusal) throw new Refusal(visibility.reveal(events.reason));
  const lines = linesOf(events);
  const mentioned = mentionedIn(lines);
  const cast = actors.filter(({ uuid }) => mentioned.has(uuid));
  return {
    changes: changesFor(events, characterAt),
    card: lines.length ? actorsCard(actors[0].type, lines, cast) : undefined,
  };
}
