import type { Card } from "../cards/schema.ts";
import { characterAt } from "../combat/actors.ts";
import { Form } from "../rules/engine/form.ts";
import { previewOf } from "../rules/engine/preview.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { say } from "../rules/text/phrase.ts";
import { askWho } from "./characters.ts";
import { AWARD } from "./errand-orders.ts";
import { awardExperience } from "./errands.ts";
import type { Question } from "./question.ts";

/** Asks the GM how much experience a fight was worth, and to whom. */
export function experienceQuestion(summary: string, { game: gameId, cast, summary: ending }: Card): Question<boolean> {
  const party = [...new Set(ending?.party.flatMap((id) => characterAt(cast[id]?.uuid ?? "") ?? []))];
  const title = say("summary.award");
  const askAward = (form: Form): { uuids: string[]; amount: number } => {
    const [chosen, amount] = askWho(form, party, party, () => form.number("experience", AWARD, 1));
    return { uuids: chosen.map(({ uuid }) => uuid), amount };
  };
  return {
    id: summary,
    game: gameId,
    preview: (input) => ({
      ...previewOf(title, "request", input, ALL_SEEING, (form) => void askAward(form)),
      confirm: title,
    }),
    async submit(input) {
      await awardExperience({ summary, ...askAward(new Form("request", input, ALL_SEEING)) });
      return true;
    },
  };
}
