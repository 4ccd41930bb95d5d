import { actorsCard, appearanceFinder, appearanceOf, type Appearance } from "../cards/cast.ts";
import { postCard } from "../cards/post.ts";
import type { Card } from "../cards/schema.ts";
import { characterAt } from "../combat/actors.ts";
import type { CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import type { Rolled } from "../rules/dice/dice.ts";
import {
  answerLine,
  answerOdds,
  askAnswer,
  askCheck,
  checkLine,
  checkOdds,
  type Challenge,
  type CheckPlan,
  type Roller,
} from "../rules/engine/check.ts";
import type { Line } from "../rules/engine/events.ts";
import { Form, type Input, type Named } from "../rules/engine/form.ts";
import type { OddsPreview } from "../rules/engine/move.ts";
import { previewOf } from "../rules/engine/preview.ts";
import type { Visibility } from "../rules/engine/visibility.ts";
import { say, type Phrase, type Slot } from "../rules/text/phrase.ts";
import { othersKnownTo, worldVisibility } from "./characters.ts";
import type { CheckOccasion, Purpose } from "./held-dice.ts";
import { withOwnRoll } from "./own-roll.ts";
import type { Question } from "./question.ts";

type Message = ChatMessage.Implementation;

/** One kind of roll outside a fight. */
interface RollKind {
  purpose: Purpose;
  title: Phrase;
  ask(form: Form, roller: Roller): CheckPlan;
  odds(plan: CheckPlan, visibility: Visibility): OddsPreview;
  tell(me: Named, plan: CheckPlan, roll: Rolled, input: Input): { line: Line } & Partial<Card>;
}

const named = ({ id, name }: Appearance): Named => ({ id, name });

function rollQuestion(actor: CharacterActor, kind: RollKind): Question<Message> {
  const { rules } = actor.system;
  const { purpose, title } = kind;
  const me = named(appearanceOf(actor));
  const planOf = (form: Form): CheckPlan =>
    kind.ask(form, { ...me, rules, stats: actor.system.stats, settings: worldSettings(rules) });
  return {
    id: JSON.stringify([actor.uuid, purpose]),
    game: rules.id,
    subject: me.name,
    preview(input) {
      const visibility = worldVisibility();
      const preview = previewOf(title, rules.id, input, visibility, (form) => {
        const plan = planOf(form);
        return { dice: plan.dice, odds: kind.odds(plan, visibility) };
      });
      return {
        ...preview,
        confirm: purpose.kind === "check" && purpose.occasion.outsideTurn ? title : say("dialog.roll"),
      };
    },
    submit(input, _, options) {
      const plan = planOf(new Form(rules.id, input, worldVisibility()));
      return withOwnRoll({ actor, dice: plan.dice, options, purpose, input }, ({ keep: _keep, ...roll }) => {
        const { line, ...rest } = kind.tell(me, plan, { ...roll, by: me.id }, input);
        const item = actor.items.get(String(input.weapon || input.skill))?.id ?? undefined;
        const characters = [actor, characterAt(line.on ?? "")].filter((one) => one !== undefined);
        return postCard({ ...actorsCard(rules.id, [{ ...line, item }], characters), ...rest }, game.user.id);
      });
    },
  };
}

function tagsOf({ label, untrained, outsideTurn }: CheckOccasion): Slot[] {
  return [
    ...(label ? [label] : []),
    ...(untrained ? [say("card.untrained", { skill: untrained })] : []),
    ...(outsideTurn ? [say("card.outsideTurn")] : []),
  ];
}

/** A roll against a target number or against nothing, or the first half of an opposed roll. */
export function checkQuestion(actor: CharacterActor, occasion: CheckOccasion): Question<Message> {
  const { request, secret, outsideTurn } = occasion;
  const question = rollQuestion(actor, {
    purpose: { kind: "check", occasion },
    title: say(outsideTurn ? "check.outsideTurn" : "check.title"),
    // What the GM asks for is against a number.
    ask: (form, roller) =>
      secret
        ? askAnswer(form, roller)
        : askCheck(form, roller, request ? [] : othersKnownTo(actor).map(appearanceFinder()).map(named)),
    odds: checkOdds,
    tell(challenger, asked, roll, input) {
      const plan = { ...asked, ...secret };
      const { opponent, label, harm } = plan;
      const challenge = opponent && { challenger, opponent, label, roll, harm, subject: { rating: input.rating } };
      return { line: checkLine(challenger, plan, roll), challenge, tags: tagsOf(occasion), repliesTo: request };
    },
  });
  return { ...question, mode: secret && "blind" };
}

/** The second half of an opposed roll. */
export function answerQuestion(actor: CharacterActor, answers: string, challenge: Challenge): Question<Message> {
  return rollQuestion(actor, {
    purpose: { kind: "answer", message: answers },
    title: say("check.title"),
    ask: askAnswer,
    odds: (plan, visibility) => answerOdds(plan, challenge, visibility),
    tell: (_, plan, roll) => ({ line: answerLine(actor.system.rules, challenge, plan, roll), answers }),
  });
}
