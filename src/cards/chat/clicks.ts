import { ask } from "../../actions/ask.ts";
import { answerQuestion } from "../../actions/check.ts";
import { experienceQuestion } from "../../actions/experience.ts";
import { harmChosen } from "../../actions/harm.ts";
import { openRules } from "../../actions/open-rules.ts";
import { rollRequested } from "../../actions/request.ts";
import { pressChoice } from "../../apps/choices.ts";
import { chooseAdventure, chooseSample } from "../../apps/ready-made/offers.ts";
import { characterAt } from "../../combat/actors.ts";
import type { Input } from "../../rules/engine/form.ts";
import { refuse } from "../../rules/text/refusal.ts";
import type { Card } from "../schema.ts";

interface Click {
  id: string;
  card: Card;
  event: MouseEvent;
  button: HTMLElement;
}

const ACTIONS: Record<string, (click: Click) => Promise<unknown> | undefined> = {
  choice: ({ card, event, button }) => pressChoice(game.combats.get(card.combat ?? ""), event, button),
  answer({ id, card: { challenge }, event }) {
    const actor = characterAt(challenge?.opponent.id ?? "") ?? refuse("refusal.noCharacter");
    return challenge && ask(answerQuestion(actor, id, challenge), challenge.subject, { skipDialog: event.shiftKey });
  },
  harm: ({ card, event, button }) =>
    harmChosen(JSON.parse(button.dataset.harm ?? "") as Input, { game: card.game, skipDialog: event.shiftKey }),
  request: ({ id, card, event, button }) =>
    card.request &&
    rollRequested(card.request, { message: id, roller: button.dataset.roller, skipDialog: event.shiftKey }),
  award: ({ id, card }) => ask(experienceQuestion(id, card), {}),
  rules: () => openRules("first-fight"),
  sample: ({ button }) => chooseSample(button.dataset.sample ?? ""),
  adventure: ({ button }) => chooseAdventure(button.dataset.adventure ?? ""),
};

export async function actOn(click: Click): Promise<void> {
  await ACTIONS[click.button.dataset.action ?? ""]?.(click);
}
