import { characterAt } from "../combat/actors.ts";
import { castMember, postCard } from "../cards/post.ts";
import { visibilityFor } from "../combat/viewer.ts";
import { isCharacter, type CharacterActor } from "../data/actor.ts";
import type { Card, CastMember } from "../cards/card.ts";
import { worldSettings } from "../data/settings.ts";
import { answerLine, answerOdds, askAnswer, askCheck, checkLine, checkOdds } from "../rules/engine/check.ts";
import type { Challenge, CheckPlan, Roller } from "../rules/engine/check.ts";
import type { Rolled } from "../rules/dice/dice.ts";
import { Form, type Input, type Named } from "../rules/engine/form.ts";
import type { OddsPreview } from "../rules/engine/move.ts";
import { previewOf } from "../rules/engine/preview.ts";
import type { Visibility } from "../rules/engine/visibility.ts";
import { say } from "../rules/text/phrase.ts";
import { isBlank } from "../rules/text/whole-number.ts";
import { rollOwnDice, type Question } from "./question.ts";

type Message = ChatMessage.Implementation;

/** An actor's places in the trackers. One from the sidebar also stands for its unlinked tokens. */
function combatantsOf(actor: Actor.Implementation): Combatant.Implementation[] {
  const all = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  return all.filter((combatant) => (actor.isToken ? combatant.actor === actor : combatant.actorId === actor.id));
}

const allHidden = (places: { hidden: boolean }[]): boolean => places.length > 0 && places.every(({ hidden }) => hidden);

/** A player's page must not learn of someone whom the GM has hidden, on the map or in a tracker. */
function isHidden(actor: Actor.Implementation): boolean {
  const places = combatantsOf(actor);
  const tokens = actor.token
    ? [actor.token]
    : (game.scenes.active?.tokens.filter(({ actorId }) => actorId === actor.id) ?? []);
  return allHidden(tokens) || allHidden(places) || places.some((place) => place.hidden && place.actor === actor);
}

/** By the name that the table knows, since an actor's own may give a disguise away. */
function personOf(actor: Actor.Implementation): Named {
  const fighting = game.combat?.combatants.find((combatant) => combatant.actor === actor);
  const token = actor.token ?? [...game.user.targets].find((target) => target.actor === actor)?.document;
  return { id: actor.uuid, name: fighting?.name || token?.name || actor.name };
}

function castOf(...people: (Named | undefined)[]): Record<string, CastMember> {
  const members = people.flatMap((person) => {
    const actor = person && characterAt(person.id);
    return actor ? [[person.id, castMember(actor, person.name, actor.token, isHidden(actor))] as const] : [];
  });
  return Object.fromEntries(members);
}

function worldSight(): Visibility {
  return visibilityFor(game.user, (uuid) => {
    const actor = characterAt(uuid);
    return actor && { actor, hidden: isHidden(actor) };
  });
}

/** Those of the same game whom this user has targeted, is fighting, or knows from the sidebar. */
function opponentsOf(me: CharacterActor): Named[] {
  const fighting = game.combat?.combatants.contents ?? [];
  // An actor whose tokens are fighting is listed as those tokens, not beside them.
  const onField = new Set(fighting.map(({ actorId }) => actorId));
  const known = [
    ...[...game.user.targets].map(({ actor }) => actor),
    ...fighting.map(({ actor }) => actor),
    ...game.actors.filter((actor) => !onField.has(actor.id) && (actor.visible || actor.hasPlayerOwner)),
  ];
  return [...new Set(known)].flatMap((actor) =>
    isCharacter(actor) && actor !== me && actor.type === me.type ? personOf(actor) : [],
  );
}

/** What tells one roll outside a fight from another. */
interface Occasion {
  id: string;
  ask(form: Form, roller: Roller): CheckPlan;
  outlook(plan: CheckPlan, visibility: Visibility): OddsPreview;
  card(me: Named, plan: CheckPlan, roll: Rolled, input: Input): Omit<Card, "game">;
}

function rollQuestion(actor: CharacterActor, occasion: Occasion): Question<Message> {
  const { rules } = actor.system;
  const me = personOf(actor);
  const visibility = worldSight();
  const planOf = (form: Form): CheckPlan =>
    occasion.ask(form, { ...me, rules, stats: actor.system.stats, settings: worldSettings(rules) });
  return {
    id: `${actor.uuid}-${occasion.id}`,
    game: rules.id,
    subject: me.name,
    preview: (input) =>
      previewOf(say("check.title"), rules.id, input, visibility, (form) => {
        const plan = planOf(form);
        return { dice: plan.dice, outlook: occasion.outlook(plan, visibility) };
      }),
    async submit(input, _, options) {
      const plan = planOf(new Form(rules.id, input, visibility));
      const roll = await rollOwnDice(actor, plan.dice, options);
      return (
        roll && postCard({ game: rules.id, ...occasion.card(me, plan, { ...roll, by: me.id }, input) }, game.user.id)
      );
    },
  };
}

/** A roll against a target number or against nothing, or the first half of an opposed roll. */
export function checkQuestion(actor: CharacterActor, subject: Input): Question<Message> {
  return rollQuestion(actor, {
    id: Object.values(subject).join("-"),
    ask: (form, roller) => askCheck(form, roller, opponentsOf(actor)),
    outlook: checkOdds,
    card(challenger, plan, roll, { rating }) {
      const { opponent, label } = plan;
      const challenge = opponent && { challenger, opponent, label, roll, subject: { rating } };
      return { lines: [checkLine(challenger, plan, roll)], cast: castOf(challenger, opponent), challenge };
    },
  });
}

/** The second half of an opposed roll. */
export function answerQuestion(actor: CharacterActor, answers: string, challenge: Challenge): Question<Message> {
  return rollQuestion(actor, {
    id: answers,
    ask: askAnswer,
    outlook: (plan, visibility) => answerOdds(plan, challenge, visibility),
    card: (me, plan, roll) => ({
      lines: [answerLine(actor.system.rules, challenge, plan, roll)],
      cast: castOf(me, challenge.challenger),
      answers,
    }),
  });
}

/** The input, set against whomever this user has targeted in Foundry, unless it already has a target number. */
export function opposed(me: CharacterActor, input: Input): Input {
  const target = [...game.user.targets].find(({ actor }) => actor !== me && actor?.type === me.type)?.actor;
  return isBlank(input.targetNumber) && input.target === undefined ? { ...input, target: target?.uuid } : input;
}
