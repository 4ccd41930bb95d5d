import { actorsCard, appearanceFinder } from "../cards/cast.ts";
import { mentionedIn } from "../cards/mentions.ts";
import { repliesTo } from "../cards/replies.ts";
import { characterAt } from "../combat/actors.ts";
import { changesFor } from "../combat/event-changes.ts";
import type { ErrandPlan } from "../combat/referee/errand-plans.ts";
import { actorsInFights } from "../combat/roster.ts";
import { foundryFace } from "../dice/draw.ts";
import { apply } from "../rules/engine/apply.ts";
import { linesOf } from "../rules/engine/events.ts";
import type { Command } from "../rules/engine/move.ts";
import { ALL_SEEING, type Visibility } from "../rules/engine/visibility.ts";
import { privacyOf, say, who } from "../rules/text/phrase.ts";
import { attempt, Refusal, refuse } from "../rules/text/refusal.ts";
import { worldVisibility } from "./characters.ts";
import type { AwardOrder, FreeMove, FreeUse } from "./errand-orders.ts";
import { gathering, type Company } from "./gathering.ts";

/** @throws Refusal unless they all exist and are of one game. */
function companyAt(uuids: readonly string[]): Company {
  const [first, ...others] = [...new Set(uuids)].map((uuid) => characterAt(uuid) ?? refuse("refusal.noCharacter"));
  return first && others.every(({ type }) => type === first.type) ? [first, ...others] : refuse("refusal.badTarget");
}

/** The changes and the card that a command comes to. @throws Refusal, worded for the sender. */
function planMove(actors: Company, command: Command, visibility: Visibility): ErrandPlan {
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

export function planUse({ uuids, mode, ...rest }: FreeUse, user: User.Implementation): ErrandPlan {
  const actors = companyAt(uuids);
  const { uuid } = actors[0];
  if (actorsInFights().has(uuid)) refuse("check.fightBegan");
  const privacy = privacyOf(mode, user.id ?? "");
  return planMove(actors, { ...rest, move: "useFreely", actor: uuid, privacy }, worldVisibility(user));
}

export function planHarm({ uuids, input, mode }: FreeMove, user: User.Implementation): ErrandPlan {
  const actors = companyAt(uuids);
  if (!actors.every((actor) => actor.testUserPermission(user, "OWNER"))) refuse("harm.notYours");
  const privacy = privacyOf(mode, user.id ?? "");
  return planMove(actors, { move: "harm", input: { ...input, fighters: uuids }, privacy }, ALL_SEEING);
}

export function planAward({ summary, uuids, amount }: AwardOrder, user: User.Implementation): ErrandPlan {
  if (!user.isGM) refuse("refusal.gmOnly");
  if (repliesTo(summary).length) refuse("summary.awarded");
  const actors = companyAt(uuids);
  const lines = actors
    .map(appearanceFinder())
    .map((appearance) => ({ by: appearance.id, text: say("summary.gains", { name: who(appearance), amount }) }));
  return {
    changes: actors.map(({ uuid }) => ({ kind: "count", uuid, by: { "system.experience": amount } })),
    card: { ...actorsCard(actors[0].type, lines, actors), repliesTo: summary },
  };
}
