import * as v from "valibot";
import { actorsCard, personOf } from "../cards/cast.ts";
import { repliesTo } from "../cards/replies.ts";
import type { Card } from "../cards/schema.ts";
import { characterAt } from "../combat/actors.ts";
import { defineErrand } from "../combat/errands.ts";
import { Form } from "../rules/engine/form.ts";
import { previewOf } from "../rules/engine/preview.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { say, who } from "../rules/text/phrase.ts";
import { refuse } from "../rules/text/refusal.ts";
import { companyAt } from "./free-play.ts";
import { askWho } from "./people.ts";
import type { Question } from "./question.ts";

const AWARD = { min: 1, max: LIMITS.amount };

const award = defineErrand({
  name: "experience",
  input: v.object({
    summary: v.string(),
    people: v.array(v.string()),
    amount: v.pipe(v.number(), v.integer(), v.minValue(AWARD.min), v.maxValue(AWARD.max)),
  }),
  plan({ summary, people, amount }, user) {
    if (!user.isGM) refuse("refusal.gmOnly");
    if (repliesTo(summary).length) refuse("summary.awarded");
    const actors = companyAt(people);
    const lines = actors.map((actor) => ({
      by: actor.uuid,
      text: say("summary.gains", { name: who(personOf(actor)), amount }),
    }));
    return {
      changes: actors.map(({ uuid }) => ({ kind: "count", uuid, by: { "system.experience": amount } })),
      card: { ...actorsCard(actors[0].type, lines, actors), repliesTo: summary },
    };
  },
});

/** Asks the GM how much experience a fight was worth, and to whom. */
export function experienceQuestion(summary: string, { game: gameId, cast, summary: ending }: Card): Question<boolean> {
  const party = [...new Set(ending?.party.flatMap((id) => characterAt(cast[id]?.uuid ?? "") ?? []))];
  const title = say("summary.award");
  const askAward = (form: Form): { people: string[]; amount: number } => {
    const [chosen, amount] = askWho(form, party, party, () => form.number("experience", AWARD, 1));
    return { people: chosen.map(({ uuid }) => uuid), amount };
  };
  return {
    id: summary,
    game: gameId,
    preview: (input) => ({
      ...previewOf(title, "request", input, ALL_SEEING, (form) => void askAward(form)),
      confirm: title,
    }),
    async submit(input) {
      await award({ summary, ...askAward(new Form("request", input, ALL_SEEING)) });
      return true;
    },
  };
}
