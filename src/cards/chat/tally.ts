import { characterAt } from "../../combat/actors.ts";
import { t, text } from "../../foundry/text.ts";
import { cardOf } from "../card.ts";
import { rollsFor } from "../replies.ts";
import type { Card, CheckRequest } from "../schema.ts";
import { cardVisibility, portraitOf, type Portrait } from "./viewer.ts";

type Message = ChatMessage.Implementation;

interface Answer {
  portrait: Portrait;
  /** Present once they have rolled. What the viewer may not see of the roll is left out. */
  result?: { label?: string; total?: string; tone?: "success" | "failure"; verdict: string };
  /** The button of one who is still to roll, for their owner. */
  roll?: { uuid: string; label: string } | undefined;
}

export interface Tally {
  answers: Answer[];
  count: string | undefined;
}

function answerIn(reply: Message, { targetNumber, secret, who }: CheckRequest): Answer[] {
  const card = cardOf(reply);
  const rolled = card?.lines[0]?.rolls?.[0];
  if (!card || !rolled) return [];
  const { label, roll } = rolled;
  const visibility = cardVisibility(reply, card);
  const portrait = portraitOf(roll.by, card, visibility);
  if (portrait.unseen) return [];
  // A private roll that nobody was named for is not announced.
  if (!reply.isContentVisible || !visibility.seesRoll(roll)) {
    return who ? [{ portrait, result: { verdict: t("request.rolled") } }] : [];
  }
  const result = { label: text(visibility.reveal(label)), total: String(roll.total), verdict: t("request.rolled") };
  if (targetNumber === undefined || (secret && !game.user.isGM)) return [{ portrait, result }];
  const tone = roll.total >= targetNumber ? "success" : "failure";
  return [{ portrait, result: { ...result, tone, verdict: t(`request.${tone}`) } }];
}

function countOf(answers: readonly Answer[]): string | undefined {
  const results = answers.flatMap(({ result }) => result ?? []);
  const count = answers.length;
  if (count < 2) return undefined;
  if (results.length < count || results.some(({ tone }) => !tone))
    return t("request.answered", { answered: results.length, count });
  return t("request.tally", { succeeded: results.filter(({ tone }) => tone === "success").length, count });
}

/** Who has rolled for a request, and how they did. */
export function tallyOf(message: Message, card: Card, request: CheckRequest): Tally {
  const visibility = cardVisibility(message, card);
  const replies = rollsFor(message.id ?? "");
  const answers = (request.who ?? [...replies.keys()]).flatMap((uuid): Answer[] => {
    const reply = replies.get(uuid);
    if (reply) return answerIn(reply, request);
    const portrait = portraitOf(uuid, card, visibility);
    const roll = characterAt(uuid)?.isOwner ? { uuid, label: t("request.rollAs", { name: portrait.name }) } : undefined;
    return portrait.unseen ? [] : [{ portrait, roll }];
  });
  return { answers, count: countOf(answers) };
}
