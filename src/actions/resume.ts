import { cardOf } from "../cards/card.ts";
import { firstAnswerTo } from "../cards/replies.ts";
import { characterAt } from "../combat/actors.ts";
import { attempt } from "../rules/text/refusal.ts";
import { ask } from "./ask.ts";
import { answerQuestion, checkQuestion } from "./check.ts";
import { allHeldDice, type HeldDice } from "./held-dice.ts";
import { moveQuestion } from "./move.ts";
import { fullPreview, type Question } from "./question.ts";
import { useQuestion } from "./use.ts";

function questionFor({ actor: uuid, purpose }: HeldDice): Question<unknown> | undefined {
  const actor = characterAt(uuid);
  if (!actor?.isOwner) return undefined;
  switch (purpose.kind) {
    case "check":
      return checkQuestion(actor, purpose.occasion);
    case "use":
      return useQuestion(actor, purpose.item);
    case "move": {
      const combat = game.combats.get(purpose.combat);
      return combat && moveQuestion(combat, purpose.command);
    }
    case "answer": {
      const challenge = cardOf(game.messages.get(purpose.message))?.challenge;
      return challenge && !firstAnswerTo(purpose.message)
        ? answerQuestion(actor, purpose.message, challenge)
        : undefined;
    }
  }
}

/** Goes back to choosing the dice that this user was choosing before a reload, where the roll still takes them. */
export function resumeChoosing(): void {
  for (const held of allHeldDice()) {
    const input = { ...held.input, keep: "choose" };
    attempt(() => {
      const question = questionFor(held);
      const dice = question && fullPreview(question, input).dice;
      if (question && dice?.kind === "keep" && dice.rolled === held.rolled)
        void ask(question, input, { skipDialog: true });
    });
  }
}
